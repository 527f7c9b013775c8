package dev.plywood.arena.stats;

/** One player's results against another, game by game. */
public record Tally(int wins, int draws, int losses) {
  /** Before the first game. */
  public static final Tally EMPTY = new Tally(0, 0, 0);

  /** With one more game: a win if {@code sign} is positive, a loss if negative, else a draw. */
  public Tally plus(int sign) {
    return new Tally(
        wins + (sign > 0 ? 1 : 0), draws + (sign == 0 ? 1 : 0), losses + (sign < 0 ? 1 : 0));
  }

  /** The same games as the other player sees them. */
  public Tally forOpponent() {
    return new Tally(/* wins= */ losses, draws, /* losses= */ wins);
  }

  /** How many games were played. */
  public int games() {
    return wins + draws + losses;
  }

  /** The player's share of the points, a draw being half a win. */
  public double score() {
    return (wins + draws / 2.0) / games();
  }

  @Override
  public String toString() {
    return "+" + wins + " =" + draws + " -" + losses;
  }
}
