package dev.plywood.arena.games.gobang.train;

import static dev.plywood.gobang.engine.Network.BLOCK;
import static dev.plywood.gobang.engine.Network.MAX_WINDOW_WEIGHT;
import static dev.plywood.gobang.engine.Network.WINDOW_UNIT;

import dev.plywood.arena.train.FactoredTable;
import dev.plywood.arena.train.Tensor;
import dev.plywood.gobang.engine.Network;
import dev.plywood.gobang.engine.Shape;
import dev.plywood.gobang.engine.Window;
import dev.plywood.gobang.engine.WindowKind;
import dev.plywood.search.weights.TrainingKernels;
import java.util.Arrays;

/**
 * The network's first layer while it is trained. One table of weights serves both viewpoints, since
 * the opponent sees a window as the mover would see it with the colours swapped.
 */
final class WindowRows {
  private static final float OWN_DECAY = 1;
  private static final float MAX_WEIGHT = MAX_WINDOW_WEIGHT / (float) WINDOW_UNIT;

  final FactoredTable table;

  /** By kind of window: its lanes, with the mover's viewpoint first. */
  final float[] rows;

  final float[] gradients;

  private final int width;

  WindowRows(int[] start, int width) {
    this.width = width;
    table = new FactoredTable(start, WINDOW_UNIT, width, WindowRows::traits);
    rows = new float[(Network.OFF + 1) * 2 * width];
    gradients = new float[rows.length];
    Arrays.fill(rows, Network.OFF * 2 * width, rows.length, -4 * MAX_WEIGHT);
  }

  /** Both colours' shapes together; all that matters to the mover; and to the opponent. */
  static int[] traits(int kind) {
    int window = WindowKind.example(kind);
    int swapped = Window.swapColours(window);
    return new int[] {
      Shape.ofDark(window) * Shape.COUNT + Shape.ofDark(swapped),
      WindowKind.darkView(window),
      WindowKind.darkView(swapped)
    };
  }

  void step(float rate) {
    for (int kind = 0; kind < WindowKind.COUNT; kind++) {
      for (int channel = 0; channel < width; channel += BLOCK) {
        for (int view = 0; view < 2; view++) {
          TrainingKernels.FASTEST.add(
              1,
              gradients,
              start(kind, channel, view),
              table.gradients,
              kind * width + channel,
              BLOCK);
        }
      }
    }
    Arrays.fill(gradients, 0);
    table.step(rate, OWN_DECAY);
  }

  void refresh() {
    table.refresh();
    Tensor.clamp(table.rows, MAX_WEIGHT);
    for (int kind = 0; kind < WindowKind.COUNT; kind++) {
      for (int channel = 0; channel < width; channel += BLOCK) {
        for (int view = 0; view < 2; view++) {
          System.arraycopy(
              table.rows, kind * width + channel, rows, start(kind, channel, view), BLOCK);
        }
      }
    }
  }

  /** Where a block of a kind's channels stands in {@link #rows}, as one viewpoint uses it. */
  private int start(int kind, int channel, int view) {
    int seen = view == 0 ? kind : WindowKind.swapColours(kind);
    return seen * 2 * width + Network.lane(channel, view);
  }

  int[] weights() {
    return Tensor.quantise(table.rows, WINDOW_UNIT, MAX_WINDOW_WEIGHT);
  }
}
