package dev.plywood.arena.train;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.List;
import java.util.Random;

/**
 * An array of weights that learns by Adam: each weight steps along its recent mean gradient,
 * divided by that gradient's usual size.
 */
public final class Tensor {
  private static final float MEAN_DECAY = 0.9f;
  private static final float SQUARE_DECAY = 0.999f;
  private static final float TINY = 1e-12f;

  public final float[] values;
  public final float[] gradients;
  private final float[] means;
  private final float[] squares;

  /** All zeros. */
  public Tensor(int length) {
    values = new float[length];
    gradients = new float[length];
    means = new float[length];
    squares = new float[length];
  }

  /** An engine's whole numbers, of which {@code unit} stands for 1.0. */
  public static Tensor of(int[] weights, float unit) {
    Tensor tensor = new Tensor(weights.length);
    for (int i = 0; i < weights.length; i++) {
      tensor.values[i] = weights[i] / unit;
    }
    return tensor;
  }

  /** The reverse of {@link #of}, with no number further than {@code limit} from zero. */
  public static int[] quantise(float[] values, float unit, int limit) {
    int[] weights = new int[values.length];
    for (int i = 0; i < weights.length; i++) {
      weights[i] = Math.max(-limit, Math.min(limit, Math.round(values[i] * unit)));
    }
    return weights;
  }

  /** An engine's numbers with zeros put after each row, to make it {@code wider}. */
  public static int[] padRows(int[] weights, int width, int wider) {
    int[] padded = new int[weights.length / width * wider];
    for (int i = 0; i < weights.length; i++) {
      padded[i / width * wider + i % width] = weights[i];
    }
    return padded;
  }

  /** Holds each number within {@code limit} of zero. */
  public static void clamp(float[] values, float limit) {
    for (int i = 0; i < values.length; i++) {
      values[i] = Math.max(-limit, Math.min(limit, values[i]));
    }
  }

  /** Adds Gaussian noise with this standard deviation. */
  public void addNoise(Random random, float size) {
    for (int i = 0; i < values.length; i++) {
      values[i] += (float) random.nextGaussian() * size;
    }
  }

  /** What the rate of the given step, from 1, is multiplied by, since the means start at zero. */
  static float biasCorrection(long step) {
    double square = 1 - StrictMath.pow(SQUARE_DECAY, (double) step);
    return (float) (Math.sqrt(square) / (1 - StrictMath.pow(MEAN_DECAY, (double) step)));
  }

  /** Uses up the gradients. {@code decay} also shrinks each weight, in proportion to the rate. */
  public void step(float rate, float decay) {
    for (int i = 0; i < values.length; i++) {
      // The tiny addition keeps an idle weight's means out of the slow subnormal range.
      float gradient = gradients[i] + TINY * TINY;
      means[i] = MEAN_DECAY * means[i] + (1 - MEAN_DECAY) * gradient;
      squares[i] = SQUARE_DECAY * squares[i] + (1 - SQUARE_DECAY) * gradient * gradient + TINY;
      values[i] -= rate * (means[i] / (float) Math.sqrt(squares[i]) + decay * values[i]);
      gradients[i] = 0;
    }
  }

  void save(DataOutput out) throws IOException {
    for (float[] array : List.of(values, means, squares)) {
      for (float value : array) {
        out.writeFloat(value);
      }
    }
  }

  void restore(DataInput in) throws IOException {
    for (float[] array : List.of(values, means, squares)) {
      for (int i = 0; i < array.length; i++) {
        array[i] = in.readFloat();
      }
    }
  }
}
