package dev.plywood.search.contract;

import dev.plywood.search.ChancePosition;
import dev.plywood.search.Contract;
import dev.plywood.search.Position;
import dev.plywood.search.Utility;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;

/**
 * The part of {@link Contract} that tests whether scores are for the side to move. No single
 * position can show that, so it looks for three patterns over many random games. Each needs strong
 * evidence, since a weak evaluation or a lopsided game is no fault.
 */
public final class ViewpointCheck<P extends Position> {
  /** No pattern counts with fewer examples than this. */
  private static final int MIN_EXAMPLES = 40;

  /** A correlation of this size is no accident. */
  private static final double STRONG = 0.55;

  /** The share of endings at which something counts as common. */
  private static final double MIN_SHARE = 0.1;

  private static final String FOR_THE_MOVER =
      "; it must be for the side to move, even in a finished game";

  private final Utility<? super P> utility;

  /** Each distinct move between unfinished positions that passed the turn. */
  private final List<Step> turns = new ArrayList<>();

  /** The last move of each game that was not drawn. */
  private final List<Step> endings = new ArrayList<>();

  private final Map<List<Integer>, DoubleSummaryStatistics> estimatesByStage = new HashMap<>();
  private final DoubleSummaryStatistics estimates = new DoubleSummaryStatistics();
  private final Set<List<Long>> turnsSeen = new HashSet<>();
  private final Set<Integer> sidesThatChoose = new HashSet<>();
  private boolean hasRewards;
  private boolean hasChance;
  private boolean hasCycles;

  /** What was seen at one position. */
  private record Sample(Playthrough<?> game, Line line, long key, int side, int score) {
    List<Integer> stage() {
      return List.of(line.length, side);
    }

    void blame(String symptom, String likelyCause) {
      game.check(line, () -> Fault.require(false, symptom, likelyCause));
    }
  }

  private record Step(Sample before, int reward, Sample after) {
    /** What the move turned out to be worth to the side that made it. */
    int outcome() {
      return reward + (passesTurn() ? -after.score : after.score);
    }

    /** Whether the outcome has the opposite sign to the estimate. */
    boolean isUpset() {
      return (long) outcome() * before.score < 0;
    }

    /** Highest for an example with large estimates of one sign, and few moves to read. */
    double clarity() {
      return (double) before.score * after.score / Math.pow(after.line.length, 2);
    }

    boolean passesTurn() {
      return before.side != after.side;
    }

    int winner() {
      return outcome() > 0 ? before.side : 1 - before.side;
    }
  }

  public ViewpointCheck(Utility<? super P> utility) {
    this.utility = utility;
  }

  /** Takes note of the game that has just been played. */
  public void observe(Playthrough<P> game) {
    P position = game.position;
    hasChance = position instanceof ChancePosition;
    Set<Long> keys = new HashSet<>();
    boolean finished = position.isOver();
    Sample after = sample(game);
    while (game.line() != Line.START) {
      game.unmake();
      Step step = new Step(sample(game), position.reward(after.line.lastMove), after);
      hasRewards |= step.reward != 0;
      hasCycles |= !hasChance && !keys.add(step.before.key);
      if (!game.isChance()) {
        sidesThatChoose.add(position.side());
      }
      add(step, finished);
      finished = false;
      after = step.before;
    }
  }

  public void check() {
    checkBothSidesWin();
    // A count that is never negative, such as the mover's own moves, has no viewpoint to get wrong.
    if (estimates.getMin() < 0 && estimates.getMax() > 0) {
      checkEstimatesChangeSign();
      // An estimate may well be too hopeful for a side that mostly loses, or that pushes its luck.
      if (!hasChance && isMixed(step -> step.winner() == 0)) {
        checkEndingsFollowEstimates(0);
        checkEndingsFollowEstimates(1);
      }
    }
  }

  private Sample sample(Playthrough<P> game) {
    P position = game.position;
    return new Sample(
        game, game.line(), position.key(), position.side(), utility.score(position, 0));
  }

