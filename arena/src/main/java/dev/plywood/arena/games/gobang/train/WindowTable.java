package dev.plywood.arena.games.gobang.train;

import dev.plywood.arena.train.Tensor;
import dev.plywood.gobang.engine.Shape;
import dev.plywood.gobang.engine.Window;
import dev.plywood.gobang.engine.WindowKind;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;

/**
 * A row of weights for each kind of window, learned as the sum of four parts: its own, and three
 * that it shares with similar windows. A rare window so starts from what its relatives have
 * learned.
 */
final class WindowTable {
  private static final int SHARED_PARTS = 3;

  /** Draws a window's own part to zero, so that it holds only what its relatives cannot explain. */
  private static final float OWN_DECAY = 1;

  /** The summed rows, which {@link #sum} brings up to date. */
  final float[][] rows;

  /** Where a learner adds the gradient for each row. */
  final float[][] gradients;

  private final int width;
  private final int[][] parts = new int[WindowKind.COUNT][SHARED_PARTS];
  private final Tensor own;
  private final Tensor shared;

  /**
   * A table that starts from the engine's rows, whose weight of 1.0 is {@code unit}, plus noise.
   */
  WindowTable(int width, int[] start, float unit, float noise) {
    this.width = width;
    rows = new float[WindowKind.COUNT][width];
    gradients = new float[WindowKind.COUNT][width];
    Map<Integer, Integer> numbers = new HashMap<>();
    for (int window : Window.all()) {
      int swapped = Window.swapColours(window);
      int[] likenesses = {
        Shape.ofDark(window) * Shape.COUNT + Shape.ofDark(swapped),
        WindowKind.darkView(window),
        WindowKind.darkView(swapped)
      };
      for (int i = 0; i < SHARED_PARTS; i++) {
        parts[WindowKind.of(window)][i] =
            numbers.computeIfAbsent(likenesses[i] * SHARED_PARTS + i, key -> numbers.size())
                * width;
      }
    }
    own = new Tensor(WindowKind.COUNT * width);
    shared = new Tensor(numbers.size() * width);
    Random random = new Random(1);
    for (int i = 0; i < shared.values.length; i++) {
      shared.values[i] = (float) random.nextGaussian() * noise;
    }
    for (int i = 0; i < own.values.length; i++) {
      own.values[i] = start[i] / unit;
    }
    sum();
  }

  List<Tensor> parts() {
    return List.of(own, shared);
  }

  void step(float rate) {
    for (int kind = 0; kind < WindowKind.COUNT; kind++) {
      float[] gradient = gradients[kind];
      System.arraycopy(gradient, 0, own.gradients, kind * width, width);
      for (int part : parts[kind]) {
        for (int i = 0; i < width; i++) {
          shared.gradients[part + i] += gradient[i];
        }
      }
      Arrays.fill(gradient, 0);
    }
    own.step(rate / 2, OWN_DECAY);
    shared.step(rate, 0);
  }

  void sum() {
    for (int kind = 0; kind < WindowKind.COUNT; kind++) {
      int[] part = parts[kind];
      float[] values = shared.values;
      for (int i = 0; i < width; i++) {
        float common = values[part[0] + i] + values[part[1] + i] + values[part[2] + i];
        rows[kind][i] = own.values[kind * width + i] + common;
      }
    }
  }
}
