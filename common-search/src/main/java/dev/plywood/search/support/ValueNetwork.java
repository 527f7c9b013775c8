package dev.plywood.search.support;

import dev.plywood.search.weights.TrainingKernels;
import dev.plywood.search.weights.WeightText;
import java.util.Arrays;
import java.util.Map;

/**
 * The network that judges positions of any game. Each {@linkplain Features fact} has a row of
 * weights for each side to move. The rows of a position's facts are added up, clipped and squared,
 * and weighed to give the output, to which a multiple of the game's own estimate is added. It never
 * changes.
 */
public final class ValueNetwork {
  /** The name of the array that holds {@link #VERSION}. */
  public static final String FORMAT = "plywood-network";

  public static final int VERSION = 1;

  // The other arrays: the game's name as characters, each fact's code, and the weights.
  public static final String GAME = "game";
  public static final String CODES = "codes";
  public static final String ROWS = "rows";
  public static final String OUTPUTS = "outputs";

  /** Holds 1 if the output is points, or 0 if it is the log-odds of a win; and {@link #spread}. */
  public static final String SCALE = "scale";

  /** What a weight of 1.0 is written as. */
  public static final int UNIT = 1 << 12;

  public static final int WIDTH = 128;

  /** The output weights are followed by the weight of the game's estimate. */
  public static final int OUTPUT_COUNT = WIDTH + 1;

  public final boolean countsPoints;

  /** The usual size of the game's own scores, which is 1.0 to the network. */
  public final int spread;

  private final float[] rows;
  private final float[] outputs;

  /** An open-addressed table of each code, and after it its place in {@link #CODES} from 1. */
  private final int[] places;

  /**
   * A network for the game with this name.
   *
   * @throws IllegalArgumentException if the arrays are another game's, or in another format
   */
  public ValueNetwork(String game, Map<String, int[]> arrays) {
    int[] name = arrays.getOrDefault(GAME, new int[0]);
    if (!Arrays.equals(arrays.get(FORMAT), new int[] {VERSION})) {
      throw new IllegalArgumentException(
          "these are not weights in the format " + FORMAT + " " + VERSION);
    } else if (!Arrays.equals(name, game.codePoints().toArray())) {
      throw new IllegalArgumentException(
          "these weights are for " + new String(name, 0, name.length) + ", and not for " + game);
    }
    int[] codes = arrays.getOrDefault(CODES, new int[0]);
    int[] scale = WeightText.array(arrays, SCALE, 2);
    countsPoints = scale[0] == 1;
    spread = Math.max(1, scale[1]);
    rows = floats(WeightText.array(arrays, ROWS, 2 * (codes.length + 1) * WIDTH));
    outputs = floats(WeightText.array(arrays, OUTPUTS, OUTPUT_COUNT));
    places = new int[16 * Integer.highestOneBit(codes.length + 1)];
    for (int i = 0; i < codes.length; i++) {
      int slot = slot(codes[i]);
      places[slot] = codes[i];
      places[slot + 1] = i + 1;
    }
  }

  /**
   * Lists where the rows of these facts start, after the row that every position has, and counts
   * them.
   */
  public int rowsOf(Features features, int[] starts) {
    int side = features.side;
    int count = 0;
    starts[count++] = side * WIDTH;
    for (int i = 0; i < features.count; i++) {
      int place = places[slot(features.codes[i]) + 1];
      starts[count] = (2 * place + side) * WIDTH;
      count += place == 0 ? 0 : 1;
    }
    return count;
  }

  /**
   * The game's estimate as an input. In log-odds it is bounded, so that it cannot drown the rest.
   */
  public float input(int estimate) {
    float scaled = estimate / (float) spread;
    return countsPoints ? scaled : scaled / (1 + Math.abs(scaled) / 4);
  }

  /** The output for these rows. {@code units} is scratch space of the network's width. */
  public float output(int[] starts, int count, int estimate, float[] units) {
    TrainingKernels.FASTEST.gather(rows, starts, count, units);
    TrainingKernels.FASTEST.clipAndSquare(units, units);
    return TrainingKernels.FASTEST.dot(units, outputs, 0) + outputs[WIDTH] * input(estimate);
  }

  private int slot(int code) {
    int slot = (((code * 0x9E3779B1) >>> 8) << 1) & (places.length - 2);
    while (places[slot + 1] != 0 && places[slot] != code) {
      slot = (slot + 2) & (places.length - 2);
    }
    return slot;
  }

  private static float[] floats(int[] weights) {
    float[] values = new float[weights.length];
    for (int i = 0; i < values.length; i++) {
      values[i] = weights[i] / (float) UNIT;
    }
    return values;
  }
}
