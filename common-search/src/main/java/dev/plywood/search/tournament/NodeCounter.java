package dev.plywood.search.tournament;

/** Counts one thread's nodes, and tells it when a limit has been reached. */
public final class NodeCounter {
  /** Reading the clock costs as much as a fast node, so such nodes share one reading. */
  private static final int MAX_NODES_PER_POLL = 64;

  /** Slow nodes share fewer, so that readings are about this far apart and no deadline slips by. */
  private static final long NANOS_PER_POLL = 200_000;

  private final SearchControl control;
  private final boolean isMain;
  private long deadline;
  private long count;
  private long reported;
  private long nextPoll;
  private long lastPollNanos;
  private int nodesPerPoll;
  private boolean spent;

  NodeCounter(SearchControl control, boolean isMain) {
    this.control = control;
    this.isMain = isMain;
    deadline = control.limits.hardNanos;
    nodesPerPoll = isMain ? 1 : MAX_NODES_PER_POLL;
  }

  /** Counts a node, or returns false if the search must stop instead. */
  public boolean admit() {
    if ((count >= nextPoll || control.isStopped()) && poll()) {
      return false;
    }
    count++;
    return true;
  }

  /** Whether a limit has struck, so that the scores on their way up the tree mean nothing. */
  public boolean isSpent() {
    return spent;
  }

  public long count() {
    return count;
  }

  /** Brings the hard deadline forward to this many nanoseconds from the search's start. */
  public void stopBy(long nanos) {
    deadline = Math.min(deadline, nanos);
  }

  /** Measures the nodes' speed afresh, for work whose nodes may be much slower than the last. */
  public void recalibrate() {
    nodesPerPoll = 1;
    nextPoll = count;
  }

  /** Adds this thread's latest nodes to the search's total. */
  public void report() {
    control.addNodes(count - reported);
    reported = count;
  }

  private boolean poll() {
    report();
    if (isMain && !control.isStopped()) {
      watchLimits();
    }
    spent = control.isStopped() || count >= control.limits.nodes;
    nextPoll = spent ? count : Math.min(count + nodesPerPoll, control.limits.nodes);
    return spent;
  }

  private void watchLimits() {
    long now = control.elapsedNanos();
    if (now >= deadline
        || control.limits.stop.getAsBoolean()
        || Thread.currentThread().isInterrupted()) {
      control.stop();
    }
    // The interval grows by one node at a time, because a few quick nodes prove little.
    long affordable = nodesPerPoll * NANOS_PER_POLL / Math.max(1, now - lastPollNanos);
    int longest = Math.min(nodesPerPoll + 1, MAX_NODES_PER_POLL);
    nodesPerPoll = (int) Math.max(1, Math.min(affordable, longest));
    lastPollNanos = now;
  }
}
