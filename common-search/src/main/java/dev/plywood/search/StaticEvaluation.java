package dev.plywood.search;

/**
 * The part of a {@linkplain Policy#isSelective selective} {@link Policy} that makes static scores
 * cheaper, or more accurate, than the {@link Utility}'s own.
 *
 * @param <P> the game's position
 */
public interface StaticEvaluation<P extends Position> {
  /**
   * Lazy evaluation: past the horizon, a guess that takes the place of the static score, or {@link
   * Score#UNKNOWN} to ask the utility. A crude one will do where it lies far outside the window.
   */
  default int roughScore(P position, Node node) {
    return Score.UNKNOWN;
  }

  /**
   * Correction history: how many {@link #trait}s a position has. The search learns by how much the
   * utility errs in positions that share one, and corrects its static scores. It asks only once.
   */
  default int traits() {
    return 0;
  }

  /** A correction-history key: a part of the position that changes slowly, such as its pawns. */
  default long trait(P position, int index) {
    return 0;
  }
}
