package dev.plywood.schmess.engine;

import dev.plywood.schmess.rules.Board;

/** The tournament player's evaluation: every term, and the interplay of the two sides. */
final class FullEvaluation extends Evaluation {
  /** Products grow fast in positions unlike any that were trained on, so they are held to this. */
  private static final int MAX_INTERPLAY = 1500;

  FullEvaluation(Weights weights) {
    super(weights);
  }

  @Override
  int lead(Board board) {
    counter.countAll(board);
    int interplay = light.interplay(dark) - dark.interplay(light);
    return light.lead(dark, phase(board))
        + Math.max(-MAX_INTERPLAY, Math.min(MAX_INTERPLAY, interplay));
  }
}
