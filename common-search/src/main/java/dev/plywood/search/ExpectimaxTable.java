package dev.plywood.search;

/**
 * The transposition table of one {@link DeepeningExpectimax} search. Its values are exact and
 * fractional. It starts small, so that a short search is cheap, and grows to 36 MB.
 *
 * <p>An entry serves only at the ply where it was made. A win's score depends on its ply, and once
 * wins and losses have been averaged there is no moving the result to another.
 */
final class ExpectimaxTable {
  /** In place of a horizon: every line below reached the end, so the value holds at any depth. */
  static final int SOLVED = Search.MAX_DEPTH + 1;

  private static final int EMPTY = 0;
  private static final int FIRST_SLOTS = 1 << 10;
  private static final int MAX_SLOTS = 1 << 21;

  private long[] hashes = new long[FIRST_SLOTS];
  private double[] values = new double[FIRST_SLOTS];
  private short[] horizons = new short[FIRST_SLOTS];
  private int filled;

  static long hash(long key, int ply) {
    return TranspositionTable.hash(TranspositionTable.hash(key) + ply);
  }

  /** Whether there is a value for a search that stops at this horizon. */
  boolean holds(long hash, int horizon) {
    return hashes[slot(hash)] == hash && horizons[slot(hash)] >= horizon;
  }

  boolean isSolved(long hash) {
    return horizons[slot(hash)] == SOLVED;
  }

  double value(long hash) {
    return values[slot(hash)];
  }

  /** Stores a value over whatever was in its slot. */
  void store(long hash, double value, int horizon) {
    if (filled > hashes.length / 8 && hashes.length < MAX_SLOTS) {
      grow();
    }
    int slot = slot(hash);
    filled += horizons[slot] == EMPTY ? 1 : 0;
    hashes[slot] = hash;
    values[slot] = value;
    horizons[slot] = (short) horizon;
  }

  private void grow() {
    long[] oldHashes = hashes;
    double[] oldValues = values;
    short[] oldHorizons = horizons;
    hashes = new long[2 * oldHashes.length];
    values = new double[hashes.length];
    horizons = new short[hashes.length];
    filled = 0;
    for (int i = 0; i < oldHashes.length; i++) {
      if (oldHorizons[i] != EMPTY) {
        store(oldHashes[i], oldValues[i], oldHorizons[i]);
      }
    }
  }

  private int slot(long hash) {
    return (int) hash & (hashes.length - 1);
  }
}
