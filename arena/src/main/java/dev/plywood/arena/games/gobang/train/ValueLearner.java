package dev.plywood.arena.games.gobang.train;

import static dev.plywood.gobang.engine.ValueNetwork.HIDDEN;
import static dev.plywood.gobang.engine.ValueNetwork.LAYER_UNIT;
import static dev.plywood.gobang.engine.ValueNetwork.MAX_WINDOW_WEIGHT;
import static dev.plywood.gobang.engine.ValueNetwork.POOL;
import static dev.plywood.gobang.engine.ValueNetwork.POOL_DIVISOR;
import static dev.plywood.gobang.engine.ValueNetwork.WIDTH;
import static dev.plywood.gobang.engine.ValueNetwork.WINDOW_UNIT;

import dev.plywood.arena.train.Tensor;
import dev.plywood.gobang.engine.Weights;
import dev.plywood.gobang.engine.Window;
import dev.plywood.gobang.engine.WindowKind;
import dev.plywood.gobang.rules.Board;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;

/** The value network in floating point, with the gradients that train it. */
final class ValueLearner {
  /** A hidden unit's weights: one for each number of the pool, and a bias. */
  private static final int INPUTS = POOL + 1;

  private final WindowTable table;
  private final Tensor hidden = new Tensor(HIDDEN * INPUTS);
  private final Tensor output = new Tensor(HIDDEN + 1);

  /** For each kind of window, the kind that it is with the colours swapped. */
  private final int[] swapped = new int[WindowKind.COUNT];

  // Both viewpoints side by side, rounded as the engine will round them.
  private final float[][] rows = new float[WindowKind.COUNT][POOL];
  private final float[][] gradients = new float[WindowKind.COUNT][POOL];

  /** For each point of the sample, a bit for each of its sums that was positive. */
  private final long[] active = new long[Board.POINTS];

  private final float[] pool = new float[POOL];
  private final float[] poolGradient = new float[POOL];
  private final float[] units = new float[HIDDEN];

  ValueLearner(Weights start) {
    // Units that start out alike stay alike, so a blank network gets noise.
    float noise = Arrays.stream(start.output()).allMatch(weight -> weight == 0) ? 0.2f : 0;
    Random random = new Random(2);
    table = new WindowTable(WIDTH, start.windows(), WINDOW_UNIT, noise / 4);
    for (int window : Window.all()) {
      swapped[WindowKind.of(window)] = WindowKind.of(Window.swapColours(window));
    }
    for (int i = 0; i < hidden.values.length; i++) {
      hidden.values[i] =
          (float) (start.hidden()[i] / (double) LAYER_UNIT + random.nextGaussian() * noise);
    }
    for (int i = 0; i < output.values.length; i++) {
      output.values[i] = start.output()[i] / (float) LAYER_UNIT + (i % 2 == 0 ? noise : -noise);
    }
  }

  List<Tensor> parts() {
    List<Tensor> parts = new ArrayList<>(table.parts());
    parts.add(hidden);
    parts.add(output);
    return parts;
  }

  /** The squared error of the result that the network expects. */
  double loss(char[] kinds, float target) {
    float error = expectation(kinds) - target;
    return error * error;
  }

  /** The mover's expected share of the points, given four kinds of window for each point. */
  private float expectation(char[] kinds) {
    Arrays.fill(pool, 0);
    for (int at = 0; at < kinds.length; at += Board.DIRECTIONS) {
      float[] a = rows[kinds[at]];
      float[] b = rows[kinds[at + 1]];
      float[] c = rows[kinds[at + 2]];
      float[] d = rows[kinds[at + 3]];
      long negative = 0;
      for (int i = 0; i < POOL; i++) {
        float sum = a[i] + b[i] + c[i] + d[i];
        pool[i] += (sum + Math.abs(sum)) * (0.5f / POOL_DIVISOR);
        negative |= (long) (Float.floatToRawIntBits(sum) >>> 31) << i;
      }
      active[at / Board.DIRECTIONS] = ~negative & (-1L >>> (Long.SIZE - POOL));
    }
    float logit = output.values[HIDDEN];
    for (int unit = 0; unit < HIDDEN; unit++) {
      float sum = hidden.values[unit * INPUTS + POOL];
      for (int i = 0; i < POOL; i++) {
        sum += hidden.values[unit * INPUTS + i] * pool[i];
      }
      units[unit] = Math.max(0, sum);
      logit += units[unit] * output.values[unit];
    }
    return (float) (1 / (1 + Math.exp(-logit)));
  }

  /** Adds the gradient of the cross-entropy for one sample, and returns the squared error. */
  double learn(char[] kinds, float target) {
    float error = expectation(kinds) - target;
    Arrays.fill(poolGradient, 0);
    output.gradients[HIDDEN] += error;
    for (int unit = 0; unit < HIDDEN; unit++) {
      output.gradients[unit] += error * units[unit];
      // A little gradient reaches a unit that is off, or it would stay off for good.
      float unitError = error * output.values[unit] * (units[unit] > 0 ? 1 : 0.01f);
      hidden.gradients[unit * INPUTS + POOL] += unitError;
      for (int i = 0; i < POOL; i++) {
        hidden.gradients[unit * INPUTS + i] += unitError * pool[i];
        poolGradient[i] += unitError * hidden.values[unit * INPUTS + i] / POOL_DIVISOR;
      }
    }
    for (int at = 0; at < kinds.length; at += Board.DIRECTIONS) {
      float[] a = gradients[kinds[at]];
      float[] b = gradients[kinds[at + 1]];
      float[] c = gradients[kinds[at + 2]];
      float[] d = gradients[kinds[at + 3]];
      for (long bits = active[at / Board.DIRECTIONS]; bits != 0; bits &= bits - 1) {
        int i = Long.numberOfTrailingZeros(bits);
        float gradient = poolGradient[i];
        a[i] += gradient;
        b[i] += gradient;
        c[i] += gradient;
        d[i] += gradient;
      }
    }
    return error * error;
  }

  void step(float rate) {
    for (int kind = 0; kind < WindowKind.COUNT; kind++) {
      for (int i = 0; i < WIDTH; i++) {
        table.gradients[kind][i] = gradients[kind][i] + gradients[swapped[kind]][WIDTH + i];
      }
    }
    for (float[] gradient : gradients) {
      Arrays.fill(gradient, 0);
    }
    table.step(rate);
    hidden.step(rate, 0);
    output.step(rate, 0);
  }

  /** Brings the summed rows up to date after the parts have changed. */
  void refresh() {
    table.sum();
    for (int kind = 0; kind < WindowKind.COUNT; kind++) {
      for (int i = 0; i < WIDTH; i++) {
        float rounded = quantise(table.rows[kind][i]) / (float) WINDOW_UNIT;
        rows[kind][i] = rounded;
        rows[swapped[kind]][WIDTH + i] = rounded;
      }
    }
  }

  private static int quantise(float weight) {
    int rounded = (int) Math.rint(weight * WINDOW_UNIT);
    return Math.max(-MAX_WINDOW_WEIGHT, Math.min(MAX_WINDOW_WEIGHT, rounded));
  }

  void export(Weights weights) {
    Arrays.setAll(weights.windows(), i -> quantise(table.rows[i / WIDTH][i % WIDTH]));
    Arrays.setAll(weights.hidden(), i -> Math.round(hidden.values[i] * LAYER_UNIT));
    Arrays.setAll(weights.output(), i -> Math.round(output.values[i] * LAYER_UNIT));
  }
}
