package dev.plywood.gobang.engine;

import dev.plywood.gobang.rules.Board;
import dev.plywood.search.MoveList;
import dev.plywood.search.Node;
import dev.plywood.search.Policy;
import dev.plywood.search.Position;
import dev.plywood.search.Refinement;
import dev.plywood.search.Score;
import java.util.Optional;

/**
 * What the tournament search needs to know about gobang. Threats settle what they can exactly; for
 * the rest, the {@link MoveModel}'s chance for a move decides how much effort it gets.
 */
final class GobangPolicy implements Policy<SearchBoard> {
  // Margins for giving up a whole node, in points of score:
  private static final float FUTILITY_BASE = 73;
  private static final float FUTILITY_PER_PLY = 88;
  private static final float FUTILITY_IMPROVING = 0.8f;
  private static final float FUTILITY_DEFENDING = 100;
  private static final float FUTILITY_CUT_NODE = -40;
  private static final float RAZOR_BASE = 180;
  private static final float RAZOR_PER_SQUARED_PLY = 50;
  private static final float SINGULAR_DEPTH = 4;
  private static final float SINGULAR_PER_PLY = 9;

  // How many moves a node tries, and how surprising they may be:
  private static final int SHORTLIST_BASE = 21;
  private static final int SHORTLIST_PER_PLY = 5;
  private static final float MOVES_BASE = 1.9f;
  private static final float MOVES_PER_PLY = 1.2f;
  private static final float MOVES_PER_PLY_IMPROVING = 2.2f;
  private static final float MOVES_PRINCIPAL = 1.4f;
  private static final float SURPRISE_BASE = 2.9f;
  private static final float SURPRISE_PER_PLY = 0.64f;

  /** The most that a move which makes no threat is thought to gain, for each ply of depth. */
  private static final int QUIET_GAIN_PER_PLY = 77;

  // The terms of a late move's reduction, in plies:
  private static final float REDUCE_LATE = 0.39f;
  private static final float REDUCE_SURPRISE = 0.52f;
  private static final float REDUCE_CUT_NODE = 0.75f;
  private static final float REDUCE_FOUR = 0.8f;
  private static final float SPARE_THREE = 0.3f;
  private static final float SPARE_DEFENCE = 0.23f;
  private static final float SPARE_PRINCIPAL = 0.42f;
  private static final float SPARE_HISTORY = 0.23f;

  // The threat solver tries this many moves at a node of this depth, and doubles them as it grows.
  private static final int SOLVER_DEPTH = 10;
  private static final int SOLVER_MOVES = 8;
  private static final int SOLVER_DOUBLINGS = 5;

  /** More than the longest line that a search follows. */
  private static final int PLIES = 256;

  private static final float[] LOG = new float[1024];

  static {
    for (int i = 1; i < LOG.length; i++) {
      LOG[i] = (float) StrictMath.log(i);
    }
  }

  private final FourSolver fours = new FourSolver();
  private final ThreatSolver threats = ThreatSolver.ofThreesAndFours();
  private final MoveRanking[] rankings = new MoveRanking[PLIES];

  private final Optional<RootProof> root;

  /** In the current search. */
  private long nodes;

  /** One thread's policy. Only one thread need look for a proof from the root. */
  GobangPolicy(boolean provesRoot) {
    root = provesRoot ? Optional.of(new RootProof(threats)) : Optional.empty();
    Candidates candidates = new Candidates();
    Shortlist shortlist = new Shortlist();
    for (int ply = 0; ply < PLIES; ply++) {
      rankings[ply] = new MoveRanking(candidates, shortlist);
    }
  }

  /** Forgets what the solvers have found. */
  void clear() {
    threats.clear();
    root.ifPresent(RootProof::clear);
  }

  /** The likely moves, and then the others, which are needed only if all of those lose. */
  @Override
  public int stages() {
    return 2;
  }

  @Override
  public void generate(SearchBoard board, Node node, int stage, MoveList moves) {
    MoveRanking ranking = rankings[node.ply()];
    if (stage == 0) {
      int length =
          node.ply() == 0 ? Board.POINTS : SHORTLIST_BASE + SHORTLIST_PER_PLY * node.depth();
      ranking.addLikely(board, length, SURPRISE_BASE + SURPRISE_PER_PLY * node.depth(), moves);
    } else if (node.ply() == 0 && ranking.isEmpty()) {
      ranking.addLastResorts(board, moves);
    } else if (!ranking.hasSafeMove) {
      ranking.addUnlikely(moves);
    }
    if (node.ply() == 0) {
      nodes = 0;
    }
  }

  @Override
  public boolean vouchesFor(SearchBoard board, int move) {
    int opponent = 1 - board.side();
    return move < Board.POINTS
        && board.map.isEmpty(move)
        && !board.map.has(opponent, Threat.FIVE)
        && !board.map.has(opponent, Threat.OPEN_FOUR)
        && !board.map.has(board.side(), Threat.FIVE);
  }

  @Override
  public int historyKey(SearchBoard board, int move) {
    return board.side() * Board.POINTS + move;
  }

  /** The network's order is better than a killer move's. */
  @Override
  public boolean usesKillers() {
    return false;
  }

  @Override
  public int verdict(SearchBoard board, Node node) {
    nodes++;
    int verdict = board.verdict(node.ply());
    if (verdict != Score.UNKNOWN) {
      return verdict;
    }
    int plies = node.ply() == 1 && root.isPresent() ? root.get().pliesToLoss(board, nodes) : 0;
    if (plies > 0) {
      return Score.lossAt(node.ply() + plies);
    }
    int doublings = Math.min(SOLVER_DOUBLINGS, node.depth() - SOLVER_DEPTH);
    plies = doublings >= 0 ? threats.solve(board, SOLVER_MOVES << doublings) : 0;
    return plies > 0 ? Score.winAt(node.ply() + plies) : Score.UNKNOWN;
  }

