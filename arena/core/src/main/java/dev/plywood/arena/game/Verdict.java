package dev.plywood.arena.game;

import static java.util.Objects.requireNonNull;

import dev.plywood.arena.common.Termination;

/**
 * How a game ended.
 *
 * @param reason how it ended, in words
 */
public record Verdict(Outcome outcome, Termination ending, String reason) {

  /** Refuses the gaps that a damaged file may have. */
  public Verdict {
    requireNonNull(outcome);
    requireNonNull(ending);
    requireNonNull(reason);
  }

  /** A game that was played out. */
  public static Verdict byRules(Outcome outcome, String reason) {
    return new Verdict(outcome, Termination.RULES, reason);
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
    return ending != Termination.RULES;
  }

  /** Whether this side lost by misbehaving. In a forfeit that is a tie, both did. */
  public boolean isForfeitBy(int side) {
    return isForfeit() && outcome.signFor(side) <= 0;
  }
}
