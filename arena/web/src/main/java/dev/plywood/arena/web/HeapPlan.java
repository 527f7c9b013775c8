package dev.plywood.arena.web;

import com.google.common.primitives.Longs;

/**
 * How the server shares out its heap. Engines get half. The rest is for the games' weights, trees,
 * files that are being read, and the collector.
 *
 * @param tableMegabytes the size of each engine's transposition table
 * @param searches how many searches may run at once, each with an engine
 * @param idleEngines how many more engines are kept for their games' next moves
 */
record HeapPlan(int tableMegabytes, int searches, int idleEngines) {
  private static final int MAX_TABLE_MEGABYTES = 32;
  private static final int MAX_SEARCHES = 4;
  private static final int MAX_IDLE_ENGINES = 8;

  /** The most that an engine needs besides its table. */
  private static final int OVERHEAD_MEGABYTES = 13;

  /** The plan for this JVM. */
  static HeapPlan current() {
    return of(Runtime.getRuntime().maxMemory() / Call.MEGABYTE);
  }

  static HeapPlan of(long heapMegabytes) {
    // The JVM reports a little less than -Xmx, so this is a 32nd of a heap that is a power of two.
    long table =
        Long.highestOneBit(Longs.constrainToRange(heapMegabytes / 24, 1, MAX_TABLE_MEGABYTES));
    long engines = heapMegabytes / 2 / (table + OVERHEAD_MEGABYTES);
    long searches = Longs.constrainToRange(engines / 2, 1, MAX_SEARCHES);
    long idle = Longs.constrainToRange(engines - searches, 1, MAX_IDLE_ENGINES);
    return new HeapPlan((int) table, (int) searches, (int) idle);
  }
}
