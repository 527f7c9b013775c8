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
 *   <li>Each {@linkplain WindowKind kind of window} has a row of numbers, one for each channel. An
 *       empty point adds up the rows of its four windows and drops what is negative, which lets it
 *       notice lines that cross there. It does so once from each colour's viewpoint.
 *   <li>The points that see any stone are pooled by summing. So one network serves every board
 *       size, and a move changes only 33 terms of the sum.
 *   <li>A hidden layer weighs the mover's pool against the opponent's.
 *   <li>The value head turns the hidden units into a score. The policy head turns them into weights
 *       for a point's first channels, and so says what kind of point is worth playing now.
 * </ol>
 */
public final class Network {
  /** The array with a row for each kind of window, as dark sees it. */
  public static final String WINDOWS = "value.windows";

  /** For each hidden unit: its weights for the mover's pool, for the opponent's, and its bias. */
  public static final String HIDDEN = "value.hidden";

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

  /** Keeps the change that one move makes to a pool within 16 bits: 33 points of four windows. */
  public static final int MAX_WINDOW_WEIGHT = Short.MAX_VALUE / (33 * Board.DIRECTIONS);

  /** A pool is divided by this before the hidden layer, to bring it near 1. */
  public static final int POOL_DIVISOR = 16;

  /** A later layer's weight of 1.0. */
  public static final int LAYER_UNIT = 4096;

  /** The score at which the odds of winning are e to 1. */
  public static final int SCORE_UNIT = 200;

  /** An extra kind of window, whose row is so negative that the point adds nothing. */
  public static final int OFF = WindowKind.COUNT;

  private static final int MAX_SCORE = 20 * SCORE_UNIT;

  /** How many numbers a point has: each channel from both viewpoints. */
  final int lanes;

  final int units;

  /** By kind of window: its lanes, with dark's viewpoint first. */
  final long[] rows;

  // By mover: a row for each lane of the pool, and a row for each hidden unit.
  private final float[][] hidden;
  private final float[][] policy;

  private final float[] hiddenBiases;
  private final float[][] policyBiases = new float[2][POLICY_LANES];
  private final float[] output;

  /** Throws {@link IllegalArgumentException} if the arrays do not make a network. */
  Network(Map<String, int[]> arrays) {
    int width = width(arrays);
    lanes = 2 * width;
    units = units(arrays);
    rows = pack(WeightText.array(arrays, WINDOWS, WindowKind.COUNT * width, MAX_WINDOW_WEIGHT));
    hidden = new float[2][lanes * units];
    policy = new float[2][units * POLICY_LANES];
    hiddenBiases = new float[units];
    output = new float[units + 1];
    readHidden(WeightText.array(arrays, HIDDEN, units * (lanes + 1)));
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

  private long[] pack(int[] windows) {
    int width = lanes / 2;
    int[] table = new int[(OFF + 1) * lanes];
    for (int channel = 0; channel < width; channel++) {
      for (int kind = 0; kind < WindowKind.COUNT; kind++) {
        int weight = windows[kind * width + channel];
        table[kind * lanes + lane(channel, Board.DARK)] = weight;
        table[WindowKind.swapColours(kind) * lanes + lane(channel, Board.LIGHT)] = weight;
      }
    }
    Arrays.fill(table, OFF * lanes, table.length, -Board.DIRECTIONS * MAX_WINDOW_WEIGHT);
    return PackedRows.pack(table);
  }

  private void readHidden(int[] weights) {
    int width = lanes / 2;
    float scale = 1f / LAYER_UNIT / WINDOW_UNIT / POOL_DIVISOR;
    for (int unit = 0; unit < units; unit++) {
      for (int i = 0; i < lanes; i++) {
        for (int mover = Board.DARK; mover <= Board.LIGHT; mover++) {
          hidden[mover][lane(i % width, i / width ^ mover) * units + unit] =
              weights[unit * (lanes + 1) + i] * scale;
        }
      }
      hiddenBiases[unit] = weights[unit * (lanes + 1) + lanes] / (float) LAYER_UNIT;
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

  /** Works out the hidden units from a pool. */
  void activate(float[] pool, int mover, float[] out) {
    System.arraycopy(hiddenBiases, 0, out, 0, units);
    Kernels.fastest().addProduct(pool, hidden[mover], out);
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
