package dev.plywood.search;

/**
 * What the tournament search knows about the node it is at, for a {@link Policy} to read during a
 * call.
 */
public abstract class Node {
  /** Only the search makes nodes. */
  protected Node() {}

  /** How many moves lie between the root and here. */
  public abstract int ply();

  /** Plies left to the horizon: 0 on it, and negative further into quiescence. */
  public abstract int depth();

  /** The score that the mover is already sure of. */
  public abstract int alpha();

  /** The score at which the opponent would avoid this node. */
  public abstract int beta();

  /** Whether this is a PV node: it may lie on the best line, so its exact score matters. */
  public abstract boolean isPrincipal();

  /**
   * Whether it is a PV node, or was one when the table last met it. Not yet set during {@link
   * Tactics#verdict}.
   */
  public abstract boolean wasPrincipal();

  /** Whether this is an expected cut node: one of its first moves should cause a cut-off. */
  public abstract boolean expectsCutoff();

  /** What {@link Tactics#isThreatened} said. Not yet set during {@link Tactics#verdict}. */
  public abstract boolean isThreatened();

  /**
   * The utility's estimate, in quiescence and under a selective policy, which may correct it;
   * {@link Score#UNKNOWN} when threatened. Not yet set during {@link Tactics#verdict}.
   */
  public abstract int staticScore();

  /** Whether the static score is higher than it was two plies ago. */
  public abstract boolean isImproving();

  /**
   * Under a selective policy, the move that led here: {@link Position#NO_MOVE} at the root and
   * after a pass.
   */
  public abstract int previousMove();

  /** Under a selective policy, the {@link #staticScore} of the side that made the previous move. */
  public abstract int previousStaticScore();

  /**
   * The best move of an earlier search here, or {@link Position#NO_MOVE}. Very rarely it belongs to
   * another position, and is not legal. Not yet set during {@link Tactics#verdict}.
   */
  public abstract int tableMove();

  /** The current move's place in the order, from 1. */
  public abstract int moveNumber();

  /** The priority that the policy gave the current move: 0 if it vouched for it instead. */
  public abstract int movePriority();

  /** What {@link MoveGeneration#isQuiet} said of the current move. */
  public abstract boolean isQuietMove();

  /** The current move's record of cut-offs, up to about 50,000 either way. */
  public abstract int moveHistory();
}
