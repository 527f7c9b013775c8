package dev.plywood.arena.train;

import dev.plywood.search.weights.TrainingKernels;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.IntFunction;

/**
 * A row of weights for each input of a network, learned as a sum: the row that it started with, a
 * part of its own, and factors that it shares with similar inputs. A rare input so gains from what
 * its relatives have learned.
 */
public final class FactoredTable {
  /** The summed rows, end to end, which {@link #refresh} brings up to date. */
  public final float[] rows;

  /** Where a learner adds the gradient of each row. */
  public final float[] gradients;

  private final int width;
  private final float[] start;
  private final Tensor own;
  private final Tensor shared;

  /** For each input, where its factors start in {@link #shared}. */
  private final int[][] factors;

  /**
   * A table that starts from the engine's rows, whose weight of 1.0 is {@code unit}.
   *
   * @param traits an input's traits; those that are alike in one share a factor for it
   */
  public FactoredTable(int[] start, float unit, int width, IntFunction<int[]> traits) {
    this.width = width;
    Map<List<Integer>, Integer> starts = new HashMap<>();
    factors = new int[start.length / width][];
    for (int input = 0; input < factors.length; input++) {
      factors[input] = traits.apply(input);
      for (int i = 0; i < factors[input].length; i++) {
        List<Integer> trait = List.of(i, factors[input][i]);
        factors[input][i] = starts.computeIfAbsent(trait, key -> starts.size() * width);
      }
    }
    this.start = Tensor.of(start, unit).values;
    own = new Tensor(start.length);
    shared = new Tensor(starts.size() * width);
    rows = new float[start.length];
    gradients = own.gradients;
  }

  /** Adds noise to the factors of each new unit, since units that start out alike stay alike. */
  public void addNoise(Random random, float size) {
    boolean[] taught = new boolean[width];
    for (int i = 0; i < start.length; i++) {
      taught[i % width] |= start[i] != 0;
    }
    for (int i = 0; i < shared.values.length; i++) {
      shared.values[i] += taught[i % width] ? 0 : (float) random.nextGaussian() * size;
    }
  }

  public List<Tensor> tensors() {
    return List.of(own, shared);
  }

  /**
   * Uses up the gradients.
   *
   * @param ownDecay draws each own part to zero, so that it holds only what factors cannot explain
   */
  public void step(float rate, float ownDecay) {
    for (int input = 0; input < factors.length; input++) {
      for (int factor : factors[input]) {
        add(gradients, input * width, shared.gradients, factor);
      }
    }
    own.step(rate / 2, ownDecay);
    shared.step(rate, 0);
  }

  public void refresh() {
    for (int input = 0; input < factors.length; input++) {
      System.arraycopy(start, input * width, rows, input * width, width);
      add(own.values, input * width, rows, input * width);
      for (int factor : factors[input]) {
        add(shared.values, factor, rows, input * width);
      }
    }
  }

  private void add(float[] from, int fromStart, float[] to, int toStart) {
    TrainingKernels.FASTEST.add(1, from, fromStart, to, toStart, width);
  }
}
