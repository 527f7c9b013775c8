package dev.plywood.search.weights;

import static dev.plywood.search.weights.Kernels.FLOAT_STEP;
import static dev.plywood.search.weights.Kernels.GROUP;

import java.util.Arrays;

/**
 * The inner loops of training, in floating point. As with the {@link Kernels}, there is a vector
 * form with the same results, and a row is named by the index at which it starts.
 */
public class TrainingKernels {
  /** The form to use. */
  public static final TrainingKernels FASTEST =
      VectorModule.load(
          TrainingKernels.class,
          "dev.plywood.search.weights.VectorTrainingKernels",
          new TrainingKernels());

  TrainingKernels() {}

  /** Sets {@code sums}, whose length is a multiple of 64, to the sum of these rows. */
  public void gather(float[] table, int[] rows, int count, float[] sums) {
    Arrays.fill(sums, 0);
    for (int next = 0; next < count; next++) {
      add(1, table, rows[next], sums, 0, sums.length);
    }
  }

  /** Adds the values, whose number is a multiple of 64, to each of these rows. */
  public void scatter(float[] values, int[] rows, int count, float[] table) {
    for (int next = 0; next < count; next++) {
      for (int i = 0; i < values.length; i++) {
        table[rows[next] + i] += values[i];
      }
    }
  }

  /** Adds {@code length} numbers, times the factor, to as many in another array. */
  public void add(float factor, float[] from, int fromStart, float[] to, int toStart, int length) {
    for (int i = 0; i < length; i++) {
      to[toStart + i] += factor * from[fromStart + i];
    }
  }

  /** The squared clipped ReLU: holds each sum between 0 and 1, and squares it. */
  public void clipAndSquare(float[] sums, float[] activations) {
    for (int i = 0; i < sums.length; i++) {
      float clipped = sums[i] <= 0 ? 0 : Math.min(sums[i], 1);
      activations[i] = clipped * clipped;
    }
  }

  /**
   * Takes a gradient back through a {@link #dot} with a row and through {@link #clipAndSquare}, and
   * writes that of each sum.
   */
  public void unsquare(float[] sums, float gradient, float[] table, int row, float[] slopes) {
    for (int i = 0; i < sums.length; i++) {
      slopes[i] = sums[i] <= 0 || sums[i] >= 1 ? 0 : sums[i] * table[row + i] * (2 * gradient);
    }
  }

  /** Adds the values to each row of the table, times that row's factor. */
  public void addOuterProduct(float[] factors, float[] values, float[] table) {
    for (int row = 0; row < factors.length; row++) {
      for (int i = 0; i < values.length; i++) {
        table[row * values.length + i] += factors[row] * values[i];
      }
    }
  }

  /** The dot product of the values with a row. */
  public float dot(float[] values, float[] table, int row) {
    float[] lanes = new float[FLOAT_STEP];
    for (int i = 0; i < values.length; i++) {
      lanes[i % FLOAT_STEP] += values[i] * table[row + i];
    }
    return total(lanes);
  }

  /** Adds up in a fixed order, which a vector's own reduction does not have. */
  static float total(float[] lanes) {
    return (four(lanes, 0) + four(lanes, 4)) + (four(lanes, 8) + four(lanes, 12));
  }

  private static float four(float[] lanes, int first) {
    return (lanes[first] + lanes[first + 1]) + (lanes[first + 2] + lanes[first + 3]);
  }

  /**
   * Adds up each group of rows and rectifies it. The results become the rows of {@code
   * activations}, and their sum is written to {@code pool}.
   */
  public void pool(float[] table, int[] rows, int groups, float[] activations, float[] pool) {
    for (int i = 0; i < pool.length; i++) {
      pool[i] = 0;
      for (int group = 0; group < groups; group++) {
        float sum = table[rows[GROUP * group] + i];
        for (int member = 1; member < GROUP; member++) {
          sum += table[rows[GROUP * group + member] + i];
        }
        activations[group * pool.length + i] = Math.max(0, sum);
        pool[i] += Math.max(0, sum);
      }
    }
  }

  /**
   * Takes gradients back through {@link #pool}. Wherever a group was active, each of its rows gains
   * the gradient that all groups share, and {@code own} times the group's factor.
   */
  public void unpool(
      float[] activations, int[] rows, int groups, Slopes slopes, float[] gradients) {
    int width = slopes.shared.length;
    for (int group = 0; group < groups; group++) {
      for (int i = 0; i < width; i++) {
        float slope = slopes.shared[i] + slopes.own[i] * slopes.factors[group];
        for (int member = 0; member < GROUP; member++) {
          gradients[rows[GROUP * group + member] + i] +=
              activations[group * width + i] > 0 ? slope : 0;
        }
      }
    }
  }

  /** How the loss grows with each group's activations: {@code shared + factors[group] * own}. */
  public static final class Slopes {
    public final float[] shared;
    public final float[] own;
    public final float[] factors;

    /** Zeros, for rows of this width and at most this many groups. */
    public Slopes(int width, int groups) {
      shared = new float[width];
      own = new float[width];
      factors = new float[groups];
    }
  }
}
