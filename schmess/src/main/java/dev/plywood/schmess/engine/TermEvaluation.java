package dev.plywood.schmess.engine;

import dev.plywood.schmess.rules.Board;
import dev.plywood.schmess.rules.Piece;

/** A hand-crafted evaluation: a weighed sum of {@link Terms} that a player would recognise. */
abstract class TermEvaluation extends Evaluation {
  final TermSums light;
  final TermSums dark;
  final TermCounter counter;
  private final PawnCache pawnCache = new PawnCache();

  TermEvaluation(Weights weights) {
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

  @Override
  final int learnedScore(Board board) {
    pawnCache.count(board, light, dark);
    return board.side() == Piece.LIGHT ? lead(board) : -lead(board);
  }

  /** Light's lead. The sums already hold what depends on the pawns and kings alone. */
  abstract int lead(Board board);
}
