package dev.plywood.dots.engine;

import dev.plywood.dots.rules.Board;
import dev.plywood.dots.rules.Mark;
import dev.plywood.search.Position;
import dev.plywood.search.Result;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** Plans one turn: the sure captures, then an offer to take or decline, then an opening. */
final class TurnPlanner {
  /** The share of the budget that buys a move to fall back on, before a solve is tried. */
  private static final double FALLBACK_SHARE = 0.12;

  /** The share that an offer gets, since taking it leaves a chain to choose in the same turn. */
  private static final double OFFER_SHARE = 0.7;

  /** A solve takes at least this many nodes to the power of the number of chains. */
  private static final double LEAST_GROWTH = 1.4;

  /** With more free edges than this, the heuristic cannot tell who will have control. */
  private static final int MAX_FREE_EDGES = 16;

  private final Searcher searcher;
  private final Consumer<Progress> observer;
  private final Captures captures;
  private final ChainPosition position;
  private final int lead;

  // The turn so far, which the position knows nothing of.
  private List<Integer> edges;
  private int taken;

  TurnPlanner(Searcher searcher, Board board, Mark mover, Consumer<Progress> observer) {
    this.searcher = searcher;
    this.observer = observer;
    captures = Captures.on(board);
    position = ChainPosition.of(board, captures);
    lead = board.lead(mover);
    edges = captures.sure();
    taken = board.draw(edges, mover).lead(mover) - lead;
  }

  int value() {
    return taken
        + searcher.solve(position, 0, 1, this::report).orElseThrow().score() / ChainPosition.BOX;
  }

  Plan plan(boolean setsTraps) {
    if (position.isOver()) {
      return new Plan(edges, taken, true, 0);
    }
    Result choice = decide();
    double value = valueOf(choice);
    boolean solved = choice.isSolved();
    if (choice.move() == ChainPosition.TAKE) {
      edges = edgesWith(ChainPosition.TAKE);
      taken += position.offer();
      position.make(ChainPosition.TAKE);
      if (position.isOver()) {
        return new Plan(edges, taken, true, searcher.nodes());
      }
      choice = decide();
      solved &= choice.isSolved();
    }
    int move = choice.move();
    if (setsTraps && choice.isSolved() && move != ChainPosition.DECLINE) {
      move = new Traps(searcher).choose(position, choice, ChainPosition.BOX * (lead + taken));
    }
    return new Plan(edgesWith(move), value, solved, searcher.nodes());
  }

  private Result decide() {
    if (searcher.budget().isUnlimited()) {
      Optional<Result> solution = searcher.solve(position, 0, 1, this::report);
      return solution.isPresent() ? solution.get() : searcher.estimate(position, 1, this::report);
    }
    double share = position.offer() > 0 ? OFFER_SHARE : 1;
    if (Math.pow(LEAST_GROWTH, position.graph().count) > searcher.budget().expectedNodes()) {
      return estimate(share);
    }
    Result fallback = estimate(FALLBACK_SHARE * share);
    // Proving a win is much quicker than finding the value, and is worth having by itself.
    int toWin = ChainPosition.BOX * (1 - lead - taken);
    return position.offer() > 0
        ? searcher.solve(position, toWin, share, this::report).orElse(fallback)
        : seekWin(toWin, fallback);
  }

  /**
   * The heuristic's choice or, early on, the free edge that most shrinks the tree. That lets the
   * solver take over sooner.
   */
  private Result estimate(double share) {
    if (position.offer() > 0 || position.graph().freeEdges() <= MAX_FREE_EDGES) {
      return searcher.estimate(position, share, this::report);
    }
    int edge =
        candidates(Position.NO_MOVE).stream()
            .filter(chain -> Chain.length(chain) == 0)
            .findFirst()
            .orElseThrow();
    Result simplest = new Result(edge, 0, 1, 0);
    report(Progress.Kind.ESTIMATE, simplest);
    return simplest;
  }

  /**
   * Tries to prove one move after another a win, and then solves the position in any time that is
   * left.
   */
  private Result seekWin(int toWin, Result estimate) {
    Result best = estimate;
    for (int move : candidates(estimate.move())) {
      Optional<Boolean> wins = searcher.reaches(position, move, toWin);
      if (wins.isEmpty()) {
        // A refutation that we could not find is one that the opponent may well miss too.
        return new Result(move, estimate.score(), 0, 0);
      } else if (wins.get()) {
        best = new Result(move, toWin, 0, 0);
        break;
      }
    }
    return searcher.solve(position, toWin, 1, this::report).orElse(best);
  }

  /** The chains to open: the estimate's choice, and then the quickest to solve. */
  private List<Integer> candidates(int estimated) {
    return Arrays.stream(position.graph().chains, 0, position.graph().count)
        .boxed()
        .sorted(
            Comparator.comparing(
                    (Integer chain) ->
                        chain == estimated
                            ? Integer.MAX_VALUE
                            : ChainPolicy.priority(position, chain))
                .reversed())
        .toList();
  }

  /** The real edges of the turn so far and of this move. */
  private List<Integer> edgesWith(int move) {
    List<Integer> all = new ArrayList<>(edges);
    switch (move) {
      case ChainPosition.TAKE -> all.addAll(captures.offer().orElseThrow().take());
      case ChainPosition.DECLINE -> all.add(captures.offer().orElseThrow().decline());
      default -> all.add(Chain.edge(move));
    }
    return all;
  }

  private double valueOf(Result result) {
    return taken + result.score() / (double) ChainPosition.BOX;
  }

  private void report(Progress.Kind kind, Result step) {
    observer.accept(
        new Progress(kind, step.depth(), valueOf(step), searcher.nodes(), edgesWith(step.move())));
  }
}
