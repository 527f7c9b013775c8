package dev.plywood.arena.bench;

import com.google.common.math.Quantiles;
import dev.plywood.arena.bench.ForAima.Choice;
import dev.plywood.arena.bench.ImmutableFourInARow.State;
import dev.plywood.search.AlphaBeta;
import dev.plywood.search.Limits;
import dev.plywood.search.Result;
import dev.plywood.search.StateGame;
import dev.plywood.search.TournamentSearch;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/**
 * One immutable game, searched through {@link StateGame} and by aima-core. The two take turns, and
 * are timed by the processor time of the searching thread.
 */
final class AdapterComparison {
  private static final ImmutableFourInARow FULL_SIZE = new ImmutableFourInARow(7, 6);
  private static final ImmutableFourInARow SOLVABLE = new ImmutableFourInARow(5, 4);
  private static final int DEPTH = 10;
  private static final int WARM_UP_ROUNDS = 1;
  private static final int ROUNDS = 3;

  private AdapterComparison() {}

  static List<Figure> measure() {
    return List.of(
        compare(
            "aima-core beside StateGame, Connect-4 at depth " + DEPTH,
            1,
            () -> oursToDepth(FULL_SIZE, DEPTH),
            () -> theirs(FULL_SIZE, DEPTH)),
        compare(
            "aima-core beside StateGame, solving 5x4 Connect-4",
            10,
            () -> oursToEnd(SOLVABLE),
            () -> theirs(SOLVABLE, Integer.MAX_VALUE)));
  }

  static Choice oursToDepth(ImmutableFourInARow game, int depth) {
    Result result = new AlphaBeta<>(game).search(game.start(), depth);
    return new Choice(game.start().move(result.move()), result.nodes());
  }

  /** Making the search and its table is part of the time. */
  static Choice oursToEnd(ImmutableFourInARow game) {
    Result result =
        TournamentSearch.builder(game)
            .build()
            .search(game.start(), Limits.builder().toEnd().build());
    if (!result.isSolved()) {
      throw new IllegalStateException("the game was not solved");
    }
    return new Choice(game.start().move(result.move()), result.nodes());
  }

  static Choice theirs(ImmutableFourInARow game, int depth) {
    return ForAima.search(game, State::discs, depth);
  }

  private static Figure compare(
      String what, int target, Supplier<Choice> ours, Supplier<Choice> theirs) {
    ThreadMXBean clock = ManagementFactory.getThreadMXBean();
    List<Double> ratios = new ArrayList<>();
    double nodeRatio = 0;
    for (int round = 0; round < WARM_UP_ROUNDS + ROUNDS; round++) {
      long start = clock.getCurrentThreadCpuTime();
      Choice ourChoice = ours.get();
      long middle = clock.getCurrentThreadCpuTime();
      Choice theirChoice = theirs.get();
      ratios.add((clock.getCurrentThreadCpuTime() - middle) / (double) (middle - start));
      nodeRatio = theirChoice.nodes() / (double) ourChoice.nodes();
    }
    double ratio = Quantiles.median().compute(ratios.subList(WARM_UP_ROUNDS, ratios.size()));
    return Figure.of(what, "%.1f times as long, %.1f times the nodes", ratio, nodeRatio)
        .against("at least " + target, ratio >= target);
  }
}
