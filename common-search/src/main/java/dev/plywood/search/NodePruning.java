package dev.plywood.search;

/**
 * The part of a {@linkplain Policy#isSelective selective} {@link Policy} that gives up a whole node
 * before any of its moves is searched, because its static score lies far outside the window. It is
 * not tried on the principal variation, or when the mover is threatened.
 *
 * @param <P> the game's position
 */
public interface NodePruning<P extends Position> {
  /** Reverse futility: a node whose static score tops beta by this much is taken to fail high. */
  default int futilityMargin(P position, Node node) {
    return Score.INFINITY;
  }

  /** Razoring: a node whose static score is this far below alpha gets only a quiescence search. */
  default int razorMargin(P position, Node node) {
    return Score.INFINITY;
  }

  /**
   * Null move: if the mover can pass and still reach beta in a search this many plies shallower, a
   * real move would too. Zero forbids passing, as it should where having to move does harm.
   */
  default int passReduction(P position, Node node) {
    return 0;
  }

  /** Gives the turn to the other side. Needed only with a {@link #passReduction}. */
  default void pass(P position) {
    throw new UnsupportedOperationException("a policy with a passReduction must implement pass");
  }

  /** Takes back a {@link #pass}. */
  default void unpass(P position) {
    throw new UnsupportedOperationException("a policy with a passReduction must implement unpass");
  }
}
