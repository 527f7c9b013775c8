package dev.plywood.search.tournament;

/**
 * Marks the positions or moves that some thread is inside, so that the others can start on a
 * sibling and find the answer in the table later (the idea of ABDADA). Races only cost some work
 * done twice.
 */
public final class BusyNodes {
  private static final int SHARED_SIZE = 1 << 14;

  private final long[] hashes;

  /** A thread that is alone is never in its own way, so then nothing is kept. */
  public BusyNodes(boolean shared) {
    hashes = new long[shared ? SHARED_SIZE : 0];
  }

  public boolean isShared() {
    return hashes.length > 0;
  }

  public boolean contains(long hash) {
    return hashes.length > 0 && hashes[index(hash)] == hash;
  }

  public void add(long hash) {
    if (hashes.length > 0) {
      hashes[index(hash)] = hash;
    }
  }

  public void remove(long hash) {
    if (contains(hash)) {
      hashes[index(hash)] = 0;
    }
  }

  private static int index(long hash) {
    return (int) hash & (SHARED_SIZE - 1);
  }
}
