package dev.plywood.arena.tree;

import dev.plywood.search.Score;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;

/**
 * A node's value for MAX, or a probability, with the way that it is written. Numbers are decimal,
 * so that two values tie here whenever they tie on paper.
 *
 * @param isKnown false for a leaf such as {@code x}, whose number means nothing
 */
record Value(BigDecimal number, String text, boolean isKnown) {
  static final Value NONE = unknown("");
  static final Value INFINITY = new Value(new BigDecimal("1e40"), "+∞", true);
  static final Value MINUS_INFINITY = new Value(INFINITY.number.negate(), "-∞", true);

  private static final int KEPT_DECIMALS = 12;
  private static final int SHOWN_DECIMALS = 4;

  static Value of(BigDecimal number) {
    return new Value(number, number.stripTrailingZeros().toPlainString(), true);
  }

  static Value unknown(String name) {
    return new Value(BigDecimal.ZERO, name, false);
  }

  /** A game's score, where a win three moves down is {@code W3} and a loss {@code L3}. */
  static Value ofScore(int score) {
    String text =
        Score.isDecisive(score) ? (score > 0 ? "W" : "L") + Score.plyOf(score) : "" + score;
    return new Value(BigDecimal.valueOf(score), text, true);
  }

  static Value fraction(BigDecimal top, BigDecimal bottom) {
    return new Value(top.divide(bottom, MathContext.DECIMAL128), top + "/" + bottom, true);
  }

  /** A computed number, without the error that thirds and sixths leave in its last digits. */
  static Value rounded(BigDecimal number) {
    return new Value(
        number.setScale(KEPT_DECIMALS, RoundingMode.HALF_UP),
        of(number.setScale(SHOWN_DECIMALS, RoundingMode.HALF_UP)).text,
        true);
  }

  boolean isAbove(Value other) {
    return number.compareTo(other.number) > 0;
  }

  boolean isInfinite() {
    return equals(INFINITY) || equals(MINUS_INFINITY);
  }
}
