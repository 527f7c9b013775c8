package dev.plywood.mouse.engine;

import dev.plywood.mouse.rules.Grid;
import dev.plywood.search.Score;
import java.util.Arrays;
import java.util.stream.IntStream;

/** What one search made of the cells that it took the mouse to. */
public final class HeatMap {
  private static final int NEVER = Integer.MAX_VALUE;

  private final int[] scores = new int[Grid.CELLS];
  private final int[] arrivals = new int[Grid.CELLS];

  /** The size of score that is shown at half brightness. */
  private int typical = 1;

  public HeatMap() {
    Arrays.fill(arrivals, NEVER);
  }

  public boolean isReached(int cell) {
    return arrivals[cell] != NEVER;
  }

  /** From -1 for the worst to 1 for the best, and 0 for a cell that was not reached. */
  public double warmth(int cell) {
    return (double) scores[cell] / (Math.abs(scores[cell]) + typical);
  }

  /**
   * A cell keeps the best score of its earliest arrivals, since the search saw furthest past those.
   */
  void record(int cell, int arrival, int score) {
    if (arrival < arrivals[cell] || (arrival == arrivals[cell] && score > scores[cell])) {
      arrivals[cell] = arrival;
      scores[cell] = score;
    }
  }

  void addAll(HeatMap other) {
    for (int cell = 0; cell < Grid.CELLS; cell++) {
      record(cell, other.arrivals[cell], other.scores[cell]);
    }
  }

  /** Fits the scale to the median, so that one sure win or loss does not black out the rest. */
  void finish() {
    int[] sizes =
        IntStream.range(0, Grid.CELLS)
            .filter(this::isReached)
            .map(cell -> Math.abs(scores[cell]))
            .sorted()
            .toArray();
    if (sizes.length > 0) {
      typical = Math.max(1, Math.min(sizes[sizes.length / 2], Score.MAX_ESTIMATE / 10));
    }
  }
}
