package dev.plywood.schmess.engine;

import dev.plywood.schmess.rules.Board;
import dev.plywood.schmess.rules.Move;
import dev.plywood.schmess.rules.Moves;
import dev.plywood.schmess.rules.Piece;
import dev.plywood.schmess.rules.Square;
import dev.plywood.search.MoveList;
import dev.plywood.search.Node;
import dev.plywood.search.Policy;
import dev.plywood.search.Position;
import dev.plywood.search.Score;

/**
 * Orders moves and plays out captures past the horizon, but prunes nothing before it. The only
 * moves it leaves out give up the king at once, and so can be scored without being played.
 */
class FullWidthPolicy implements Policy<SearchBoard> {
  // The stages: captures and promotions that lose nothing, quiet moves, and then the rest.
  private static final int SOUND_CAPTURES = 0;
  private static final int QUIET_MOVES = 1;
  private static final int STAGES = 3;

  /** What a capture's gain is worth on the scale of the search's history. */
  private static final int PER_CENTIPAWN = 48;

  /** More than the longest line that a search follows. */
  private static final int PLIES = 256;

  private final Legality legality = new Legality();
  private final QuietMoveOrder quietOrder = new QuietMoveOrder();
  private final int[] buffer = new int[Board.MAX_MOVES];

  /**
   * For each ply, the captures that the first stage left for the last, ended by {@code NO_MOVE}.
   */
  private final int[][] losingCaptures = new int[PLIES][];

  @Override
  public final int stages() {
    return STAGES;
  }

  @Override
  public final void generate(SearchBoard position, Node node, int stage, MoveList moves) {
    Board board = position.board();
    if (canCaptureKing(board, node)) {
      long king = stage == SOUND_CAPTURES ? board.pieces(Piece.KING, board.side() ^ 1) : 0;
      if (Moves.generate(board, king, king, buffer) > 0) {
        moves.add(buffer[0], 0);
      }
    } else if (stage == SOUND_CAPTURES) {
      addSoundCaptures(board, 0, moves, losingCaptures(node));
    } else if (stage == QUIET_MOVES) {
      addQuietMoves(board, moves);
    } else {
      int[] losing = losingCaptures(node);
      for (int i = 0; losing[i] != Position.NO_MOVE; i++) {
        moves.add(losing[i], capturePriority(losing[i]));
      }
    }
  }

  @Override
  public final void generateForcing(SearchBoard position, Node node, MoveList moves) {
    Board board = position.board();
    if (node.isThreatened()) {
      addAnswers(board, moves);
    } else {
      addSoundCaptures(board, leastUsefulGain(node), moves, losingCaptures(node));
    }
  }

  /** Past the horizon, captures that take less than this are not played out. */
  int leastUsefulGain(Node node) {
    return 0;
  }

  @Override
  public final boolean vouchesFor(SearchBoard position, int move) {
    Board board = position.board();
    if (!Moves.isLegal(board, move) || Piece.kind(Move.captured(move)) == Piece.KING) {
      return false;
    }
    return legality.isSafe(board, move);
  }

  @Override
  public final int historyKey(SearchBoard position, int move) {
    return (Piece.kind(Move.captured(move)) * Piece.LIMIT + Move.piece(move)) * 64 + Move.to(move);
  }

  @Override
  public final boolean isQuiet(SearchBoard position, int move) {
    return Move.isQuiet(move);
  }

  @Override
  public final boolean isThreatened(SearchBoard position) {
    return position.board().isKingAttacked(position.side());
  }

  @Override
  public int verdict(SearchBoard position, Node node) {
    return canCaptureKing(position.board(), node) ? Score.winAt(node.ply() + 1) : Score.UNKNOWN;
  }

  /** Only the root may try a move that exposes a king, so deeper nodes need not look. */
  private static boolean canCaptureKing(Board board, Node node) {
    return node.ply() <= 1 && board.isKingAttacked(board.side() ^ 1);
  }

  /** The most valuable victim goes first, taken by the least valuable attacker. */
  private static int capturePriority(int move) {
    return PER_CENTIPAWN * Exchange.gain(move) - Move.piece(move);
  }

  private int[] losingCaptures(Node node) {
    if (losingCaptures[node.ply()] == null) {
      losingCaptures[node.ply()] = new int[Board.MAX_MOVES];
    }
    return losingCaptures[node.ply()];
  }

  private void addSoundCaptures(Board board, int leastGain, MoveList moves, int[] losing) {
    long prey = board.army(board.side() ^ 1);
    int count = Moves.generate(board, prey, prey | (Square.LAST_RANKS & ~board.occupied()), buffer);
    int losers = 0;
    for (int i = 0; i < count; i++) {
      int move = buffer[i];
      if (Exchange.gain(move) < leastGain || !legality.isSafe(board, move)) {
        continue;
      }
      if (Exchange.reaches(board, move, 0)) {
        moves.add(move, capturePriority(move));
      } else {
        losing[losers++] = move;
      }
    }
    losing[losers] = Position.NO_MOVE;
  }

  private void addQuietMoves(Board board, MoveList moves) {
    quietOrder.inspect(board);
    long empty = ~board.occupied() & legality.targets(board);
    int count = Moves.generate(board, empty, empty & ~Square.LAST_RANKS, buffer);
    for (int i = 0; i < count; i++) {
      if (legality.isSafe(board, buffer[i])) {
        moves.add(buffer[i], quietOrder.priority(buffer[i]));
      }
    }
  }

  private void addAnswers(Board board, MoveList moves) {
    long targets = legality.targets(board) & ~board.army(board.side());
    int count = Moves.generate(board, targets, targets, buffer);
    for (int i = 0; i < count; i++) {
      int move = buffer[i];
      if (legality.isSafe(board, move)) {
        moves.add(move, Move.isQuiet(move) ? Move.piece(move) : capturePriority(move));
      }
    }
  }
}
