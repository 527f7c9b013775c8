package dev.plywood.search;

import dev.plywood.search.support.MoveStack;

/**
 * A guess at which moves are best. {@link AlphaBeta} prunes most when it tries those first; a bad
 * guess costs time but never changes the result.
 *
 * @param <P> the game's position
 */
@FunctionalInterface
public interface MoveOrder<P extends Position> {
  /** Leaves the moves in the order in which they are generated. */
  static MoveOrder<Position> asGenerated() {
    return MoveStack.AS_GENERATED;
  }

  /** Higher priorities are tried earlier, and equal ones in the order of generation. */
  int priority(P position, int move);
}
