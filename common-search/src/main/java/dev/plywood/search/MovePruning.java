package dev.plywood.search;

/**
 * The part of a {@linkplain Policy#isSelective selective} {@link Policy} that shares out the effort
 * among a node's moves: none for the hopeless, less for the unlikely, and more for one that stands
 * out. It pays only when the {@linkplain MoveGeneration order of the moves} is good.
 *
 * @param <P> the game's position
 */
public interface MovePruning<P extends Position> {
  /**
   * Futility and late-move pruning: whether to search this move at all. It is asked only once the
   * node has a move that does not lose.
   */
  default Policy.Choice choose(P position, Node node, int move) {
    return Policy.Choice.SEARCH;
  }

  /**
   * Late-move reduction: a move after the first is tried this many plies shallower, and searched in
   * full only if it then beats alpha.
   */
  default int reduction(P position, Node node, int move) {
    return 0;
  }

  /**
   * Whether a reduction may take a move straight to quiescence. Otherwise it leaves at least one
   * ply. It is asked once for each search.
   */
  default boolean reducesToQuiescence() {
    return false;
  }

  /**
   * Singular extension: the table's move is searched a ply deeper if a shallow search finds every
   * other move worse by this much. Zero skips the test.
   */
  default int singularMargin(P position, Node node) {
    return 0;
  }
}