  @Override
  public int scoreWithoutMoves(SearchBoard board, Node node) {
    return Score.lossAt(node.ply() + Candidates.PLIES_WITHOUT_DEFENCE);
  }

  @Override
  public boolean isThreatened(SearchBoard board) {
    return board.map.has(1 - board.side(), Threat.FIVE);
  }

  /** Quiescence blocks fours, and plays one only where the solver has proved that it wins. */
  @Override
  public void generateForcing(SearchBoard board, Node node, MoveList moves) {
    int move =
        node.isThreatened()
            ? board.map.first(1 - board.side(), Threat.FIVE)
            : fours.solve(board.map, board.side());
    if (move != Position.NO_MOVE) {
      moves.add(move, 0);
    }
  }

  /**
   * Blocking a four is no choice, so it costs no depth. The likeliest answer to an open three earns
   * four fifths of a ply: depths are whole numbers, so four positions in five get a whole one.
   */
  @Override
  public int extension(SearchBoard board, Node node, int move) {
    boolean likeliestDefence = node.moveNumber() == 1 && isDefending(board);
    return node.isThreatened() || (likeliestDefence && Math.floorMod(board.key(), 5) < 4) ? 1 : 0;
  }

  @Override
  public boolean isSelective() {
    return true;
  }

  @Override
  public boolean uses(Refinement refinement) {
    return switch (refinement) {
      case WIDE_HISTORY, KEPT_ESTIMATES, ADAPTIVE_DEPTH -> true;
      case MODEST_QUIESCENCE -> false;
    };
  }

  @Override
  public int traits() {
    return 1;
  }

  /** The network tends to misjudge the same threat from the same last move in the same way. */
  @Override
  public long trait(SearchBoard board, int index) {
    return (long) board.situation() * Board.POINTS + board.recentMove(1);
  }

  @Override
  public int futilityMargin(SearchBoard board, Node node) {
    float plies = node.depth() - (node.isImproving() ? FUTILITY_IMPROVING : 0);
    return (int)
        (FUTILITY_BASE
            + FUTILITY_PER_PLY * plies
            + (isDefending(board) ? FUTILITY_DEFENDING : 0)
            + (node.expectsCutoff() ? FUTILITY_CUT_NODE : 0));
  }

  @Override
  public int razorMargin(SearchBoard board, Node node) {
    return (int) (RAZOR_BASE + RAZOR_PER_SQUARED_PLY * node.depth() * node.depth());
  }

  @Override
  public int singularMargin(SearchBoard board, Node node) {
    boolean worthTesting = node.depth() >= SINGULAR_DEPTH && !node.isThreatened();
    return worthTesting ? (int) (SINGULAR_PER_PLY * node.depth()) : 0;
  }

  /** Bets that a late, very unlikely or futile move is no better, the more so near the horizon. */
  @Override
  public Choice choose(SearchBoard board, Node node, int move) {
    rankings[node.ply()].hasSafeMove = true;
    float perPly = node.isImproving() ? MOVES_PER_PLY_IMPROVING : MOVES_PER_PLY;
    float moves = MOVES_BASE + (node.isPrincipal() ? MOVES_PRINCIPAL : 0) + perPly * node.depth();
    if (node.moveNumber() > moves) {
      return Choice.SKIP_STAGE;
    }
    boolean unlikely = surprise(node) > SURPRISE_BASE + SURPRISE_PER_PLY * node.depth();
    return unlikely || isFutile(board, node, move) ? Choice.SKIP : Choice.SEARCH;
  }

  /** Whether the mover is too far behind to catch up by a move that is no threat or defence. */
  private static boolean isFutile(SearchBoard board, Node node, int move) {
    return !node.isThreatened()
        && !isDefending(board)
        && node.staticScore() + QUIET_GAIN_PER_PLY * (1 + node.depth()) <= node.alpha()
        && !Shape.hasThreat(board.map.shapes(move, board.side()));
  }

  @Override
  public int reduction(SearchBoard board, Node node, int move) {
    return (int)
        (REDUCE_LATE * LOG[node.depth()] * LOG[node.moveNumber()]
            + REDUCE_SURPRISE * surprise(node)
            + (node.expectsCutoff() ? REDUCE_CUT_NODE : 0)
            + threatReduction(board, move)
            - (isDefending(board) ? SPARE_DEFENCE : 0)
            - (node.wasPrincipal() ? SPARE_PRINCIPAL : 0)
            - SPARE_HISTORY * node.moveHistory() / MoveRanking.PRIORITY_UNIT);
  }

  @Override
  public boolean reducesToQuiescence() {
    return true;
  }

  /** A four can bear a larger reduction, since its block is extended. An open three gets less. */
  private static float threatReduction(SearchBoard board, int move) {
    if (board.map.threat(move, board.side()) >= Threat.LONE_FOUR) {
      return REDUCE_FOUR;
    }
    return Shape.hasThreat(board.map.shapes(move, board.side())) ? -SPARE_THREE : 0;
  }

  /** Whether the mover has an open three to answer. */
  private static boolean isDefending(SearchBoard board) {
    return board.map.has(1 - board.side(), Threat.OPEN_FOUR);
  }

  /** How unlikely the current move is: minus the natural logarithm of its chance. */
  private float surprise(Node node) {
    return -node.movePriority() / (float) MoveRanking.PRIORITY_UNIT;
  }
}
