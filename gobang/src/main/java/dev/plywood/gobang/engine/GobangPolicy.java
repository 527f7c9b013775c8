package dev.plywood.gobang.engine;

import dev.plywood.gobang.rules.Board;
import dev.plywood.search.MoveList;
import dev.plywood.search.Node;
import dev.plywood.search.Policy;
import dev.plywood.search.Position;
import dev.plywood.search.Score;

/**
 * What the tournament search needs to know about gobang. Threats settle what they can exactly; for
 * the rest, the {@link MoveModel}'s chance for a move decides how much effort it gets.
 */
final class GobangPolicy implements Policy<SearchBoard> {
  /** A move's priority is the logarithm of its chance times this, to weigh it against history. */
  private static final int PRIORITY_UNIT = 16_384;

  // Margins for giving up a whole node, in points of score:
  private static final float FUTILITY_BASE = 55;
  private static final float FUTILITY_PER_PLY = 70;
  private static final float FUTILITY_IMPROVING = 0.8f;
  private static final float RAZOR_BASE = 130;
  private static final float RAZOR_PER_SQUARED_PLY = 58;
  private static final float SINGULAR_DEPTH = 6;
  private static final float SINGULAR_PER_PLY = 9;

  // How many moves a node tries, and how surprising they may be:
  private static final float MOVES_BASE = 2.2f;
  private static final float MOVES_PER_PLY = 1.2f;
  private static final float MOVES_PER_PLY_IMPROVING = 1.8f;
  private static final float SURPRISE_BASE = 3;
  private static final float SURPRISE_PER_PLY = 0.7f;

  // The terms of a late move's reduction, in plies:
  private static final float REDUCE_BASE = -0.15f;
  private static final float REDUCE_LATE = 0.34f;
  private static final float REDUCE_SURPRISE = 0.46f;
  private static final float REDUCE_CUT_NODE = 0.9f;
  private static final float SPARE_PRINCIPAL = 0.7f;
  private static final float SPARE_HISTORY = 0.3f;

  /** e to the minus i / 16, for summing chances without calling {@code Math.exp}. */
  private static final float[] DECAY = new float[256];

  private static final float[] LOG = new float[1024];

  static {
    for (int i = 0; i < DECAY.length; i++) {
      DECAY[i] = (float) StrictMath.exp(-i / 16.0);
    }
    for (int i = 1; i < LOG.length; i++) {
      LOG[i] = (float) StrictMath.log(i);
    }
  }

  private final Candidates candidates = new Candidates();
  private final FourSolver fours = new FourSolver();
  private final int[] points = new int[Board.POINTS];
  private final int[] logits = new int[Board.POINTS];

  @Override
  public void generate(SearchBoard board, Node node, int stage, MoveList moves) {
    int count = candidates.generate(board, points);
    if (count == 1) {
      moves.add(points[0], 0);
      return;
    }
    board.logits(points, count, logits);
    int top = Integer.MIN_VALUE;
    for (int i = 0; i < count; i++) {
      top = Math.max(top, logits[i]);
    }
    float total = 0;
    for (int i = 0; i < count; i++) {
      total += DECAY[Math.min((top - logits[i]) / (MoveModel.UNIT / 16), DECAY.length - 1)];
    }
    int certain = top + (int) (StrictMath.log(total) * MoveModel.UNIT);
    for (int i = 0; i < count; i++) {
      moves.add(points[i], (logits[i] - certain) * (PRIORITY_UNIT / MoveModel.UNIT));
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

  @Override
  public int verdict(SearchBoard board, Node node) {
    return verdict(board, node.ply());
  }

  /** The win or loss that the threats on the board prove, or else {@link Score#UNKNOWN}. */
  static int verdict(SearchBoard board, int ply) {
    ThreatMap map = board.map;
    int mover = board.side();
    if (map.has(mover, Threat.FIVE)) {
      return Score.winAt(ply + 1);
    }
    if (map.has(1 - mover, Threat.FIVE)) {
      return map.count(1 - mover, Threat.FIVE) > 1 ? Score.lossAt(ply + 2) : Score.UNKNOWN;
    }
    int plies = map.pliesToPlainWin(mover);
    return plies > 0 ? Score.winAt(ply + plies) : Score.UNKNOWN;
  }

  /** Nothing stops the opponent's open four: a move, that four, a move, and five. */
  @Override
  public int scoreWithoutMoves(SearchBoard board, Node node) {
    return Score.lossAt(node.ply() + 4);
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

  /** Blocking a four is no choice, so it costs no depth. */
  @Override
  public int extension(SearchBoard board, Node node, int move) {
    return node.isThreatened() ? 1 : 0;
  }

  @Override
  public boolean isSelective() {
    return true;
  }

  @Override
  public int futilityMargin(SearchBoard board, Node node) {
    float plies = node.depth() - (node.isImproving() ? FUTILITY_IMPROVING : 0);
    return (int) (FUTILITY_BASE + FUTILITY_PER_PLY * plies);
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

  /** Bets that a late or very unlikely move is no better, the more so near the horizon. */
  @Override
  public Choice choose(SearchBoard board, Node node, int move) {
    float perPly = node.isImproving() ? MOVES_PER_PLY_IMPROVING : MOVES_PER_PLY;
    if (node.moveNumber() > MOVES_BASE + perPly * node.depth()) {
      return Choice.SKIP_STAGE;
    }
    boolean unlikely = surprise(node) > SURPRISE_BASE + SURPRISE_PER_PLY * node.depth();
    return unlikely ? Choice.SKIP : Choice.SEARCH;
  }

  @Override
  public int reduction(SearchBoard board, Node node, int move) {
    return (int)
        (REDUCE_BASE
            + REDUCE_LATE * LOG[node.depth()] * LOG[node.moveNumber()]
            + REDUCE_SURPRISE * surprise(node)
            + (node.expectsCutoff() ? REDUCE_CUT_NODE : 0)
            - (node.isPrincipal() ? SPARE_PRINCIPAL : 0)
            - SPARE_HISTORY * node.moveHistory() / PRIORITY_UNIT);
  }

  /** How unlikely the current move is: minus the natural logarithm of its chance. */
  private float surprise(Node node) {
    return -node.movePriority() / (float) PRIORITY_UNIT;
  }
}
