package dev.plywood.schmess.engine;

import dev.plywood.search.weights.Kernels;
import dev.plywood.search.weights.PackedRows;
import dev.plywood.search.weights.WeightText;
import java.util.Arrays;
import java.util.Map;

/**
 * The weights of an efficiently updatable neural network (NNUE), whose score is added to that of
 * the {@link Terms}. Each of the {@link NetworkInputs} has a row. The rows of a position are added
 * up once from each side's viewpoint, and the two sums are clipped, squared and weighed, the
 * mover's first. Those last weights depend on how many pieces are left.
 */
public final class Network {
  /** The array with a row for each input. */
  public static final String ROWS = "network.rows";

  /** The array with two rows for each bucket: for the mover's sums, and for the opponent's. */
  public static final String OUTPUTS = "network.outputs";

  /** The array with each bucket's bias, in hundredths of a pawn. */
  public static final String BIASES = "network.biases";

  public static final int BUCKETS = 8;

  /** An input's weight of 1.0. */
  public static final int ROW_UNIT = Kernels.CEILING;

  /** Keeps the sum of 32 rows within 16 bits. */
  public static final int MAX_ROW_WEIGHT = Short.MAX_VALUE / 32;

  /** An output weight of 1.0. */
  public static final int OUTPUT_UNIT = 64;

  /** The score of an output of 1.0, at which the odds of winning are e to 1. */
  public static final int SCORE_UNIT = 180;

  private static final int DOT_UNIT = ROW_UNIT * ROW_UNIT / 256 * OUTPUT_UNIT;

  final int width;

  /** The inputs' rows, and then one of zeros for no input. */
  final long[] rows;

  private final short[] outputs;
  private final int[] biases;

  /** Throws {@link IllegalArgumentException} if the arrays do not make a network. */
  Network(Map<String, int[]> arrays) {
    width = width(arrays);
    if (width == 0 || width % Kernels.ACCUMULATOR_STEP != 0) {
      throw new IllegalArgumentException(
          "a network's width must be a multiple of " + Kernels.ACCUMULATOR_STEP + ", not " + width);
    }
    int[] table = WeightText.array(arrays, ROWS, NetworkInputs.COUNT * width, MAX_ROW_WEIGHT);
    rows = PackedRows.pack(Arrays.copyOf(table, table.length + width));
    int[] weights = WeightText.array(arrays, OUTPUTS, 2 * BUCKETS * width, Kernels.MAX_FACTOR);
    outputs = new short[weights.length];
    for (int i = 0; i < weights.length; i++) {
      outputs[i] = (short) weights[i];
    }
    biases = WeightText.array(arrays, BIASES, BUCKETS);
  }

  /** How many numbers each row of these arrays has: 0 if they hold no network. */
  public static int width(Map<String, int[]> arrays) {
    return arrays.getOrDefault(ROWS, new int[0]).length / NetworkInputs.COUNT;
  }

  /** Which output weights judge a position with this many pieces. */
  public static int bucket(int pieces) {
    return (pieces - 1) * BUCKETS / 32;
  }

  /** What the mover's score gains, from both sides' sums. */
  int score(long[] mover, long[] opponent, int pieces) {
    int bucket = bucket(pieces);
    long dot =
        (long) Kernels.fastest().squaredDot(mover, outputs, 2 * bucket * width)
            + Kernels.fastest().squaredDot(opponent, outputs, (2 * bucket + 1) * width);
    return biases[bucket] + (int) (dot * SCORE_UNIT / DOT_UNIT);
  }
}
