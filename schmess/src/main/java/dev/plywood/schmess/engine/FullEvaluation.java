package dev.plywood.schmess.engine;

import dev.plywood.schmess.rules.Board;
import java.util.Optional;

/**
 * The tournament player's evaluation: every term, the interplay of the two sides, and a {@link
 * Network} that has learned what those miss.
 */
final class FullEvaluation extends Evaluation {
  /** Products grow fast in positions unlike any that were trained on, so they are held to this. */
  private static final int MAX_INTERPLAY = 1500;

  private final Optional<Accumulator> accumulator;

  FullEvaluation(Weights weights, Optional<Network> network) {
    super(weights);
    accumulator = network.map(each -> new Accumulator(each, new NetworkInputs(counter)));
  }

  @Override
  int lead(Board board) {
    counter.countAll(board);
    int interplay = light.interplay(dark) - dark.interplay(light);
    return light.lead(dark, phase(board))
        + Math.max(-MAX_INTERPLAY, Math.min(MAX_INTERPLAY, interplay))
        + (accumulator.isPresent() ? accumulator.get().lead(board) : 0);
  }
}