  private void add(Step step, boolean endsTheGame) {
    estimates.accept(step.before.score);
    estimatesByStage
        .computeIfAbsent(step.before.stage(), stage -> new DoubleSummaryStatistics())
        .accept(step.before.score);
    if (endsTheGame) {
      if (step.outcome() != 0) {
        endings.add(step);
      }
    } else if (step.passesTurn() && turnsSeen.add(List.of(step.before.key, step.after.key))) {
      turns.add(step);
    }
  }

  /**
   * Where the last move wins or loses, a score that is always for one side hands every game to the
   * same side. That is also so in a true chase, or a game against nature, which are let off.
   */
  private void checkBothSidesWin() {
    if (endings.size() < MIN_EXAMPLES || hasRewards || hasCycles || sidesThatChoose.size() < 2) {
      return;
    }
    Step first = endings.get(0);
    Predicate<Step> sameResult =
        step ->
            step.winner() == first.winner()
                && step.passesTurn() == first.passesTurn()
                && Math.abs(step.outcome()) == Math.abs(first.outcome());
    if (endings.stream().allMatch(sameResult) && isMixed(step -> step.after.side == 0)) {
      first.after.blame(
          "by the utility, side "
              + first.winner()
              + " won all "
              + endings.size()
              + " random games that had a winner, whoever moved last; one ended with side "
              + first.after.side
              + " to move and a score of "
              + first.after.score,
          "the score has one fixed side's viewpoint" + FOR_THE_MOVER);
    }
  }

  /** A position that is good for the mover is mostly bad for the other side one move later. */
  private void checkEstimatesChangeSign() {
    if (correlation(turns, turn -> lead(turn.after)) > STRONG) {
      Step clearest = Collections.max(turns, Comparator.comparingDouble(Step::clarity));
      clearest.after.blame(
          "estimates keep their sign when the turn passes, as from "
              + clearest.before.score
              + " for side "
              + clearest.before.side
              + " to "
              + clearest.after.score
              + " for side "
              + clearest.after.side,
          "the estimate has one fixed side's viewpoint" + FOR_THE_MOVER);
    }
  }

  /** The side that is ahead one move from the end mostly wins. */
  private void checkEndingsFollowEstimates(int finalSide) {
    Set<Long> keys = new HashSet<>();
    List<Step> foreseen =
        endings.stream()
            .filter(step -> step.after.side == finalSide && step.before.score != 0)
            .filter(step -> keys.add(step.before.key))
            .toList();
    if (correlation(foreseen, Step::outcome) < -STRONG && share(foreseen, Step::isUpset) > STRONG) {
      Step upset = foreseen.stream().filter(Step::isUpset).findFirst().orElseThrow();
      upset.after.blame(
          "the side that is ahead by the last estimate mostly loses, as when "
              + upset.before.score
              + " for side "
              + upset.before.side
              + " becomes a final "
              + upset.after.score
              + " for side "
              + finalSide,
          "the final score or the estimate has the wrong viewpoint" + FOR_THE_MOVER);
    }
  }

  /** From -1 to 1, how well the estimates before these moves foretell what follows them. */
  private double correlation(List<Step> steps, ToDoubleFunction<Step> follows) {
    double product = 0;
    double squaresBefore = 0;
    double squaresAfter = 0;
    for (Step step : steps) {
      double before = lead(step.before);
      double after = follows.applyAsDouble(step);
      product += before * after;
      squaresBefore += before * before;
      squaresAfter += after * after;
    }
    boolean tooFew = steps.size() < MIN_EXAMPLES || product == 0;
    return tooFew ? 0 : product / Math.sqrt(squaresBefore * squaresAfter);
  }

  /**
   * How far an estimate is above the average for its side and ply. That takes out what all games
   * share, such as the second player's being a piece behind whenever it is to move.
   */
  private double lead(Sample sample) {
    return sample.score - estimatesByStage.getOrDefault(sample.stage(), estimates).getAverage();
  }

  /** Whether it is common for an ending to pass the test, and common for one to fail it. */
  private boolean isMixed(Predicate<Step> test) {
    double share = share(endings, test);
    return Math.min(share, 1 - share) >= MIN_SHARE;
  }

  private static double share(List<Step> steps, Predicate<Step> test) {
    return steps.stream().filter(test).count() / (double) steps.size();
  }
}
