package dev.plywood.arena.bench;

import aima.core.search.adversarial.AlphaBetaSearch;
import com.google.common.math.Quantiles;
import dev.plywood.arena.bench.AimaGames.Choice;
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
    var search = AlphaBetaSearch.createFor(new ForAima(game, depth));
    int move = search.makeDecision(game.initialState());
    return new Choice(move, search.getMetrics().getInt(AlphaBetaSearch.METRICS_NODES_EXPANDED));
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

  /** The same rules in aima-core's terms. It has no depth limit, so the game ends at the limit. */
  private record ForAima(ImmutableFourInARow game, int depth)
      implements aima.core.search.adversarial.Game<State, Integer, Integer> {
    @Override
    public State getInitialState() {
      return game.initialState();
    }

    @Override
    public Integer[] getPlayers() {
      return new Integer[] {0, 1};
    }

    @Override
    public Integer getPlayer(State state) {
      return game.side(state);
    }

    @Override
    public List<Integer> getActions(State state) {
      return game.moves(state);
    }

    @Override
    public State getResult(State state, Integer column) {
      return game.next(state, column);
    }

    @Override
    public boolean isTerminal(State state) {
      return state.discs() == depth || game.isOver(state);
    }

    @Override
    public double getUtility(State state, Integer player) {
      int score = game.utility(state, state.discs());
      return player == game.side(state) ? score : -score;
    }
  }
}
