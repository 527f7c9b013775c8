package dev.plywood.arena.grade;

import java.math.BigDecimal;
import java.util.Optional;

/** Marks as people write them. */
final class Marks {
  private Marks() {}

  /** A number with a decimal point or a decimal comma, if the text is one. */
  static Optional<BigDecimal> parse(String text) {
    String plain = text.strip().replace(',', '.').replace('\u2212', '-');
    return plain.matches("[-+]?(\\d{1,6}(\\.\\d{0,20})?|\\.\\d{1,20})([eE][-+]?0?\\d)?")
        ? Optional.of(tidy(new BigDecimal(plain)))
        : Optional.empty();
  }

  /** The same number without trailing zeros, so that equal marks are equal and print alike. */
  static BigDecimal tidy(BigDecimal mark) {
    return new BigDecimal(mark.stripTrailingZeros().toPlainString());
  }

  /** A mark as text, which is empty if there is none. */
  static String text(Optional<BigDecimal> mark) {
    return mark.map(Marks::tidy).map(BigDecimal::toPlainString).orElse("");
  }
}
