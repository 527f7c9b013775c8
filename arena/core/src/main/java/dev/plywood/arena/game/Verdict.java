package dev.plywood.arena.game;

import static java.util.Objects.requireNonNull;

/**
 * How a game ended.
 *
 * @param ending {@code rules} if it was played out, and otherwise the kind of forfeit
 * @param reason the same in words
 */
public record Verdict(Outcome outcome, String ending, String reason) {
  private static final String BY_RULES = "rules";

  /** Refuses the gaps that a damaged file may have. */
  public Verdict {
    requireNonNull(outcome);
    requireNonNull(ending);
    requireNonNull(reason);
  }

  /** A game that was played out. */
  public static Verdict byRules(Outcome outcome, String reason) {
    return new Verdict(outcome, BY_RULES, reason);
  }

  /** A game that side 0 or 1 won by the rules. */
  public static Verdict win(int side, String reason) {
    return byRules(Outcome.winFor(side), reason);
  }

  /** A game that was drawn by the rules. */
  public static Verdict tie(String reason) {
    return byRules(Outcome.TIE, reason);
  }

  /** Whether the loser misbehaved. */
  public boolean isForfeit() {
    return !ending.equals(BY_RULES);
  }

  /** Whether this side lost by misbehaving. In a forfeit that is a tie, both did. */
  public boolean isForfeitBy(int side) {
    return isForfeit() && outcome.signFor(side) <= 0;
  }
}
