package dev.plywood.search;

/**
 * Further techniques that a selective {@link Policy} may {@linkplain Policy#uses use}. They need no
 * knowledge of the game, but suit a scale on which about 100 is a clear advantage. Whether one wins
 * games is best found by a match. Later releases may add more.
 */
public enum Refinement {
  /**
   * Extra history updates. History learns from more than cut-offs: from the best move on the
   * principal variation, from a move that left the opponent no good answer, and from what a move
   * does to the static score. Static scores are also corrected by what followed the same two moves
   * before.
   */
  WIDE_HISTORY,

  /**
   * Evaluation caching. A static score goes into the table at once, so a node that is pruned on it
   * need not ask the utility again at the next depth. It pays when the utility is slow.
   */
  KEPT_ESTIMATES,

  /**
   * Move-count pruning in quiescence. It tries two moves at most, or at least two answers to a
   * threat. It claims only half of what it finds above beta, since it has looked at so little.
   */
  MODEST_QUIESCENCE,

  /**
   * Deeper and shallower re-searches, hindsight, and double and negative extensions. A reduced move
   * that beats alpha is searched again a ply deeper than usual if it won by much, and a ply
   * shallower if by little. A reduction is revised by what the move does to the static score. A
   * move that is singular by far is extended twice, and one that is not singular may be reduced.
   */
  ADAPTIVE_DEPTH
}
