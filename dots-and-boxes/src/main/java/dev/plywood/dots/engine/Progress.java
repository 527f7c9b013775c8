package dev.plywood.dots.engine;

import java.util.List;

/**
 * One step of the engine's thinking: a finished depth, or a bound that the solver has proved.
 *
 * @param depth how many moves ahead an estimate looked; 0 for a bound
 * @param value the mover's margin over the open boxes
 * @param nodes how many positions this turn has searched so far
 * @param edges the best turn found so far
 */
public record Progress(Kind kind, int depth, double value, long nodes, List<Integer> edges) {
  /** How the value relates to the true one. */
  public enum Kind {
    ESTIMATE,
    LOWER_BOUND,
    UPPER_BOUND
  }

  /** The words that a log puts before the value. */
  public String claim() {
    return switch (kind) {
      case ESTIMATE -> "depth " + depth + ":";
      case LOWER_BOUND -> "at least";
      case UPPER_BOUND -> "at most";
    };
  }
}
