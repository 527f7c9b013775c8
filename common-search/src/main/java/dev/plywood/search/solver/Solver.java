package dev.plywood.search.solver;

import dev.plywood.search.Limits;
import dev.plywood.search.Position;
import dev.plywood.search.Result;
import dev.plywood.search.Score;
import dev.plywood.search.Search;
import dev.plywood.search.solver.NullWindowSearch.Halt;
import dev.plywood.search.tournament.BusyNodes;
import dev.plywood.search.tournament.RootMove;
import dev.plywood.search.tournament.Worker;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * Searches straight to the end of the game. It closes in on the value by yes-or-no questions, which
 * {@link ValueBounds} chooses and a {@link NullWindowSearch} answers. The table carries the work
 * from one question to the next.
 *
 * <p>The main thread pauses now and then for a {@link Fallback}, in case the proof is not finished.
 */
public final class Solver<P extends Position> {
  private final Worker<P> worker;
  private final Limits limits;
  private final NullWindowSearch<P> search;
  private final List<RootMove> moves;
  private final Fallback<P> fallback;

  /** Whether a line has run past the deepest ply, so that only a near win can still be proved. */
  private boolean tooDeep;

  public Solver(Worker<P> worker, BusyNodes busy) {
    this.worker = worker;
    limits = worker.control.limits;
    search = new NullWindowSearch<>(worker, busy);
    moves = RootMove.of(worker);
    fallback = new Fallback<>(worker);
  }

  /** Solves on the main thread, and tells {@code progress} the bound that each question finds. */
  public Result lead(Consumer<Result> progress) {
    fallback.start();
    // A proof has no depths to stop between, so now that there is a move the soft limit is hard.
    worker.counter.stopBy(limits.softNanos);
    ValueBounds bounds = new ValueBounds(worker.utilityAt(0));
    return solve(bounds, progress).orElseGet(() -> bestWithoutProof(bounds));
  }

  /** Asks the same questions on a helper thread, and returns the solution if it gets there. */
  public Optional<Result> help() {
    return solve(new ValueBounds(worker.utilityAt(0)), bound -> {});
  }

  private Optional<Result> solve(ValueBounds bounds, Consumer<Result> progress) {
    if (!narrow(bounds, moves, progress)) {
      return Optional.empty();
    }
    RootMove best = moves.get(0);
    best.score = bounds.lower();
    if (limits.scoresSeveralMoves()) {
      for (RootMove other : moves.subList(1, moves.size())) {
        ValueBounds own = new ValueBounds(best.score);
        if (!narrow(own, new ArrayList<>(List.of(other)), bound -> {})) {
          return Optional.empty();
        }
        other.score = own.lower();
      }
      moves.sort(RootMove.BEST_FIRST);
    }
    int depth = Math.min(Search.MAX_DEPTH, worker.position.maxPliesLeft());
    Result solution = new Result(best.move, best.score, depth, nodes()).withSolved(true);
    return Optional.of(RootMove.report(solution, moves, limits, worker.position));
  }

  /** Asks about the best of these moves until the bounds meet, and returns whether they did. */
  private boolean narrow(ValueBounds bounds, List<RootMove> candidates, Consumer<Result> progress) {
    while (!bounds.isExact()) {
      int goal = nextGoal(bounds);
      if (goal == ValueBounds.NO_GOAL || fallback.result().isSolved()) {
        return false;
      }
      int bound = search.searchRoot(candidates, goal, fallback.nextTurn());
      if (worker.counter.isSpent()) {
        return false;
      } else if (search.halt() == Halt.NONE) {
        bounds.narrow(goal, bound);
        progress.accept(new Result(moves.get(0).move, bound, 0, nodes()));
      } else if (search.halt() == Halt.TOO_DEEP) {
        if (tooDeep) {
          return false;
        }
        tooDeep = true;
      } else {
        fallback.takeTurn();
      }
    }
    return true;
  }

  private int nextGoal(ValueBounds bounds) {
    int length = Math.min(Worker.MAX_PLY, worker.position.maxPliesLeft());
    int goal = search.hasSeenWin() || tooDeep ? bounds.goalByDistance(length) : ValueBounds.NO_GOAL;
    return goal == ValueBounds.NO_GOAL && !tooDeep ? bounds.goalNearGuess() : goal;
  }

  /** The fallback's result, except where the unfinished proof knows better. */
  private Result bestWithoutProof(ValueBounds bounds) {
    Result estimate = fallback.result();
    if (Score.isWin(estimate.score()) || estimate.isSolved()) {
      return estimate;
    } else if (bounds.isExact() || !Score.isLoss(bounds.lower())) {
      return new Result(moves.get(0).move, bounds.lower(), 0, nodes());
    } else if (tooDeep && losesSooner(estimate.move(), bounds)) {
      return estimate.withLine(List.of(moves.get(0).move));
    }
    return estimate;
  }

  /** Whether this move is proved to lose sooner than the one that reached the lower bound. */
  private boolean losesSooner(int move, ValueBounds bounds) {
    List<RootMove> alone = moves.stream().filter(each -> each.move == move).toList();
    int bound = search.searchRoot(new ArrayList<>(alone), bounds.lower(), Long.MAX_VALUE);
    return bound < bounds.lower() && search.halt() == Halt.NONE && !worker.counter.isSpent();
  }

  private long nodes() {
    worker.counter.report();
    return worker.control.nodes();
  }
}
