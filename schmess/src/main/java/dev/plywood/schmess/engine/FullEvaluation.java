package dev.plywood.schmess.engine;

import dev.plywood.schmess.rules.Board;

/** Every term, and the interplay of the two sides. The first network learns from its games. */
final class FullEvaluation extends TermEvaluation {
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
