package dev.plywood.gobang.engine;

import dev.plywood.gobang.rules.Board;
import dev.plywood.search.weights.Kernels;
import dev.plywood.search.weights.PackedRows;
import dev.plywood.search.weights.WeightText;
import java.util.Arrays;
import java.util.Map;

/**
 * The neural network that scores positions and ranks moves.
 *
 * <ol>
 *   <li>Each {@linkplain WindowKind kind of window} has a row of numbers, one for each channel, and
 *       so has each tally of {@link Surroundings}. An empty point adds up the rows of its four
 *       windows and its tally, and drops what is negative, which lets it notice lines that cross
 *       there. It does so once from each colour's viewpoint.
 *   <li>The points that see any stone are pooled by summing. So one network serves every board
 *       size, and a move changes only 57 terms of the sum.
 *   <li>A hidden layer weighs the mover's pool against the opponent's. Its weights depend on the
 *       {@linkplain SearchBoard#situation situation}.
 *   <li>The value head turns the hidden units into a score. The policy head turns them into weights
 *       for a point's first channels, and so says what kind of point is worth playing now.
 * </ol>
 */
public final class Network {
  /** The array with a row for each kind of window, as dark sees it. */
  public static final String WINDOWS = "value.windows";

  /** The same for each tally of {@link Surroundings}. */
  public static final String SURROUNDINGS = "value.surroundings";

  /** For each hidden unit: its weights for the mover's pool, for the opponent's, and its bias. */
  public static final String HIDDEN = "value.hidden";

  /** For each situation but the calm one: what it adds to each number of {@link #HIDDEN}. */
  public static final String SITUATIONS = "value.situations";

  /** A weight for each hidden unit, and a bias. */
  public static final String OUTPUT = "value.output";

  /** A row of {@link #POLICY_LANES} weights for each hidden unit, and a row of biases. */
  public static final String POLICY = "policy.output";

  /** Channels, and hidden units, come in blocks of this many. */
  public static final int BLOCK = PackedRows.STEP / 2;

  /** The policy head reads the first block of channels, from both viewpoints. */
  public static final int POLICY_LANES = 2 * BLOCK;

  /** A window's weight of 1.0. */
  public static final int WINDOW_UNIT = 128;

  /**
   * Keeps the change that one move makes to a pool within 16 bits, unless nearly all of a channel's
   * weights are at this limit.
   */
  public static final int MAX_WINDOW_WEIGHT = 248;

  /** A pool is divided by this before the hidden layer, to bring it near 1. */
  public static final int POOL_DIVISOR = 16;

  /** A later layer's weight of 1.0. */
  public static final int LAYER_UNIT = 4096;

  /** The score at which the odds of winning are e to 1. */
  public static final int SCORE_UNIT = 200;

  /** An extra kind of window, whose row is so negative that the point adds nothing. */
  public static final int OFF = WindowKind.COUNT;

  /** The tallies' rows follow those of the windows, from this one. */
  public static final int FIRST_TALLY = OFF + 1;

  /** How many rows there are. */
  public static final int ROWS = FIRST_TALLY + Surroundings.TALLIES;

  private static final int MAX_SCORE = 20 * SCORE_UNIT;

  /** How many numbers a point has: each channel from both viewpoints. */
  final int lanes;

  final int units;

  /** By kind of window, and then by tally: its lanes, with dark's viewpoint first. */
  final long[] rows;

  /** By situation and mover: a row for each lane of the pool. */
  private final float[][][] hidden;

  /** By situation. */
  private final float[][] hiddenBiases;

  /** By mover: a row for each hidden unit. */
  private final float[][] policy;

  private final float[][] policyBiases = new float[2][POLICY_LANES];
  private final float[] output;

  /** Throws {@link IllegalArgumentException} if the arrays do not make a network. */
  Network(Map<String, int[]> arrays) {
    int width = width(arrays);
    lanes = 2 * width;
    units = units(arrays);
    rows = pack(firstLayer(arrays, width));
    hidden = new float[SearchBoard.SITUATIONS][2][lanes * units];
    policy = new float[2][units * POLICY_LANES];
    hiddenBiases = new float[SearchBoard.SITUATIONS][units];
    output = new float[units + 1];
    int[] calm = WeightText.array(arrays, HIDDEN, units * (lanes + 1));
    int[] added = WeightText.array(arrays, SITUATIONS, (SearchBoard.SITUATIONS - 1) * calm.length);
    for (int situation = 0; situation < SearchBoard.SITUATIONS; situation++) {
      int[] weights = calm.clone();
      for (int i = 0; situation > 0 && i < weights.length; i++) {
        weights[i] += added[(situation - 1) * calm.length + i];
      }
      readHidden(situation, weights);
    }
    readPolicy(WeightText.array(arrays, POLICY, (units + 1) * POLICY_LANES));
    int[] outputs = WeightText.array(arrays, OUTPUT, units + 1);
    for (int unit = 0; unit <= units; unit++) {
      output[unit] = outputs[unit] / (float) LAYER_UNIT;
    }
  }

  /** How many channels the network in these arrays has. */
  public static int width(Map<String, int[]> arrays) {
    return wholeBlocks(arrays.getOrDefault(WINDOWS, new int[0]).length / WindowKind.COUNT);
  }

