package dev.plywood.search.tournament;

/** Packs what the table remembers of a node into one {@code long}: move, score, depth and bound. */
public final class Entry {
  /** No entry. */
  static final int NONE = 0;

  /** The true score is at most the stored one: every move failed low. */
  public static final int UPPER = 1;

  /** The true score is at least the stored one: a move caused a cut-off. */
  public static final int LOWER = 2;

  static final int EXACT = UPPER | LOWER;

  /** The stored score is a lower bound, and the slot holds an upper one in place of an estimate. */
  static final int RANGE = 0;

  /** The depth of a search that runs to the end of the game. */
  public static final int ENDLESS = 255;

  static final int AGES = 32;

  /** The flag of a node that has been on the principal variation. */
  static final int PRINCIPAL = 1 << 7;

  private static final int FIELD = 0xFFFFFF;

  private Entry() {}

  /** A move too large for its 24 bits is left out. */
  static long of(int move, int score, int depth, int bound, int age) {
    long packedMove = move < FIELD ? move + 1 : 0;
    return (long) score << 40 | packedMove << 16 | (long) depth << 8 | (long) age << 2 | bound;
  }

  static int score(long entry) {
    return (int) (entry >> 40);
  }

  static int move(long entry) {
    return ((int) (entry >>> 16) & FIELD) - 1;
  }

  static int depth(long entry) {
    return (int) (entry >>> 8) & 0xFF;
  }

  static int age(long entry) {
    return (int) (entry >>> 2) & (AGES - 1);
  }

  static int bound(long entry) {
    return (int) entry & EXACT;
  }

  /** What kind of bound a search's result is, given the window it started with. */
  static int boundOf(int score, int alpha, int beta) {
    return score >= beta ? LOWER : score > alpha ? EXACT : UPPER;
  }

  /** Whether a score with this bound answers a search with this window. */
  static boolean settles(int bound, int score, int alpha, int beta) {
    return bound == EXACT
        || (bound == LOWER && score >= beta)
        || (bound == UPPER && score <= alpha);
  }
}
