package dev.plywood.arena.train;

import java.util.Arrays;
import java.util.Random;
import java.util.function.ToDoubleBiFunction;

/**
 * Simultaneous perturbation stochastic approximation, for weights that keep their signs. Each step
 * nudges every weight up or down at random, tries that and its opposite, and moves toward whichever
 * did better. It works on logarithms, so that large and small weights change by the same factors.
 */
public final class Spsa {
  /** A nudge multiplies or divides a weight by e to this power, about 1.8. */
  private static final double NUDGE = 0.6;

  private final double rate;
  private final double[] start;

  private final Random random = new Random(1);
  private final double[] logarithms;

  /**
   * Starts from these weights, none of which is 0.
   *
   * @param rate how far a logarithm moves when one try beats the other by 1
   */
  public Spsa(double[] start, double rate) {
    this.start = start;
    this.rate = rate;
    logarithms = Arrays.stream(start).map(Math::abs).map(StrictMath::log).toArray();
  }

  /**
   * Takes a step, given by how much one set of weights beats another. Threads may do so at once.
   */
  public void step(ToDoubleBiFunction<double[], double[]> lead) {
    int[] signs = random.ints(logarithms.length, 0, 2).map(bit -> 2 * bit - 1).toArray();
    double gain = lead.applyAsDouble(nudged(signs, NUDGE), nudged(signs, -NUDGE));
    synchronized (this) {
      Arrays.setAll(logarithms, i -> logarithms[i] + rate * gain * signs[i]);
    }
  }

  /** The weights so far. */
  public double[] weights() {
    return nudged(new int[start.length], 0);
  }

  private synchronized double[] nudged(int[] signs, double size) {
    double[] weights = new double[logarithms.length];
    Arrays.setAll(
        weights, i -> Math.signum(start[i]) * StrictMath.exp(logarithms[i] + size * signs[i]));
    return weights;
  }
}
