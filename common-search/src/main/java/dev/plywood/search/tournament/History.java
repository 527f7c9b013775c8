package dev.plywood.search.tournament;

import java.util.Arrays;

/**
 * The history heuristic: counts how often each move causes a cut-off, betting that it will again.
 * Every move has a record in the main history. A quiet move has two more, in the continuation
 * history: as a counter-move to the last move, and as a follow-up to the one before that.
 */
final class History {
  private static final int LIMIT = 1 << 14;
  private static final int MAIN_MASK = (1 << 16) - 1;
  private static final int CONTINUATION_MASK = (1 << 20) - 1;
  private static final int MAX_BONUS = 1600;
  private static final int BONUS_PER_PLY = 200;
  private static final int WIDE_BONUS_PER_PLY = 330;

  private final short[] main = new short[MAIN_MASK + 1];
  private final short[] continuation = new short[CONTINUATION_MASK + 1];

  void clear() {
    Arrays.fill(main, (short) 0);
    Arrays.fill(continuation, (short) 0);
  }

  /** Where the records of moves played {@code pliesBack} after a move with this key begin. */
  static int context(int key, int pliesBack) {
    return ((2 * key + pliesBack) * 0x9E3779B1) >>> 12;
  }

  /** The sum of a move's records, given the {@link #context}s of the two moves before it. */
  int of(int key, boolean quiet, int counterContext, int followUpContext) {
    if (key < 0) {
      return 0;
    }
    int record = main[key & MAIN_MASK];
    if (quiet) {
      record += continuation[(counterContext + key) & CONTINUATION_MASK];
      record += continuation[(followUpContext + key) & CONTINUATION_MASK];
    }
    return record;
  }

  /** How much a cut-off counts. Deeper ones saved more work. */
  static int bonus(int depth, boolean wide) {
    int perPly = wide ? WIDE_BONUS_PER_PLY : BONUS_PER_PLY;
    return Math.min(MAX_BONUS, perPly * depth - perPly / 2);
  }

  void add(int key, boolean quiet, int counterContext, int followUpContext, int bonus) {
    if (key < 0) {
      return;
    }
    nudge(main, key & MAIN_MASK, bonus, LIMIT);
    if (quiet) {
      nudge(continuation, (counterContext + key) & CONTINUATION_MASK, bonus, LIMIT);
      nudge(continuation, (followUpContext + key) & CONTINUATION_MASK, bonus, LIMIT);
    }
  }

  /** Updates the main history alone, for evidence that says nothing about the moves before. */
  void addToMain(int key, int bonus) {
    add(key, false, 0, 0, bonus);
  }

  /** History gravity: moves a record part of the way to its limit, so that old evidence fades. */
  static void nudge(short[] records, int index, int bonus, int limit) {
    records[index] = (short) (records[index] + bonus - records[index] * Math.abs(bonus) / limit);
  }
}
