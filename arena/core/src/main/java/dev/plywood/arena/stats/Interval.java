package dev.plywood.arena.stats;

/** An estimate, with the bounds of its 95% confidence interval. */
public record Interval(double estimate, double low, double high) {
  /** How many standard errors each bound lies from a normally distributed estimate. */
  static final double Z = 1.959964;

  /** Wilson's interval for a rate, which stays honest near 0 and 1 and with few trials. */
  public static Interval wilson(double successes, double trials) {
    if (trials <= 0) {
      return new Interval(0.5, 0, 1);
    }
    double rate = successes / trials;
    double weight = Z * Z / trials;
    double centre = (rate + weight / 2) / (1 + weight);
    double half = Math.sqrt(weight * rate * (1 - rate) + weight * weight / 4) / (1 + weight);
    return new Interval(rate, rate == 0 ? 0 : centre - half, rate == 1 ? 1 : centre + half);
  }

  /** The differences in logistic Elo that these shares of the points imply. */
  public Interval toElo() {
    return new Interval(elo(estimate), elo(low), elo(high));
  }

  /** A rate as in "76.0% (66.8 to 83.3)". */
  public String asPercent() {
    return String.format("%.1f%% (%.1f to %.1f)", 100 * estimate, 100 * low, 100 * high);
  }

  /** A difference as in "+200 (+121 to +279)". */
  public String asSigned() {
    return signed(estimate) + " (" + signed(low) + " to " + signed(high) + ")";
  }

  private static double elo(double score) {
    return 400 * Math.log10(score / (1 - score));
  }

  private static String signed(double value) {
    if (Double.isInfinite(value)) {
      return value > 0 ? "+inf" : "-inf";
    }
    return String.format("%+d", Math.round(value));
  }
}
