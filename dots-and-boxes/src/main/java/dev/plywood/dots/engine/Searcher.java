package dev.plywood.dots.engine;

import dev.plywood.dots.engine.Progress.Kind;
import dev.plywood.search.Limits;
import dev.plywood.search.Result;
import dev.plywood.search.TournamentSearch;
import dev.plywood.search.Utility;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Consumer;

/** Runs the several searches of a turn out of one {@link TurnBudget}. */
final class Searcher {
  private static final int ESTIMATOR_MEGABYTES = 8;

  private final int threads;
  private final TournamentSearch<ChainPosition> solver;

  /**
   * Made when first needed, with a table of its own so that its estimates never pass for proofs.
   */
  private Optional<TournamentSearch<ChainPosition>> estimator = Optional.empty();

  private TurnBudget budget = TurnBudget.UNLIMITED;
  private long start;
  private int firstGuess;
  private Consumer<Result> listener = result -> {};
  private volatile long finishedNodes;
  private volatile Optional<TournamentSearch<ChainPosition>> running = Optional.empty();

  Searcher(int threads, int megabytes) {
    this.threads = threads;
    // The solver calls its utility on finished games, where no boxes are left to win, and once on
    // the root, for its first guess at the value.
    solver = build((position, ply) -> position.isOver() ? 0 : firstGuess, megabytes);
  }

  private TournamentSearch<ChainPosition> build(Utility<ChainPosition> utility, int megabytes) {
    return TournamentSearch.builder(utility)
        .policy(ChainPolicy::new)
        .threads(threads, ChainPosition::copy)
        .tableMegabytes(megabytes)
        .onIteration(result -> listener.accept(result))
        .build();
  }

  void startTurn(TurnBudget allowed) {
    budget = allowed;
    start = System.nanoTime();
    finishedNodes = 0;
  }

  TurnBudget budget() {
    return budget;
  }

  /** The nodes of this turn so far. Any thread may ask. */
  long nodes() {
    return finishedNodes + running.map(TournamentSearch::nodes).orElse(0L);
  }

  /** Deepens on the heuristic, with this share of what is left of the budget. */
  Result estimate(ChainPosition position, double share, BiConsumer<Kind, Result> observer) {
    listener = step -> observer.accept(Kind.ESTIMATE, step);
    if (estimator.isEmpty()) {
      estimator = Optional.of(build(new ControlHeuristic(), ESTIMATOR_MEGABYTES));
    }
    return run(estimator.get(), position, limits(share));
  }

  /**
   * Tries to solve the position, asking first whether the mover can reach {@code goal}.
   *
   * @return the solution; or if the budget ran out, the best move proven to reach the goal
   */
  Optional<Result> solve(
      ChainPosition position, int goal, double share, BiConsumer<Kind, Result> observer) {
    Bounds bounds = new Bounds(goal, observer);
    firstGuess = goal;
    listener = bounds;
    Result result = run(solver, position, toEnd(share));
    return result.isSolved() ? Optional.of(result) : bounds.reached;
  }

  /** Whether this move gets the mover at least {@code goal}, unless the budget runs out first. */
  Optional<Boolean> reaches(ChainPosition position, int move, int goal) {
    List<Result> answers = new ArrayList<>();
    firstGuess = goal;
    listener = answers::add;
    Result result =
        run(
            solver,
            position,
            toEnd(1)
                .rootMoves(List.of(move))
                .stopWhen(() -> !answers.isEmpty() || budget.stop().getAsBoolean()));
    // A helper thread may solve the move before this one reports a bound.
    if (result.isSolved()) {
      return Optional.of(result.score() >= goal);
    }
    return answers.stream().findFirst().map(bound -> bound.score() >= goal);
  }

  /** Solves every move, unless the budget runs out first. */
  Optional<Result> solveEveryMove(ChainPosition position, int guess) {
    firstGuess = guess;
    listener = step -> {};
    Result result = run(solver, position, toEnd(1).everyMove());
    return result.isSolved() ? Optional.of(result) : Optional.empty();
  }

  private Result run(
      TournamentSearch<ChainPosition> search, ChainPosition position, Limits.Builder limits) {
    running = Optional.of(search);
    Result result = search.search(position, limits.build());
    running = Optional.empty();
    finishedNodes = nodes() + result.nodes();
    return result;
  }

  /** The estimator has a better move to fall back on than the solver's own deepening would. */
  private Limits.Builder toEnd(double share) {
    return limits(share).toEnd().depth(1);
  }

  private Limits.Builder limits(double share) {
    long nanosLeft = budget.time().toNanos() - (System.nanoTime() - start);
    return Limits.builder()
        .hardTime(Duration.ofNanos((long) (nanosLeft * share)))
        .nodes(Math.max(1, (long) ((budget.nodes() - finishedNodes) * share)))
        .stopWhen(budget.stop());
  }

  /**
   * Labels the solver's null-window searches as lower or upper bounds. After one that reaches its
   * goal the next goal is one higher, and after one that fails it is the bound that was returned.
   */
  private static final class Bounds implements Consumer<Result> {
    private final BiConsumer<Kind, Result> observer;
    private int goal;
    private Optional<Result> reached = Optional.empty();

    Bounds(int goal, BiConsumer<Kind, Result> observer) {
      this.goal = goal;
      this.observer = observer;
    }

    @Override
    public void accept(Result bound) {
      boolean success = bound.score() >= goal;
      observer.accept(success ? Kind.LOWER_BOUND : Kind.UPPER_BOUND, bound);
      reached = success ? Optional.of(bound) : reached;
      goal = success ? bound.score() + 1 : bound.score();
    }
  }
}
