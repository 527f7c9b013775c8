package dev.plywood.search;

/**
 * The part of a {@link Policy} that sees past the horizon. A search that stops at a fixed depth may
 * stop in the middle of an exchange, or a move short of a loss; these methods let it go on there,
 * and stop early where the outcome is known. The search takes what they say as fact.
 *
 * @param <P> the game's position
 */
public interface Tactics<P extends Position> {
  /**
   * Interior-node recognition: the score of an unfinished position below the root if it is known
   * without a search, or else {@link Score#UNKNOWN}. A bound will do if it lies outside the node's
   * window.
   */
  default int verdict(P position, Node node) {
    return Score.UNKNOWN;
  }

  /**
   * The score of an unfinished position in which the policy generated no move, as in checkmate. The
   * default suits a policy that leaves out only the moves that let the opponent win at once.
   */
  default int scoreWithoutMoves(P position, Node node) {
    return Score.lossAt(node.ply() + 2);
  }

  /**
   * Whether the mover faces a threat that it must answer, as in check. Its static score then means
   * little: quiescence does not stand pat on it, and {@link NodePruning} is not tried.
   */
  default boolean isThreatened(P position) {
    return false;
  }

  /**
   * Quiescence search: adds the moves to play out past the horizon. Those are captures, say, or
   * when {@linkplain #isThreatened threatened} every answer. Such lines must run out by themselves.
   */
  default void generateForcing(P position, Node node, MoveList moves) {}

  /** Extension: how many plies deeper than its siblings this move is searched. */
  default int extension(P position, Node node, int move) {
    return 0;
  }
}
