package dev.plywood.arena.games.schmess.train;

import dev.plywood.arena.train.Tensor;
import dev.plywood.schmess.engine.Terms;
import dev.plywood.search.weights.WeightText;
import java.util.Arrays;
import java.util.Map;
import java.util.Random;

/** A few weights for each of the evaluation's terms, kept from learning noise. */
final class TermWeights {
  /**
   * Weights of neighbouring squares, or of neighbouring numbers of moves, are pulled together this
   * many times as hard as each is pulled to its starting value.
   */
  private static final float SMOOTHING = 5f;

  private static final float SCATTER = 0.01f;

  final Tensor tensor;
  private final float[] start;
  private final String suffix;
  private final int width;
  private final float unit;

  /**
   * Starts from the arrays whose names are a group's and then {@code suffix}.
   *
   * @param width how many weights a term has there; an even number
   * @param unit what a weight of 1 is written as
   */
  TermWeights(Map<String, int[]> weights, String suffix, int width, float unit) {
    this.suffix = suffix;
    this.width = width;
    this.unit = unit;
    tensor = new Tensor(width * Terms.COUNT);
    int next = 0;
    for (Map.Entry<String, Integer> group : Terms.groups().entrySet()) {
      for (int weight :
          WeightText.array(weights, group.getKey() + suffix, width * group.getValue())) {
        tensor.values[next++] = weight / unit;
      }
    }
    start = tensor.values.clone();
  }

  /** A product of zeros has no slope to learn from, so blank weights are set slightly at random. */
  void scatterIfBlank() {
    if (Arrays.equals(start, new float[start.length])) {
      Random random = new Random(1);
      for (int i = 0; i < start.length; i++) {
        tensor.values[i] = SCATTER * (random.nextFloat() - 0.5f);
      }
    }
  }

  /** Weighs the terms of the mover (side 0) or of its opponent. */
  void sum(TermCounts features, int side, float[] sums) {
    char[] entries = features.entries;
    int end = side == 0 ? features.split : entries.length;
    // Two lanes at a time stay in registers, which more than repays the extra passes.
    for (int lane = 0; lane < width; lane += 2) {
      float even = 0;
      float odd = 0;
      for (int i = side * features.split; i < end; i++) {
        int at = width * TermCounts.term(entries[i]) + lane;
        even += tensor.values[at] * TermCounts.count(entries[i]);
        odd += tensor.values[at + 1] * TermCounts.count(entries[i]);
      }
      sums[lane] = even;
      sums[lane + 1] = odd;
    }
  }

  /** Adds the gradients of one side's terms, given how the loss grows with each of its sums. */
  void backpropagate(TermCounts features, int side, float[] slopes) {
    char[] entries = features.entries;
    int end = side == 0 ? features.split : entries.length;
    for (int lane = 0; lane < width; lane += 2) {
      float even = slopes[lane];
      float odd = slopes[lane + 1];
      for (int i = side * features.split; i < end; i++) {
        int at = width * TermCounts.term(entries[i]) + lane;
        tensor.gradients[at] += even * TermCounts.count(entries[i]);
        tensor.gradients[at + 1] += odd * TermCounts.count(entries[i]);
      }
    }
  }

  /**
   * Learns from a batch that is this share of all the samples.
   *
   * @param anchor how hard each weight is pulled to where it started
   */
  void step(float rate, float anchor, float share) {
    for (int i = 0; i < start.length; i++) {
      tensor.gradients[i] += anchor * share * (tensor.values[i] - start[i]);
    }
    float pull = SMOOTHING * anchor * share;
    smoothTables(Terms.PLACE, 6, 8, 8, pull);
    smoothTables(Terms.MOBILITY, 4, 1, 28, pull);
    smoothTables(Terms.FROM_OWN_KING, 5, 8, 16, pull);
    smoothTables(Terms.FROM_ENEMY_KING, 5, 8, 16, pull);
    tensor.step(rate, 0);
  }

  void export(Map<String, int[]> weights) {
    int next = 0;
    for (Map.Entry<String, Integer> group : Terms.groups().entrySet()) {
      int[] array = new int[width * group.getValue()];
      for (int i = 0; i < array.length; i++) {
        array[i] = Math.round(tensor.values[next++] * unit);
      }
      weights.put(group.getKey() + suffix, array);
    }
  }

  private void smoothTables(int group, int tables, int rows, int columns, float pull) {
    for (int i = 0; i < tables * rows * columns; i++) {
      int term = group + i;
      smooth(term, i % columns == columns - 1 ? term : term + 1, pull);
      smooth(term, i / columns % rows == rows - 1 ? term : term + columns, pull);
    }
  }

  /** Pulls what two terms have learned towards each other. */
  private void smooth(int term, int neighbour, float pull) {
    for (int lane = 0; lane < width; lane++) {
      int a = width * term + lane;
      int b = width * neighbour + lane;
      float gradient = pull * (tensor.values[a] - start[a] - (tensor.values[b] - start[b]));
      tensor.gradients[a] += gradient;
      tensor.gradients[b] -= gradient;
    }
  }
}
