package dev.plywood.search.support;

import dev.plywood.search.tournament.TranspositionTable;

/**
 * The transposition table of one {@link DeepeningExpectimax} search. Its values are exact and
 * fractional. It starts small, so that a short search is cheap, and grows to 36 MB.
 */
final class ExpectimaxTable {
  private static final int FIRST_SLOTS = 1 << 10;
  private static final int MAX_SLOTS = 1 << 21;

  /** A new value overwrites the one in its slot, so the table grows while most slots are free. */
  private static final int SLOTS_PER_VALUE = 8;

  private static final long EMPTY = 0;

  private long[] hashes = new long[FIRST_SLOTS];
  private double[] values = new double[FIRST_SLOTS];
  private boolean[] solved = new boolean[FIRST_SLOTS];
  private int stores;

  /** Identifies a position that is searched {@code depth} plies deep, at this ply. */
  static long hash(long key, int depth, int ply) {
    return TranspositionTable.hash(TranspositionTable.hash(key) + ((long) ply << 32 | depth));
  }

  boolean holds(long hash) {
    return hashes[slot(hash)] == hash && hash != EMPTY;
  }

  double value(long hash) {
    return values[slot(hash)];
  }

  /** Whether every line behind the value reached the end of the game. */
  boolean isSolved(long hash) {
    return solved[slot(hash)];
  }

  void store(long hash, double value, boolean isSolved) {
    if (hashes.length < MAX_SLOTS && ++stores > hashes.length / SLOTS_PER_VALUE) {
      grow();
    }
    put(hash, value, isSolved);
  }

  private void grow() {
    long[] oldHashes = hashes;
    double[] oldValues = values;
    boolean[] oldSolved = solved;
    hashes = new long[2 * oldHashes.length];
    values = new double[hashes.length];
    solved = new boolean[hashes.length];
    for (int i = 0; i < oldHashes.length; i++) {
      if (oldHashes[i] != EMPTY) {
        put(oldHashes[i], oldValues[i], oldSolved[i]);
      }
    }
  }

  private void put(long hash, double value, boolean isSolved) {
    int slot = slot(hash);
    hashes[slot] = hash;
    values[slot] = value;
    solved[slot] = isSolved;
  }

  private int slot(long hash) {
    return (int) hash & (hashes.length - 1);
  }
}
