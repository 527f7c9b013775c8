package dev.plywood.schmess.engine;

/**
 * One side's {@link Terms}, weighed and added up in eight ways at once: an opening score, an ending
 * score, and three pairs of a pressure and a weakness. Each sum has a lane of 16 bits in one of two
 * {@code long}s, so two additions serve them all.
 */
class TermSums {
  /** The phase of the usual set-up. It falls to 0 as the pieces come off. */
  static final int OPENING = 24;

  private static final int LANE_BITS = 16;

  /**
   * A negative lane borrows 1 from the lane above it. Adding this makes all four positive, which
   * undoes that.
   */
  private static final long MIDDLES = 0x8000_8000_8000_8000L;

  private final long[] weights;
  private long low;
  private long high;

  TermSums(long[] weights) {
    this.weights = weights;
  }

  /** Sets one lane of a term's weights, which must still be zero. */
  static void weigh(long[] weights, int term, int lane, int weight) {
    weights[2 * term + lane / 4] += (long) weight << (LANE_BITS * (lane % 4));
  }

  void clear() {
    low = 0;
    high = 0;
  }

  /** Counts a term this many times. The trainer's {@link Trace} listens in here. */
  void add(int term, int count) {
    // The length is a power of two, and the mask tells the compiler to leave out bounds checks.
    int mask = weights.length - 1;
    low += weights[2 * term & mask] * count;
    high += weights[(2 * term + 1) & mask] * count;
  }

  /** Puts the sums aside, in two slots. */
  void save(long[] slots, int slot) {
    slots[slot] = low;
    slots[slot + 1] = high;
  }

  void restore(long[] slots, int slot) {
    low = slots[slot];
    high = slots[slot + 1];
  }

  /** The opening and ending scores, blended by phase, less those of the other side. */
  int lead(TermSums other, int phase) {
    int opening = lane(0) - other.lane(0);
    int ending = lane(1) - other.lane(1);
    return (opening * phase + ending * (OPENING - phase)) / OPENING;
  }

  /**
   * Each of this side's pressures, times the other's weakness of the same pair. A sum alone cannot
   * say that attackers count for more when the king is bare, or a pawn for less when few are left.
   */
  int interplay(TermSums other) {
    long sum = pair(2, other) + pair(4, other) + pair(6, other);
    return (int) (sum / Weights.PRODUCTS_PER_POINT);
  }

  private long pair(int pressure, TermSums other) {
    return (long) lane(pressure) * other.lane(pressure + 1);
  }

  private int lane(int lane) {
    long lanes = ((lane < 4 ? low : high) + MIDDLES) ^ MIDDLES;
    return (short) (lanes >> (LANE_BITS * (lane % 4)));
  }
}
