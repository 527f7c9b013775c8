package dev.plywood.schmess.engine;

import dev.plywood.schmess.rules.Board;

/**
 * Estimates a position for the side to move, in about hundredths of a pawn: a learned score, scaled
 * down in drawish {@link Endings}. Each thread needs its own.
 */
abstract class Evaluation {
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
  abstract int learnedScore(Board board);
}
