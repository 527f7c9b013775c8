package dev.plywood.search.weights;

import java.util.Arrays;

/**
 * Packs four 16-bit weights into a {@code long}, so that even plain Java adds and rectifies four at
 * a time. A negative weight borrows from its neighbour, so every sum includes one bias, which pays
 * that back. The bias is a lane's top bit, which is then set unless the lane is below 0.
 */
public final class PackedRows {
  /** How many weights share a {@code long}. */
  public static final int LANES = 4;

  /** A row has a multiple of this many lanes. */
  public static final int STEP = 32;

  /** The top bit of each lane. */
  static final long SIGNS = 0x8000_8000_8000_8000L;

  private PackedRows() {}

  /** Packs weights, whose sums must stay within 16 bits. */
  public static long[] pack(int[] weights) {
    long[] packed = new long[weights.length / LANES];
    for (int i = 0; i < weights.length; i++) {
      packed[i / LANES] += (long) weights[i] << (Short.SIZE * (i % LANES));
    }
    return packed;
  }

  /** Adds the bias to each row from the one that begins at {@code start}. */
  public static void addBias(long[] table, int start) {
    for (int i = start; i < table.length; i++) {
      table[i] += SIGNS;
    }
  }

  /** Where a row starts in a packed table whose rows have this many lanes. */
  public static int start(int row, int lanes) {
    return row * (lanes / LANES);
  }

  /** Sets each lane of an accumulator to zero, with the bias. */
  public static void clear(long[] accumulator) {
    Arrays.fill(accumulator, SIGNS);
  }

  /** One of four plain lanes, which have no bias. */
  public static int lane(long lanes, int index) {
    return (short) (lanes >> (Short.SIZE * index));
  }

  /** Turns the sum of a group into plain lanes, with zeros for those that were negative. */
  static long rectify(long sum) {
    long positive = sum & SIGNS;
    return sum & (positive - (positive >>> 15));
  }

  /** Holds each lane of an accumulator between 0 and 255, and gives that in the lane's low byte. */
  static long clip(long sum) {
    long lanes = rectify(sum);
    // Only a lane of 256 or more carries into its top bit.
    long large = (lanes + 0x7F00_7F00_7F00_7F00L) & SIGNS;
    return lanes | (large - (large >>> 15));
  }
}
