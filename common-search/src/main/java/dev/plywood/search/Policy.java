package dev.plywood.search;

/**
 * What a game teaches the {@link TournamentSearch}. Every method has a default, and with all the
 * defaults the search is exact: it returns {@link Minimax}'s value.
 *
 * <p>Each thread has its own policy, so one may keep scratch space. Methods that take a move are
 * called before it is made.
 *
 * @param <P> the game's position
 */
public interface Policy<P extends Position> {
  /** What to do with a move. */
  enum Choice {
    /** Search it. */
    SEARCH,
    /** Pass over it. */
    SKIP,
    /** Pass over it and the rest of its stage. */
    SKIP_STAGE
  }

  // Which moves, and in what order.

  /** In how many batches moves are generated. A cut-off saves the later ones. */
  default int stages() {
    return 1;
  }

  /**
   * Adds one stage's moves to the empty list. Moves that are provably no better than another may be
   * left out. The search adds its history, up to about 50,000 either way, to each priority.
   */
  default void generate(P position, Node node, int stage, MoveList moves) {
    moves.addAll(position);
  }

  /**
   * Whether {@code move}, which comes from the table and may be any number, is certainly one that
   * {@link #generate} would give. Then it is searched before anything is generated; otherwise it
   * goes first in the stage where it turns up.
   */
  default boolean vouchesFor(P position, int move) {
    return false;
  }

  /**
   * Moves with the same key (best kept under 65,536) share a record of how often they caused a
   * cut-off. A negative key keeps a move out of that history.
   */
  default int historyKey(P position, int move) {
    return 2 * (move & 0xFFFFFF) + position.side();
  }

  /** Whether the move is an ordinary one, whose merit depends on the moves that led here. */
  default boolean isQuiet(P position, int move) {
    return true;
  }

  /**
   * In a search {@linkplain Limits.Builder#toEnd to the end}: whether the tree below is large
   * enough to repay looking up all its moves in the table first, and sharing them out among
   * threads.
   */
  default boolean isLarge(P position, Node node) {
    return node.depth() >= 8;
  }

  // What is known without searching, and what is searched past the horizon.

  /**
   * The score of an unfinished position below the root if it is plain without a search, or else
   * {@link Score#UNKNOWN}. A bound will do if it lies outside the node's window.
   */
  default int verdict(P position, Node node) {
    return Score.UNKNOWN;
  }

  /** The score of an unfinished position in which the policy found no move worth generating. */
  default int scoreWithoutMoves(P position, Node node) {
    return Score.lossAt(node.ply() + 2);
  }

  /**
   * Whether the mover faces a threat that it must answer, as in check. Its static score then means
   * little: quiescence does not stand on it, and the node is not pruned as a whole.
   */
  default boolean isThreatened(P position) {
    return false;
  }

  /**
   * Adds the moves that quiescence plays out past the horizon: captures, say, or when {@linkplain
   * #isThreatened threatened} every answer. Such lines must run out by themselves.
   */
  default void generateForcing(P position, Node node, MoveList moves) {}

  /** How many plies deeper than its siblings this move is searched. */
  default int extension(P position, Node node, int move) {
    return 0;
  }

  // Bets that buy depth at the price of exactness.

  /**
   * Whether the search may gamble. Only then does it ask the methods below, give nodes a static
   * score, and accept a table entry from a deeper search than it needs.
   */
  default boolean isSelective() {
    return false;
  }

  /** Whether the search should make this further bet. It asks once for each search. */
  default boolean uses(Refinement refinement) {
    return false;
  }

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

  /** A key for a part of the position that changes slowly, such as its pawns. */
  default long trait(P position, int index) {
    return 0;
  }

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
   * real move would too. Zero forbids passing here.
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

  /**
   * Singular extension: the table's move is searched a ply deeper if a shallow search finds every
   * other move worse by this much. Zero skips the test.
   */
  default int singularMargin(P position, Node node) {
    return 0;
  }

  /** Prunes hopeless moves. It is asked only once the node has a move that does not lose. */
  default Choice choose(P position, Node node, int move) {
    return Choice.SEARCH;
  }

  /**
   * Late-move reduction: a move after the first is tried this many plies shallower, and searched in
   * full only if it then beats alpha.
   */
  default int reduction(P position, Node node, int move) {
    return 0;
  }
}
