package dev.plywood.arena.stats;

import com.google.common.primitives.ImmutableIntArray;
import java.util.stream.IntStream;

/**
 * A player's pentanomial results: how many pairs of games gave it 0, 0.5, 1, 1.5 and 2 points. An
 * opening that favours one side decides both of its games, so only pairs are independent.
 */
public record Pairs(ImmutableIntArray byPoints) {
  /** Before the first pair. */
  public static final Pairs EMPTY = new Pairs(ImmutableIntArray.of(0, 0, 0, 0, 0));

  /** With one more pair, each of whose games is 1 for a win, 0 for a draw and -1 for a loss. */
  public Pairs plus(int firstSign, int secondSign) {
    int[] counts = byPoints.toArray();
    counts[2 + firstSign + secondSign]++;
    return new Pairs(ImmutableIntArray.copyOf(counts));
  }

  /** How many games are in the pairs. */
  public int games() {
    return 2 * byPoints.stream().sum();
  }

  /**
   * The player's share of the points. The bounds are 1.96 standard errors from it, as other match
   * managers have them, but always leave room for a result that has not come up yet. So they are
   * not zero wide after a clean sweep, or when every result is the same.
   */
  public Interval score() {
    int[] counts = byPoints.toArray();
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
    // A result that has not come up yet may still be this likely, at 97.5% confidence.
    double unseen = 1 - Math.pow(0.025, 1 / samples);
    return new Interval(
        mean,
        Math.max(0, mean - Math.max(margin, unseen * mean)),
        Math.min(1, mean + Math.max(margin, unseen * (1 - mean))));
  }

  /** The difference in logistic Elo that the score implies. */
  public Interval elo() {
    return score().toElo();
  }
}
