package dev.plywood.search.tournament;

import dev.plywood.search.Limits;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.LongSupplier;

/**
 * What the threads of one search share: its limits, its clock, its node total, how far it has come
 * and a stop flag.
 */
public final class SearchControl {
  public final Limits limits;
  private final LongSupplier clock;
  private final long start;
  private final AtomicLong nodes = new AtomicLong();
  private volatile boolean stopped;

  /** The depth that the main thread is searching. */
  volatile int mainDepth;

  public SearchControl(Limits limits, LongSupplier clock) {
    this.limits = limits;
    this.clock = clock;
    start = clock.getAsLong();
  }

  /** A counter for one thread. Only the main thread's watches the clock and the stop signal. */
  public NodeCounter newCounter(boolean isMain) {
    return new NodeCounter(this, isMain);
  }

  public long elapsedNanos() {
    return clock.getAsLong() - start;
  }

  /** The nodes of all threads, short of the few that they have not yet reported. */
  public long nodes() {
    return nodes.get();
  }

  void addNodes(long count) {
    nodes.addAndGet(count);
  }

  /** Makes every thread stop at its next node. */
  void stop() {
    stopped = true;
  }

  boolean isStopped() {
    return stopped;
  }
}
