package dev.plywood.schmess.engine;

import dev.plywood.schmess.rules.Board;
import dev.plywood.schmess.rules.Piece;

/**
 * The course player's evaluation, which judges only where the pieces stand. Guessing at tactics
 * would slow its search, and blur the difference that depth makes.
 */
final class LightEvaluation extends Evaluation {
  LightEvaluation(Weights weights) {
    super(weights);
  }

  @Override
  int estimate(Board board, int draw) {
    int side = board.side();
    if (Endings.isEscorting(board, side)) {
      return Endings.escortScore(board, side);
    }
    if (Endings.isEscorting(board, side ^ 1)) {
      return -Endings.escortScore(board, side ^ 1);
    }
    return super.estimate(board, draw);
  }

  @Override
  int lead(Board board) {
    counter.countPlacement(board);
    int phase = phase(board);
    // The pieces' values were learned beside terms for their attacks. Without those terms, each
    // piece is worth this much more.
    int surcharge = (Material.of(board, Piece.LIGHT) - Material.of(board, Piece.DARK)) / 2;
    return light.lead(dark, phase) + surcharge * phase / TermSums.OPENING;
  }
}
