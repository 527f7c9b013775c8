package dev.plywood.arena.match;

import dev.plywood.arena.results.Results;
import dev.plywood.arena.stats.Pairs;
import dev.plywood.arena.stats.Sprt;
import java.util.Optional;

/**
 * An SPRT over a match's pairs. It takes them in order and ends at the first that decides it, so
 * that the answer does not depend on which games finished first. Any thread may call it.
 */
final class SequentialTest {
  private final Sprt sprt;
  private final Match match;
  private final Results results;
  private Pairs pairs = Pairs.EMPTY;

  SequentialTest(Sprt sprt, Match match, Results results) {
    this.sprt = sprt;
    this.match = match;
    this.results = results;
  }

  /** Takes in the pairs that have been finished, and says whether the test has ended. */
  synchronized boolean isDecided() {
    while (sprt.decide(pairs) == Sprt.Decision.UNDECIDED) {
      Optional<Pairs> more = match.withPair(pairs, pairs.games() / 2, results);
      if (more.isEmpty()) {
        return false;
      }
      pairs = more.get();
    }
    return true;
  }

  synchronized String summary() {
    String decision = isDecided() ? sprt.decide(pairs) + " accepted" : "undecided";
    return String.format(
        "%s after %d games (H0: %+.1f Elo, H1: %+.1f Elo), LLR %.2f, bounds +-%.2f, logistic Elo",
        decision,
        pairs.games(),
        sprt.elo0(),
        sprt.elo1(),
        sprt.logLikelihoodRatio(pairs),
        Sprt.BOUND);
  }
}
