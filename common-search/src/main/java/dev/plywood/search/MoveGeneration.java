package dev.plywood.search;

/**
 * The part of a {@link Policy} that supplies moves and orders them. Alpha-beta is fastest when the
 * best move comes first, so this is the place to start. None of it changes a value.
 *
 * @param <P> the game's position
 */
public interface MoveGeneration<P extends Position> {
  /** Staged generation: in how many batches the moves come. A cut-off saves the later ones. */
  default int stages() {
    return 1;
  }

  /**
   * Adds one stage's moves to the empty list, each with a priority. Moves that are provably no
   * better than another may be left out. The search adds its history, up to about 50,000 either
   * way, to each priority; but see {@link #solvesWithHistory}.
   */
  default void generate(P position, Node node, int stage, MoveList moves) {
    moves.addAll(position);
  }

  /**
   * The legality check for the table's move, which may be any number: whether it is certainly one
   * that {@link #generate} would give. Then it is searched before anything is generated; otherwise
   * it goes first in the stage where it turns up.
   */
  default boolean vouchesFor(P position, int move) {
    return false;
  }

  /**
   * History heuristic: moves with the same key (best kept under 65,536) share a record of how often
   * they caused a cut-off. A negative key keeps a move out of that history.
   */
  default int historyKey(P position, int move) {
    return 2 * (move & 0xFFFFFF) + position.side();
  }

  /**
   * Whether the move is quiet: no capture or the like. Only a quiet move can be a killer move, or
   * have a history that depends on the two moves before it.
   */
  default boolean isQuiet(P position, int move) {
    return true;
  }

  /**
   * Killer heuristic: whether the last quiet move to cause a cut-off at a ply is tried early there.
   * Priorities from a trained model may do better without it. It is asked once for each search.
   */
  default boolean usesKillers() {
    return true;
  }

  /**
   * In a search {@linkplain Limits.Builder#toEnd to the end}: whether the tree below is large
   * enough to repay looking up all its moves in the table first (enhanced transposition cut-offs),
   * and sharing them out among threads.
   */
  default boolean isLarge(P position, Node node) {
    return node.depth() >= 8;
  }

  /**
   * In a search {@linkplain Limits.Builder#toEnd to the end}: whether history is added to the
   * priorities there too. By default it only breaks their ties, which suits priorities that are
   * worked out from the position. A fixed order, such as centre first, does better with it.
   */
  default boolean solvesWithHistory() {
    return false;
  }
}
