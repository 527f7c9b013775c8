package dev.plywood.search;

import java.util.Locale;

/** The scale of scores: estimates in the middle, and proven wins and losses at the two ends. */
public final class Score {
  /** The largest size of a score that is not a proven win or loss. */
  public static final int MAX_ESTIMATE = 990_000;

  /** Beyond every score: the bound of a window that is still open. */
  public static final int INFINITY = 2_000_000;

  /** Stands for the absence of a score. */
  public static final int UNKNOWN = -4_000_000;

  /** A win at the root: the highest score that a utility may give. */
  public static final int WIN = 1_000_000;

  private Score() {}

  /** A win that ends the game {@code ply} moves below the root. Nearer wins score higher. */
  public static int winAt(int ply) {
    return WIN - ply;
  }

  /** A loss that ends the game {@code ply} moves below the root. Later losses score higher. */
  public static int lossAt(int ply) {
    return ply - WIN;
  }

  /** Whether the score is a proven win. */
  public static boolean isWin(int score) {
    return score > MAX_ESTIMATE;
  }

  /** Whether the score is a proven loss. */
  public static boolean isLoss(int score) {
    return score < -MAX_ESTIMATE;
  }

  /** Whether the score is a proven win or loss. */
  public static boolean isDecisive(int score) {
    return isWin(score) || isLoss(score);
  }

  /** The ply at which the game ends, given a {@linkplain #isDecisive decisive} score. */
  public static int plyOf(int score) {
    return WIN - Math.abs(score);
  }

  /**
   * Passes on a utility's score if it is on the scale. Beyond it, negating a score can overflow and
   * a window no longer holds every score, so a search would spin or answer wrongly.
   *
   * @throws IllegalArgumentException naming the score and the range
   */
  public static int checked(int score) {
    return checked(score, "the utility");
  }

  /** The same for a score from another source, which the message names. */
  public static int checked(int score, String source) {
    if (score < -WIN || score > WIN) {
      throw outOfRange(score, source);
    }
    return score;
  }

  /**
   * The error that {@link #checked} throws. It stands apart so that the JIT inlines only the test.
   */
  public static IllegalArgumentException outOfRange(int score, String source) {
    return new IllegalArgumentException(
        String.format(
            Locale.ROOT,
            "%s gave %d, but scores run from %d to %d: keep estimates within %d either"
                + " way, and use Score.winAt(ply) and Score.lossAt(ply) for a win and a loss",
            source,
            score,
            -WIN,
            WIN,
            MAX_ESTIMATE));
  }
}
