package dev.plywood.search;

import java.util.Arrays;

/**
 * Learns during a search which moves cause cut-offs, betting that they will again. A quiet move is
 * judged in general, as an answer to the last move, and as a follow-up to the one before that.
 */
final class History {
  private static final int LIMIT = 1 << 14;
  private static final int GENERAL_MASK = (1 << 16) - 1;
  private static final int CONTINUATION_MASK = (1 << 20) - 1;
  private static final int MAX_BONUS = 1600;
  private static final int BONUS_PER_PLY = 200;

  private final short[] general = new short[GENERAL_MASK + 1];
  private final short[] continuation = new short[CONTINUATION_MASK + 1];

  void clear() {
    Arrays.fill(general, (short) 0);
    Arrays.fill(continuation, (short) 0);
  }

  /** Where the records of moves played {@code pliesBack} after a move with this key begin. */
  static int context(int key, int pliesBack) {
    return ((2 * key + pliesBack) * 0x9E3779B1) >>> 12;
  }

  int of(int key, boolean quiet, int answer, int followUp) {
    if (key < 0) {
      return 0;
    }
    int record = general[key & GENERAL_MASK];
    if (quiet) {
      record += continuation[(answer + key) & CONTINUATION_MASK];
      record += continuation[(followUp + key) & CONTINUATION_MASK];
    }
    return record;
  }

  /** How much a cut-off counts. Deeper ones saved more work. */
  static int bonus(int depth) {
    return Math.min(MAX_BONUS, BONUS_PER_PLY * depth - BONUS_PER_PLY / 2);
  }

  void add(int key, boolean quiet, int answer, int followUp, int bonus) {
    if (key < 0) {
      return;
    }
    nudge(general, key & GENERAL_MASK, bonus, LIMIT);
    if (quiet) {
      nudge(continuation, (answer + key) & CONTINUATION_MASK, bonus, LIMIT);
      nudge(continuation, (followUp + key) & CONTINUATION_MASK, bonus, LIMIT);
    }
  }

  /** The same for evidence that says nothing about the moves before. */
  void addInGeneral(int key, int bonus) {
    add(key, false, 0, 0, bonus);
  }

  /** Moves a record part of the way to its limit, so that old evidence fades. */
  static void nudge(short[] records, int index, int bonus, int limit) {
    records[index] = (short) (records[index] + bonus - records[index] * Math.abs(bonus) / limit);
  }
}
