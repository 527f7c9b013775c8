package dev.plywood.gobang.engine;

import dev.plywood.gobang.rules.Board;

/**
 * For every point, a tally of each colour's stones that are within three steps but on none of its
 * lines. Its {@linkplain Window windows} miss these, yet they tell whether an attack that starts
 * there will find support or be hemmed in. A stone a knight's move away counts twice.
 */
public final class Surroundings {
  /** How many points surround one. */
  static final int SIZE = 24;

  /** What to add to a point to get each of those. */
  static final int[] OFFSETS = new int[SIZE];

  private static final int REACH = 3;

  /** A tally has two digits in this base: light's count, and then dark's. */
  private static final int BASE = 16;

  /** Every tally is below this. */
  public static final int TALLIES = BASE * BASE;

  /** A sum is a tally in a base so large that no count has to be cut off. */
  private static final int SUM_BASE = 33;

  /** For each colour and surrounding point, what a stone there adds to a sum. */
  private static final int[][] WORTH = new int[2][SIZE];

  private static final char[] TALLY_OF_SUM = new char[SUM_BASE * SUM_BASE];

  static {
    int count = 0;
    for (int rows = -REACH; rows <= REACH; rows++) {
      for (int columns = -REACH; columns <= REACH; columns++) {
        if (rows != 0 && columns != 0 && Math.abs(rows) != Math.abs(columns)) {
          WORTH[Board.DARK][count] = Math.abs(rows * columns) == 2 ? 2 : 1;
          WORTH[Board.LIGHT][count] = WORTH[Board.DARK][count] * SUM_BASE;
          OFFSETS[count++] = rows * Board.STRIDE + columns;
        }
      }
    }
    for (int sum = 0; sum < TALLY_OF_SUM.length; sum++) {
      TALLY_OF_SUM[sum] =
          (char) (Math.min(sum / SUM_BASE, BASE - 1) * BASE + Math.min(sum % SUM_BASE, BASE - 1));
    }
  }

  private final int[] sums = new int[Board.POINTS];

  Surroundings() {}

  /** One colour's count in a tally. */
  public static int count(int tally, int colour) {
    return colour == Board.DARK ? tally % BASE : tally / BASE;
  }

  /** What a tally becomes when dark and light change places. */
  static int swapColours(int tally) {
    return tally % BASE * BASE + tally / BASE;
  }

  int tally(int point) {
    return TALLY_OF_SUM[sums[point]];
  }

  /**
   * The tally that the point at one of the {@link #OFFSETS} from a stone had without that stone.
   */
  int tallyWithout(int stone, int colour, int index) {
    return TALLY_OF_SUM[sums[stone + OFFSETS[index]] - WORTH[colour][index]];
  }

  void place(int point, int colour) {
    for (int i = 0; i < SIZE; i++) {
      sums[point + OFFSETS[i]] += WORTH[colour][i];
    }
  }

  void remove(int point, int colour) {
    for (int i = 0; i < SIZE; i++) {
      sums[point + OFFSETS[i]] -= WORTH[colour][i];
    }
  }
}
