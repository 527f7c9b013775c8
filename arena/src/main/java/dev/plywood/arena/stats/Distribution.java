package dev.plywood.arena.stats;

import java.util.stream.IntStream;

/** How often a player got each of some evenly spaced scores, from no points to all of them. */
public interface Distribution {
  /** The counts, the lowest score's first. */
  int[] counts();

  /**
   * The player's share of the points. The bounds are 1.96 standard errors from it, as other match
   * managers have them, but always leave room for a result that has not come up yet. So they are
   * not zero wide after a clean sweep, or when every result is the same.
   */
  default Interval score() {
    int[] counts = counts();
    double samples = IntStream.of(counts).sum();
    if (samples == 0) {
      return new Interval(0.5, 0, 1);
    }
    double top = counts.length - 1;
    double mean =
        IntStream.range(0, counts.length).mapToDouble(i -> counts[i] * (i / top)).sum() / samples;
    double squares =
        IntStream.range(0, counts.length)
            .mapToDouble(i -> counts[i] * Math.pow(i / top - mean, 2))
            .sum();
    double margin = Interval.Z * Math.sqrt(squares) / samples;
    // The highest odds that a result can have and still be missed this often one time in forty.
    double unseen = 1 - Math.pow(0.025, 1 / samples);
    return new Interval(
        mean,
        Math.max(0, mean - Math.max(margin, unseen * mean)),
        Math.min(1, mean + Math.max(margin, unseen * (1 - mean))));
  }

  /** The difference in logistic Elo that the score implies. */
  default Interval elo() {
    return score().toElo();
  }
}
