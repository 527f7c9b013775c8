package dev.plywood.schmess.engine;

import dev.plywood.schmess.rules.Board;
import dev.plywood.schmess.rules.Move;
import dev.plywood.schmess.rules.Piece;
import dev.plywood.search.Node;
import dev.plywood.search.Position;
import dev.plywood.search.Refinement;
import dev.plywood.search.Score;

/** Adds the bets that let a search on the clock look two or three times as deep. */
final class SelectivePolicy extends FullWidthPolicy {
  /** No whole node is given up with more plies than this still to search. */
  private static final int SHALLOW = 8;

  // Margins, in hundredths of a pawn: how far a search may move the static score.
  private static final int FUTILITY_PER_PLY = 62;
  private static final int FUTILITY_BASE = -10;
  private static final int FUTILITY_IMPROVING = 36;
  private static final int RAZOR_PER_PLY = 230;
  private static final int QUIET_MOVE_GAIN = 50;
  private static final int QUIET_GAIN_PER_PLY = 80;
  private static final int CAPTURE_SIDE_EFFECTS = 150;
  private static final int LEAD_PER_PASS_PLY = 180;

  // A guess from material: what the turn adds to it, and how far off it can be.
  private static final int TURN = 40;
  private static final int ROUGH_ERROR = 250;

  // A node tries this many moves, plus a share of its squared depth; fewer if it is not improving.
  private static final int MOVES_BASE = 8;
  private static final int MOVES_PERCENT_PER_SQUARED_PLY = 140;
  private static final int MOVES_PERCENT_NOT_IMPROVING = 56;

  // What a move may give away in an exchange and still be searched.
  private static final int QUIET_LOSS_PER_SQUARED_PLY = 28;
  private static final int CAPTURE_LOSS_PER_PLY = 160;

  private static final int SINGULAR_DEPTH = 5;
  private static final int BAD_HISTORY_PER_PLY = -9000;

  /** Reductions are worked out in these fractions of a ply. */
  private static final int PLY = 1024;

  private static final int HISTORY_PER_FRACTION = 9;
  private static final int REDUCE_CUT_NODE = 800;
  private static final int REDUCE_NOT_IMPROVING = 400;
  private static final int REDUCE_BESIDE_CAPTURE = 1024;
  private static final int SPARE_PRINCIPAL = 1100;
  private static final int SPARE_FORMER_PRINCIPAL = 900;
  private static final int SPARE_CAPTURE = 600;
  private static final int SPARE_CHECK = 600;

  /** By depth and move number. It grows with the logarithm of each. */
  private static final int[][] REDUCTIONS = new int[64][64];

  static {
    double[] logs = new double[64];
    for (int i = 1; i < 64; i++) {
      logs[i] = StrictMath.log(i);
    }
    for (int depth = 1; depth < 64; depth++) {
      for (int number = 1; number < 64; number++) {
        REDUCTIONS[depth][number] = (int) (PLY * (1.3 + logs[depth] * logs[number] / 2.3));
      }
    }
  }

  @Override
  public boolean isSelective() {
    return true;
  }

  @Override
  public boolean uses(Refinement refinement) {
    return switch (refinement) {
      case WIDE_HISTORY, KEPT_ESTIMATES, MODEST_QUIESCENCE, ADAPTIVE_DEPTH -> true;
    };
  }

  /** The last score and what was just captured settle most nodes in the middle of an exchange. */
  @Override
  public int roughScore(SearchBoard position, Node node) {
    if (node.isPrincipal()
        || node.previousMove() == Position.NO_MOVE
        || node.previousStaticScore() == Score.UNKNOWN) {
      return Score.UNKNOWN;
    }
    int guess = TURN - node.previousStaticScore() - Exchange.gain(node.previousMove());
    if (guess - ROUGH_ERROR >= node.beta()) {
      return guess - ROUGH_ERROR / 2;
    }
    return guess + ROUGH_ERROR <= node.alpha() ? guess + ROUGH_ERROR / 2 : Score.UNKNOWN;
  }

  /** No rule forbids repeating a position, but it gets nobody anywhere. */
  @Override
  public int verdict(SearchBoard position, Node node) {
    return position.board().isRepeated(0) ? 0 : super.verdict(position, node);
  }

  @Override
  public int traits() {
    return 3;
  }

