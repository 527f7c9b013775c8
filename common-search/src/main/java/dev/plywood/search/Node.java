package dev.plywood.search;

/**
 * What the tournament search knows about the node it is at, for a {@link Policy} to read during a
 * call. There is one for each ply, used again and again, so that searching allocates nothing.
 */
public final class Node {
  final int ply;
  int side;
  int depth;
  int alpha;
  int beta;
  boolean principal;
  boolean expectsCutoff;
  boolean threatened;
  boolean improving;
  int staticScore = Score.UNKNOWN;

  /** The utility's own score, before correction. The table keeps it, to save asking again. */
  int estimate = Score.UNKNOWN;

  // The move that led here, and the static score before it.
  int previousMove = Position.NO_MOVE;
  int previousStaticScore = Score.UNKNOWN;

  int bestMove;

  // What the table holds for this position. The depth is -1 if it holds nothing.
  int tableMove = Position.NO_MOVE;
  int tableScore;
  int tableDepth;
  int tableBound;
  int tableEstimate;

  // The move under consideration, and then being searched.
  int move = Position.NO_MOVE;
  int moveNumber;
  int movePriority;
  int historyKey = -1;
  int history;
  boolean quiet;

  /** The move that a singular-extension test leaves out. */
  int excluded = Position.NO_MOVE;

  /** The extra plies that the table's move earned in that test. */
  int tableMoveExtension;

  Node(int ply) {
    this.ply = ply;
  }

  void open(int depth, int alpha, int beta, boolean expectsCutoff) {
    this.depth = depth;
    this.alpha = alpha;
    this.beta = beta;
    this.expectsCutoff = expectsCutoff;
    principal = beta - alpha > 1;
    moveNumber = 0;
    tableMoveExtension = 0;
  }

  void missTable() {
    tableMove = Position.NO_MOVE;
    tableDepth = -1;
    tableBound = Entry.NONE;
    tableEstimate = Score.UNKNOWN;
  }

  /** Begins a new position below the parent, which has not been evaluated yet. */
  void follow(Node parent) {
    previousMove = parent.move;
    previousStaticScore = parent.staticScore;
    estimate = Score.UNKNOWN;
  }

  /** How many moves lie between the root and here. */
  public int ply() {
    return ply;
  }

  /** Plies left to the horizon: 0 on it, and negative further into quiescence. */
  public int depth() {
    return depth;
  }

  /** The score that the mover is already sure of. */
  public int alpha() {
    return alpha;
  }

  /** The score at which the opponent would avoid this node. */
  public int beta() {
    return beta;
  }

  /** Whether this is a PV node: it may lie on the best line, so its exact score matters. */
  public boolean isPrincipal() {
    return principal;
  }

  /** Whether this is an expected cut node: one of its first moves should cause a cut-off. */
  public boolean expectsCutoff() {
    return expectsCutoff;
  }

  /** What {@link Tactics#isThreatened} said. Not yet set during {@link Tactics#verdict}. */
  public boolean isThreatened() {
    return threatened;
  }

  /**
   * The utility's estimate, in quiescence and under a selective policy, which may correct it;
   * {@link Score#UNKNOWN} when threatened. Not yet set during {@link Tactics#verdict}.
   */
  public int staticScore() {
    return staticScore;
  }

  /** Whether the static score is higher than it was two plies ago. */
  public boolean isImproving() {
    return improving;
  }

  /**
   * Under a selective policy, the move that led here: {@link Position#NO_MOVE} at the root and
   * after a pass.
   */
  public int previousMove() {
    return previousMove;
  }

  /** Under a selective policy, the {@link #staticScore} of the side that made the previous move. */
  public int previousStaticScore() {
    return previousStaticScore;
  }

  /**
   * The best move of an earlier search here, or {@link Position#NO_MOVE}. Very rarely it belongs to
   * another position, and is not legal. Not yet set during {@link Tactics#verdict}.
   */
  public int tableMove() {
    return tableMove;
  }

  /** The current move's place in the order, from 1. */
  public int moveNumber() {
    return moveNumber;
  }

  /** The priority that the policy gave the current move: 0 if it vouched for it instead. */
  public int movePriority() {
    return movePriority;
  }

  /** What {@link MoveGeneration#isQuiet} said of the current move. */
  public boolean isQuietMove() {
    return quiet;
  }

  /** The current move's record of cut-offs, up to about 50,000 either way. */
  public int moveHistory() {
    return history;
  }
}
