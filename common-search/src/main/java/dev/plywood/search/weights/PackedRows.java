package dev.plywood.search.weights;

/**
 * Packs four 16-bit weights into a {@code long}, so that even plain Java adds and rectifies four at
 * a time. Each is stored with a bias, which keeps a negative one from borrowing from its neighbour.
 */
public final class PackedRows {
  /** How many weights share a {@code long}. */
  public static final int LANES = 4;

  /** A row has a multiple of this many lanes. */
  public static final int STEP = 32;

  /** The top bit of each lane. */
  static final long SIGNS = 0x8000_8000_8000_8000L;

  /**
   * The biases of a group add up to a lane's top bit, which is then set unless the sum is below 0.
   */
  private static final int BIAS = 0x8000 / Kernels.GROUP;

  private PackedRows() {}

  /** Packs weights, each less than 8,192 in size. */
  public static long[] pack(int[] weights) {
    long[] packed = new long[weights.length / LANES];
    for (int i = 0; i < weights.length; i++) {
      packed[i / LANES] |= (long) (weights[i] + BIAS) << (Short.SIZE * (i % LANES));
    }
    return packed;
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
}
