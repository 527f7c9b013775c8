package dev.plywood.schmess.engine;

import dev.plywood.schmess.rules.Board;
import dev.plywood.schmess.rules.Piece;

/**
 * Estimates a position for the side to move, in about hundredths of a pawn: a weighed sum of {@link
 * Terms}, scaled down in drawish {@link Endings}. Each thread needs its own.
 */
abstract class Evaluation {
  final TermSums light;
  final TermSums dark;
  final TermCounter counter;
  private final PawnCache pawnCache = new PawnCache();

  Evaluation(Weights weights) {
    light = new TermSums(weights.terms);
    dark = new TermSums(weights.terms);
    counter = new TermCounter(light, dark);
  }

  /** From {@link TermSums#OPENING} with all the pieces on, to 0 with only pawns and kings. */
  static int phase(Board board) {
    int phase =
        Long.bitCount(board.pieces(Piece.KNIGHT) | board.pieces(Piece.BISHOP))
            + 2 * Long.bitCount(board.pieces(Piece.ROOK))
            + 4 * Long.bitCount(board.pieces(Piece.QUEEN));
    return Math.min(phase, TermSums.OPENING);
  }

  /** The score, given what a draw is worth. */
  int estimate(Board board, int draw) {
    int side = board.side();
    if (Endings.isHunting(board, side)) {
      return Endings.huntScore(board, side);
    }
    if (Endings.isHunting(board, side ^ 1)) {
      return -Endings.huntScore(board, side ^ 1);
    }
    int score = learnedScore(board);
    int scale = Endings.scale(board, score > 0 ? side : side ^ 1);
    return draw + (score - draw) * scale / Endings.FULL_SCALE;
  }

  /** What the weights make of the position, for the side to move. */
  final int learnedScore(Board board) {
    pawnCache.count(board, light, dark);
    return board.side() == Piece.LIGHT ? lead(board) : -lead(board);
  }

  /** Light's lead. The sums already hold what depends on the pawns and kings alone. */
  abstract int lead(Board board);
}
