package dev.plywood.arena.tree;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Refuses a comma that could be a decimal mark. In {@code [3,5]} it can only separate, but {@code
 * [3,5; 2,5]} has two leaves in half of the world, and must not be read as four.
 */
final class DecimalCommas {
  /** Two whole numbers with a bare comma between them. */
  private static final Pattern PAIR =
      Pattern.compile(
          "(?<assigned>[=:]\\s*+[-+]?)?(?<![\\w./])(?<whole>\\d++),(?<decimals>\\d++)(?![./])");

  /** Three in a row show that bare commas separate. */
  private static final Pattern TRIPLE = Pattern.compile("\\d,\\d++,\\d");

  /** A leaf that a semicolon sets off, or two that only a space separates. */
  private static final Pattern OTHER_SEPARATOR =
      Pattern.compile("\\d\\s*+;|;\\s*+[-+]?\\d|\\d\\s++[-+]?\\d");

  /** A pair beside a spaced comma, as in {@code 3,5, 2}. */
  private static final Pattern TWO_KINDS_OF_COMMA =
      Pattern.compile("\\d,\\d++, ++[-+]?\\d|\\d, ++[-+]?\\d++,\\d");

  private DecimalCommas() {}

  /** Throws a {@link NotationException} at the first such comma. */
  static void refuse(String text) {
    boolean mixed =
        !TRIPLE.matcher(text).find()
            && (OTHER_SEPARATOR.matcher(text).find()
                || (!text.contains(".") && TWO_KINDS_OF_COMMA.matcher(text).find()));
    for (Matcher pair = PAIR.matcher(text); pair.find(); ) {
      if (mixed || looksLikeOneNumber(text, pair)) {
        String advice =
            "the comma in %1$s,%2$s could be a decimal mark: write %1$s.%2$s for one number, or"
                + " %1$s %2$s for two";
        throw new NotationException(
            advice.formatted(pair.group("whole"), pair.group("decimals")),
            text,
            pair.start("whole"),
            pair.end());
      }
    }
  }

  /** Such as {@code 1,05}, the value in {@code d=3,5} and the probability in {@code 0,5:2}. */
  private static boolean looksLikeOneNumber(String text, Matcher pair) {
    boolean hasLeadingZero =
        pair.group("whole").matches("0|[1-9]\\d*") && pair.group("decimals").matches("0\\d+");
    boolean startsWithValue = pair.group("assigned") != null;
    boolean endsWithProbability =
        text.startsWith(":", pair.end()) || text.startsWith("%", pair.end());
    // With both, as in 0:5,1:4, the comma stands between two outcomes.
    return hasLeadingZero || startsWithValue != endsWithProbability;
  }
}
