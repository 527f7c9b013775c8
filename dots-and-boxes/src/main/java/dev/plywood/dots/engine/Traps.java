package dev.plywood.dots.engine;

import dev.plywood.search.Result;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * Chooses among perfect moves the one that leaves the opponent the most ways to go wrong. It looks
 * only at moves that are proven to keep the full value, so a trap never costs a box.
 */
final class Traps {
  /** A reply that gives away no more than it must is this many times likelier than another. */
  private static final double GREEDY_REPLY_WEIGHT = 20;

  /** An error that turns a loss into a tie, or a tie into a win, counts as this many that don't. */
  private static final double DECISIVE_ERROR_WEIGHT = 10;

  private final Searcher searcher;

  Traps(Searcher searcher) {
    this.searcher = searcher;
  }

  /**
   * Of the perfect moves that there is time to try, the one with the highest error rate.
   *
   * @param lead the mover's lead in boxes already owned, as a score
   */
  int choose(ChainPosition position, Result solution, int lead) {
    int value = solution.score();
    int best = solution.move();
    Optional<Result> all = searcher.solveEveryMove(position, value);
    if (all.isEmpty()) {
      return best;
    }
    double highestErrorRate = -1;
    Set<Long> tried = new HashSet<>();
    for (Map.Entry<Integer, Integer> entry : all.get().moveScores().entrySet()) {
      if (entry.getValue() == value) {
        int move = entry.getKey();
        int opponentsValue = position.reward(move) - value;
        position.make(move);
        double errorRate =
            tried.add(position.key()) ? errorRate(position, opponentsValue, lead + value) : -1;
        position.unmake(move);
        if (errorRate > highestErrorRate) {
          highestErrorRate = errorRate;
          best = move;
        }
      }
    }
    return best;
  }

  /**
   * The weighted share of the opponent's replies that are errors, or -1 if the budget ran out.
   *
   * @param margin our final margin if the opponent makes none
   */
  private double errorRate(ChainPosition position, int value, int margin) {
    Optional<Result> replies = searcher.solveEveryMove(position, value);
    if (replies.isEmpty()) {
      return -1;
    }
    int bestGain = Integer.MIN_VALUE;
    for (int reply : replies.get().moveScores().keySet()) {
      bestGain = Math.max(bestGain, immediateGain(position, reply));
    }
    double errors = 0;
    double total = 0;
    for (Map.Entry<Integer, Integer> reply : replies.get().moveScores().entrySet()) {
      double weight = immediateGain(position, reply.getKey()) == bestGain ? GREEDY_REPLY_WEIGHT : 1;
      int loss = value - reply.getValue();
      int swing = Integer.signum(margin + loss) - Integer.signum(margin);
      errors += loss > 0 ? weight * (1 + DECISIVE_ERROR_WEIGHT * swing) : 0;
      total += weight;
    }
    return total == 0 ? 0 : errors / total;
  }

  /** The boxes that a move wins or gives away at once, which is all that a greedy player sees. */
  private static int immediateGain(ChainPosition position, int move) {
    return move >= ChainPosition.TAKE
        ? position.reward(move)
        : -position.graph().boxesGivenBy(move);
  }
}
