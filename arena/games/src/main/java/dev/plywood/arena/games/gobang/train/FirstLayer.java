package dev.plywood.arena.games.gobang.train;

import static dev.plywood.gobang.engine.Network.BLOCK;
import static dev.plywood.gobang.engine.Network.MAX_WINDOW_WEIGHT;
import static dev.plywood.gobang.engine.Network.WINDOW_UNIT;

import dev.plywood.arena.train.FactoredTable;
import dev.plywood.arena.train.Tensor;
import dev.plywood.gobang.engine.Network;
import dev.plywood.gobang.engine.Shape;
import dev.plywood.gobang.engine.Surroundings;
import dev.plywood.gobang.engine.Window;
import dev.plywood.gobang.engine.WindowKind;
import dev.plywood.gobang.rules.Board;
import dev.plywood.search.weights.Kernels;
import dev.plywood.search.weights.TrainingKernels;
import java.util.Arrays;
import java.util.Map;

/**
 * The network's first layer while it is trained. One table of weights serves both viewpoints, since
 * the opponent sees a window as the mover would see it with the colours swapped.
 */
final class FirstLayer {
  private static final float OWN_DECAY = 1;
  private static final float MAX_WEIGHT = MAX_WINDOW_WEIGHT / (float) WINDOW_UNIT;

  final FactoredTable table;

  /** For each of the network's rows: its lanes, with the mover's viewpoint first. */
  final float[] rows;

  final float[] gradients;

  private final int width;

  FirstLayer(int[] start, int width) {
    this.width = width;
    table = new FactoredTable(start, WINDOW_UNIT, width, FirstLayer::traits);
    rows = new float[Network.ROWS * 2 * width];
    gradients = new float[rows.length];
  }

  /**
   * For a window: both colours' shapes together; all that matters to the mover; and to the
   * opponent. For a tally: each colour's count, and both counts roughly and more roughly, under
   * numbers that no window has.
   */
  static int[] traits(int row) {
    if (row >= Network.OFF) {
      int tally = Math.max(0, row - Network.FIRST_TALLY);
      int own = Surroundings.count(tally, Board.DARK);
      int other = Surroundings.count(tally, Board.LIGHT);
      return new int[] {~own, ~other, ~pair(own / 2, other / 2), ~pair(own / 4, other / 4)};
    }
    int window = WindowKind.example(row);
    int swapped = Window.swapColours(window);
    return new int[] {
      Shape.ofDark(window) * Shape.COUNT + Shape.ofDark(swapped),
      WindowKind.darkView(window),
      WindowKind.darkView(swapped)
    };
  }

  private static int pair(int first, int second) {
    return first << Byte.SIZE | second;
  }

  void step(float rate) {
    for (int row = 0; row < Network.ROWS; row++) {
      for (int channel = 0; channel < width; channel += BLOCK) {
        for (int view = 0; view < 2; view++) {
          TrainingKernels.FASTEST.add(
              1,
              gradients,
              start(row, channel, view),
              table.gradients,
              row * width + channel,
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
    for (int row = 0; row < Network.ROWS; row++) {
      for (int channel = 0; channel < width; channel += BLOCK) {
        for (int view = 0; view < 2; view++) {
          System.arraycopy(
              table.rows, row * width + channel, rows, start(row, channel, view), BLOCK);
        }
      }
    }
    Arrays.fill(
        rows,
        Network.OFF * 2 * width,
        Network.FIRST_TALLY * 2 * width,
        -Kernels.GROUP * MAX_WEIGHT);
  }

  /** Where a block of a row's channels stands in {@link #rows}, as one viewpoint uses it. */
  private int start(int row, int channel, int view) {
    int seen = view == 0 ? row : Network.swapColours(row);
    return seen * 2 * width + Network.lane(channel, view);
  }

  void export(Map<String, int[]> arrays) {
    int[] all = Tensor.quantise(table.rows, WINDOW_UNIT, MAX_WINDOW_WEIGHT);
    arrays.put(Network.WINDOWS, Arrays.copyOf(all, Network.OFF * width));
    arrays.put(
        Network.SURROUNDINGS, Arrays.copyOfRange(all, Network.FIRST_TALLY * width, all.length));
  }
}
