package dev.plywood.arena.games.mouse.trials;

import java.util.Arrays;
import java.util.Random;
import java.util.function.ToDoubleFunction;

/**
 * Simultaneous perturbation stochastic approximation, for positive weights. Each step nudges every
 * weight up or down at random, tries that and its opposite, and moves toward whichever did better.
 * It works on logarithms, so that large and small weights change by the same factors.
 */
final class Spsa {
  /** A nudge multiplies or divides a weight by e to this power, about 1.8. */
  private static final double NUDGE = 0.6;

  /** How far a logarithm moves when one try's reward beats the other's by 1. */
  private static final double LEARNING_RATE = 0.02;

  private final Random random = new Random(1);
  private final double[] logarithms;

  Spsa(double[] start) {
    logarithms = Arrays.stream(start).map(StrictMath::log).toArray();
  }

  void step(ToDoubleFunction<double[]> reward) {
    int[] signs = random.ints(logarithms.length, 0, 2).map(bit -> 2 * bit - 1).toArray();
    double gain =
        reward.applyAsDouble(nudged(signs, NUDGE)) - reward.applyAsDouble(nudged(signs, -NUDGE));
    Arrays.setAll(logarithms, i -> logarithms[i] + LEARNING_RATE * gain * signs[i]);
  }

  double weight(int index) {
    return StrictMath.exp(logarithms[index]);
  }

  private double[] nudged(int[] signs, double size) {
    double[] weights = new double[logarithms.length];
    Arrays.setAll(weights, i -> StrictMath.exp(logarithms[i] + size * signs[i]));
    return weights;
  }
}
