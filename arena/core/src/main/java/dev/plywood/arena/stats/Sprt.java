package dev.plywood.arena.stats;

import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * The sequential probability ratio test: plays only as many games as it takes to tell "the gain is
 * {@code elo0}" (H0) from "the gain is {@code elo1}" (H1), and is wrong 5% of the time each way.
 * The gains are in logistic Elo.
 */
public record Sprt(double elo0, double elo1) {
  /** The test ends when the log-likelihood ratio is this far from zero. */
  public static final double BOUND = Math.log(0.95 / 0.05);

  /** Stands in for a count of zero, so that either hypothesis can still explain the results. */
  private static final double UNSEEN = 1e-3;

  private static final int BISECTIONS = 50;

  /** What the games so far allow us to say. */
  public enum Decision {
    H0,
    H1,
    UNDECIDED
  }

  /** Refuses hypotheses that are out of order. */
  public Sprt {
    if (!(elo0 < elo1) || Double.isInfinite(elo1 - elo0)) {
      throw new IllegalArgumentException("the first Elo bound must be below the second");
    }
  }

  /** How strongly the results favour H1 over H0: the generalised log-likelihood ratio. */
  public double logLikelihoodRatio(Pairs results) {
    double[] counts = results.byPoints().stream().mapToDouble(n -> Math.max(n, UNSEEN)).toArray();
    return logLikelihood(counts, elo1) - logLikelihood(counts, elo0);
  }

  /** The hypothesis to accept, if there is one yet. */
  public Decision decide(Pairs results) {
    double ratio = logLikelihoodRatio(results);
    if (Math.abs(ratio) < BOUND) {
      return Decision.UNDECIDED;
    }
    return ratio > 0 ? Decision.H1 : Decision.H0;
  }

  /**
   * Of all distributions with this Elo's mean score, the likeliest divides each observed frequency
   * by {@code 1 + t * (score - mean)}, for the Lagrange multiplier {@code t} that bisection finds.
   * Returns its log-likelihood, less that of the observed frequencies themselves.
   */
  private static double logLikelihood(double[] counts, double elo) {
    double mean = 1 / (1 + Math.pow(10, -elo / 400));
    double[] leads = new double[counts.length];
    Arrays.setAll(leads, i -> i / (counts.length - 1.0) - mean);
    double low = -1 / (1 - mean);
    double high = 1 / mean;
    for (int step = 0; step < BISECTIONS; step++) {
      double t = (low + high) / 2;
      double excess = 0;
      for (int i = 0; i < counts.length; i++) {
        excess += counts[i] * leads[i] / (1 + t * leads[i]);
      }
      low = excess > 0 ? t : low;
      high = excess > 0 ? high : t;
    }
    double t = (low + high) / 2;
    return -IntStream.range(0, counts.length)
        .mapToDouble(i -> counts[i] * Math.log1p(t * leads[i]))
        .sum();
  }
}
