package dev.plywood.dots.engine;

import java.time.Duration;
import java.time.temporal.ChronoUnit;
import java.util.function.BooleanSupplier;

/**
 * How much a whole turn may cost. It ends at whichever limit it reaches first.
 *
 * @param nodes a limit that is reproducible on one thread
 * @param stop polled by the searching thread
 */
public record TurnBudget(Duration time, long nodes, BooleanSupplier stop) {
  private static final Duration CENTURY = ChronoUnit.CENTURIES.getDuration();

  /** As long as it takes to solve the position. */
  public static final TurnBudget UNLIMITED = of(CENTURY);

  private static final double NODES_PER_SECOND = 1e6;

  public TurnBudget {
    time = time.compareTo(CENTURY) > 0 ? CENTURY : time;
  }

  public static TurnBudget of(Duration time) {
    return new TurnBudget(time, Long.MAX_VALUE, () -> false);
  }

  public static TurnBudget ofNodes(long nodes) {
    return new TurnBudget(CENTURY, nodes, UNLIMITED.stop);
  }

  /** The same limits, with a signal that ends the turn early. */
  public TurnBudget stopWhen(BooleanSupplier signal) {
    return new TurnBudget(time, nodes, signal);
  }

  /** Roughly how many nodes this buys. */
  double expectedNodes() {
    return Math.min((double) nodes, time.toNanos() / 1e9 * NODES_PER_SECOND);
  }

  boolean isUnlimited() {
    return time.equals(CENTURY) && nodes == Long.MAX_VALUE;
  }
}