  /** Each side's pieces, and the pawns. */
  @Override
  public long trait(SearchBoard position, int index) {
    Board board = position.board();
    long pawns = board.pieces(Piece.PAWN);
    return index <= Piece.DARK ? board.army(index) & ~pawns : pawns;
  }

  @Override
  int leastUsefulGain(Node node) {
    return node.alpha() - node.staticScore() - CAPTURE_SIDE_EFFECTS;
  }

  @Override
  public int futilityMargin(SearchBoard position, Node node) {
    int margin = FUTILITY_BASE + FUTILITY_PER_PLY * node.depth();
    margin -= node.isImproving() ? FUTILITY_IMPROVING : 0;
    return node.depth() <= SHALLOW && !node.wasPrincipal() ? margin : Score.INFINITY;
  }

  @Override
  public int razorMargin(SearchBoard position, Node node) {
    return node.depth() <= 2 ? RAZOR_PER_PLY * node.depth() : Score.INFINITY;
  }

  /** With only pawns, having to move is often what loses, so passing proves nothing. */
  @Override
  public int passReduction(SearchBoard position, Node node) {
    int lead = node.staticScore() - node.beta();
    if (node.depth() < 3 || lead < 0 || position.board().officers(position.side()) == 0) {
      return 0;
    }
    return 3 + (node.depth() + 1) / 3 + Math.min(3, lead / LEAD_PER_PASS_PLY);
  }

  @Override
  public void pass(SearchBoard position) {
    position.board().pass();
  }

  @Override
  public void unpass(SearchBoard position) {
    position.board().unpass();
  }

  @Override
  public int singularMargin(SearchBoard position, Node node) {
    return node.depth() >= SINGULAR_DEPTH ? node.depth() : 0;
  }

  @Override
  public Choice choose(SearchBoard position, Node node, int move) {
    Board board = position.board();
    int depth = node.depth();

    if (!node.isQuietMove()) {
      return searchIf(Exchange.reaches(board, move, -CAPTURE_LOSS_PER_PLY * depth));
    }
    // Late in a well-ordered list, a quiet move seldom turns out best.
    int moves = MOVES_BASE + depth * depth * MOVES_PERCENT_PER_SQUARED_PLY / 100;
    if (100 * node.moveNumber()
        > moves * (node.isImproving() ? 100 : MOVES_PERCENT_NOT_IMPROVING)) {
      return Choice.SKIP_STAGE;
    }
    int reduced = Math.max(0, depth - baseReduction(node) / PLY);
    if (!node.isThreatened()
        && node.staticScore() + QUIET_MOVE_GAIN + QUIET_GAIN_PER_PLY * reduced <= node.alpha()
        && !Legality.attacksKing(board, move)) {
      return Choice.SKIP;
    }
    return searchIf(
        node.moveHistory() >= BAD_HISTORY_PER_PLY * depth
            && Exchange.reaches(board, move, -QUIET_LOSS_PER_SQUARED_PLY * reduced * reduced));
  }

  @Override
  public int reduction(SearchBoard position, Node node, int move) {
    if (node.moveNumber() <= (node.isPrincipal() ? 2 : 1)) {
      return 0;
    }
    int fractions = baseReduction(node);
    fractions += node.expectsCutoff() ? REDUCE_CUT_NODE : 0;
    fractions += node.isImproving() ? 0 : REDUCE_NOT_IMPROVING;
    fractions -=
        node.isPrincipal() ? SPARE_PRINCIPAL : node.wasPrincipal() ? SPARE_FORMER_PRINCIPAL : 0;
    fractions -= node.isQuietMove() ? 0 : SPARE_CAPTURE;
    fractions -= Legality.attacksKing(position.board(), move) ? SPARE_CHECK : 0;
    // Where a capture was best before, the position is seldom one for a quiet move.
    boolean sharp = node.tableMove() != Position.NO_MOVE && !Move.isQuiet(node.tableMove());
    fractions += sharp && node.isQuietMove() ? REDUCE_BESIDE_CAPTURE : 0;
    return Math.max(0, fractions / PLY);
  }

  private static int baseReduction(Node node) {
    return REDUCTIONS[Math.min(63, node.depth())][Math.min(63, node.moveNumber())]
        - node.moveHistory() / HISTORY_PER_FRACTION;
  }

  private static Choice searchIf(boolean worthwhile) {
    return worthwhile ? Choice.SEARCH : Choice.SKIP;
  }
}