  /** How many hidden units it has. */
  public static int units(Map<String, int[]> arrays) {
    return wholeBlocks(arrays.getOrDefault(OUTPUT, new int[0]).length);
  }

  private static int wholeBlocks(int count) {
    return Math.max(1, count / BLOCK) * BLOCK;
  }

  /** Where a channel lies among a point's lanes, from the first viewpoint (0) or the second. */
  public static int lane(int channel, int viewpoint) {
    return (2 * (channel / BLOCK) + viewpoint) * BLOCK + channel % BLOCK;
  }

  /**
   * All {@link #ROWS} rows as dark sees them, end to end. That of {@link #OFF} is left as zeros.
   */
  public static int[] firstLayer(Map<String, int[]> arrays, int width) {
    int[] windows = WeightText.array(arrays, WINDOWS, WindowKind.COUNT * width, MAX_WINDOW_WEIGHT);
    int[] surroundings =
        WeightText.array(arrays, SURROUNDINGS, Surroundings.TALLIES * width, MAX_WINDOW_WEIGHT);
    int[] layer = Arrays.copyOf(windows, ROWS * width);
    System.arraycopy(surroundings, 0, layer, FIRST_TALLY * width, surroundings.length);
    return layer;
  }

  /** The row that takes this one's place when dark and light change places. */
  public static int swapColours(int row) {
    if (row >= FIRST_TALLY) {
      return FIRST_TALLY + Surroundings.swapColours(row - FIRST_TALLY);
    }
    return row == OFF ? OFF : WindowKind.swapColours(row);
  }

  private long[] pack(int[] layer) {
    int width = lanes / 2;
    int[] table = new int[ROWS * lanes];
    for (int row = 0; row < ROWS; row++) {
      for (int channel = 0; channel < width; channel += BLOCK) {
        int from = row * width + channel;
        System.arraycopy(layer, from, table, row * lanes + lane(channel, Board.DARK), BLOCK);
        System.arraycopy(
            layer, from, table, swapColours(row) * lanes + lane(channel, Board.LIGHT), BLOCK);
      }
    }
    Arrays.fill(table, OFF * lanes, (OFF + 1) * lanes, -Kernels.GROUP * MAX_WINDOW_WEIGHT);
    long[] packed = PackedRows.pack(table);
    // Each point has one tally, so its sum gets the bias once.
    PackedRows.addBias(packed, tallyRow(0));
    return packed;
  }

  private void readHidden(int situation, int[] weights) {
    int width = lanes / 2;
    float scale = 1f / LAYER_UNIT / WINDOW_UNIT / POOL_DIVISOR;
    for (int unit = 0; unit < units; unit++) {
      for (int i = 0; i < lanes; i++) {
        for (int mover = Board.DARK; mover <= Board.LIGHT; mover++) {
          hidden[situation][mover][lane(i % width, i / width ^ mover) * units + unit] =
              weights[unit * (lanes + 1) + i] * scale;
        }
      }
      hiddenBiases[situation][unit] = weights[unit * (lanes + 1) + lanes] / (float) LAYER_UNIT;
    }
  }

  /** Scales the weights so that a dot product comes out in the {@link MoveModel}'s unit. */
  private void readPolicy(int[] weights) {
    float scale = (MoveModel.UNIT << Kernels.DROPPED_BITS) / (float) (LAYER_UNIT * WINDOW_UNIT);
    for (int mover = Board.DARK; mover <= Board.LIGHT; mover++) {
      for (int i = 0; i < policy[mover].length; i++) {
        policy[mover][i ^ mover * BLOCK] = weights[i] * scale;
      }
      for (int i = 0; i < POLICY_LANES; i++) {
        policyBiases[mover][i ^ mover * BLOCK] = weights[units * POLICY_LANES + i] * scale;
      }
    }
  }

  /** Where the row of a kind of window starts. */
  int row(int kind) {
    return PackedRows.start(kind, lanes);
  }

  /** Where the row of a tally starts. */
  int tallyRow(int tally) {
    return row(FIRST_TALLY + tally);
  }

  /** Works out the hidden units from a pool. */
  void activate(float[] pool, int situation, int mover, float[] out) {
    System.arraycopy(hiddenBiases[situation], 0, out, 0, units);
    Kernels.fastest().addProduct(pool, hidden[situation][mover], out);
    for (int unit = 0; unit < units; unit++) {
      out[unit] = (out[unit] + Math.abs(out[unit])) * 0.5f;
    }
  }

  /** The value head: the mover's score. */
  int score(float[] activations) {
    // Two sums, so that each addition need not wait for the one before.
    float even = output[units];
    float odd = 0;
    for (int unit = 0; unit < units; unit += 2) {
      even += activations[unit] * output[unit];
      odd += activations[unit + 1] * output[unit + 1];
    }
    return Math.max(-MAX_SCORE, Math.min(MAX_SCORE, (int) ((even + odd) * SCORE_UNIT)));
  }

  /** The policy head: writes the weight of each of a point's first lanes. */
  void weighLanes(float[] activations, int mover, float[] out) {
    System.arraycopy(policyBiases[mover], 0, out, 0, POLICY_LANES);
    Kernels.fastest().addProduct(activations, policy[mover], out);
  }
}
