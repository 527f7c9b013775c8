package dev.plywood.arena.play;

import com.google.common.base.Stopwatch;
import com.google.common.collect.Comparators;
import com.google.common.collect.Lists;
import com.google.common.collect.Maps;
import dev.plywood.arena.game.GameState;
import dev.plywood.arena.game.Reply;
import dev.plywood.arena.process.Deadline;
import dev.plywood.search.ChancePosition;
import dev.plywood.search.Expectimax;
import dev.plywood.search.Game;
import dev.plywood.search.Limits;
import dev.plywood.search.Policy;
import dev.plywood.search.Position;
import dev.plywood.search.Result;
import dev.plywood.search.Search;
import dev.plywood.search.TournamentSearch;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Supplier;

/**
 * The searches of one {@code arena solve}, which share a table and one allowance.
 *
 * @param <P> the position that is searched
 */
final class Prover<P extends Position> {
  private static final long FIRST_ROUND_NODES = 20_000;

  private static final Result NOTHING_YET = new Result(Position.NO_MOVE, 0, 0, 0);
  private static final long MAX_MEGABYTES = 256;
  private static final Duration REPORT_INTERVAL = Duration.ofSeconds(2);

  /** The limits of all the searches together. */
  record Allowance(Duration time, long nodes, int depth) {}

  private final Game<P> game;
  private final P position;
  private final Allowance allowance;
  private final Consumer<String> progress;
  private final TournamentSearch<P> search;
  private final Stopwatch clock = Stopwatch.createUnstarted();
  private Duration nextReport = REPORT_INTERVAL;
  private String task = "";
  private int depth;
  private long nodes;

  Prover(Game<P> game, Allowance allowance, Consumer<String> progress) {
    this.game = game;
    this.allowance = allowance;
    this.progress = progress;
    position = game.start();
    Policy<P> own = game.policy();
    search =
        TournamentSearch.builder(game)
            // A policy that prunes on a guess proves nothing.
            .policy(() -> own.isSelective() ? new Policy<P>() {} : own)
            .tableMegabytes(
                hasChance()
                    ? 1
                    : (int) Math.min(MAX_MEGABYTES, Runtime.getRuntime().maxMemory() >> 22))
            .onIteration(this::note)
            .build();
    clock.start();
  }

  /** The position's value, which is an estimate unless it is solved. */
  Result value() {
    task = "the position";
    return prove();
  }

  /**
   * Each legal move's value, after a solved search where chance is not to move. The moves take
   * turns, so that a hard one does not use up the allowance of the easy ones.
   */
  Map<Integer, Result> eachMove(Result solved) {
    task = "each move";

    Map<Integer, Attempt> attempts = new LinkedHashMap<>();
    for (int move : GameState.legalMoves(position)) {
      Supplier<Limits.Builder> alone = () -> Limits.builder().rootMoves(List.of(move));
      attempts.put(move, new Attempt(alone, move == solved.move() ? solved : NOTHING_YET));
    }
    pursue(attempts.values());
    return Maps.transformValues(attempts, attempt -> attempt.best);
  }

  /** Perfect play after a solved search: to the end of the game, or until chance moves. */
  List<Integer> bestLine(Result solved) {
    task = "the best line";
    List<Integer> line = new ArrayList<>();
    Result next = solved;
    while (next.isSolved() && !position.isOver() && !isChance() && line.size() < Search.MAX_DEPTH) {
      line.add(next.move());
      position.make(next.move());
      next = prove();
    }
    Lists.reverse(line).forEach(position::unmake);
    return line;
  }

  List<String> notation(List<Integer> line) {
    return Reply.notation(position, line);
  }

  boolean hasChance() {
    return position instanceof ChancePosition;
  }

  long nodes() {
    return nodes;
  }

  /** The limit that kept the last search from a proof. */
  String obstacle() {
    if (clock.elapsed().compareTo(allowance.time()) >= 0) {
      return "the limit of " + Deadline.seconds(allowance.time()) + " (--time)";
    } else if (nodes >= allowance.nodes()) {
      return "the limit of " + allowance.nodes() + " nodes (--nodes)";
    }
    return allowance.depth() < Search.MAX_DEPTH
        ? "the limit of " + allowance.depth() + " plies (--depth)"
        : "a line that repeats or outlasts " + Search.MAX_DEPTH + " plies";
  }

  private Result prove() {
    Attempt attempt = new Attempt(Limits::builder, run(Limits.builder().depth(1), Long.MAX_VALUE));
    pursue(List.of(attempt));
    return attempt.best;
  }

  /** Works on the attempts in rounds of more and more nodes, while any can still succeed. */
  private void pursue(Collection<Attempt> attempts) {
    for (long share = FIRST_ROUND_NODES; attempts.stream().anyMatch(Attempt::isOpen); share *= 4) {
      for (Attempt attempt : attempts) {
        attempt.advance(share);
      }
    }
  }

  private boolean isSpent() {
    return nodes >= allowance.nodes() || isOutOfTime();
  }

  private Result run(Limits.Builder kind, long maxNodes) {
    Limits limits =
        kind.nodes(Math.max(1, Math.min(maxNodes, allowance.nodes() - nodes)))
            .stopWhen(this::isOutOfTime)
            .build();
    Result result =
        position instanceof ChancePosition chance
            ? new Expectimax<ChancePosition>((same, ply) -> game.score(position, ply))
                .search(chance, limits, this::note)
            : search.search(position, limits);
    nodes += result.nodes();
    return result;
  }

  private boolean isChance() {
    return position instanceof ChancePosition chance && chance.isChance();
  }

  private void note(Result soFar) {
    depth = soFar.depth();
  }

  /** The searches ask this all the time, so it also reports their progress. */
  private boolean isOutOfTime() {
    Duration elapsed = clock.elapsed();
    if (elapsed.compareTo(nextReport) >= 0) {
      nextReport = elapsed.plus(Comparators.max(REPORT_INTERVAL, elapsed.dividedBy(4)));
      progress.accept(
          String.format(
              "solving %s: %d s, %s%s",
              task,
              elapsed.toSeconds(),
              depth == 0 ? "searching to the end" : "depth " + depth + " done",
              hasChance() ? "" : String.format(", %,d nodes", nodes + search.nodes())));
    }
    return elapsed.compareTo(allowance.time()) >= 0;
  }

  /** The work on one value. */
  private final class Attempt {
    private final Supplier<Limits.Builder> scope;
    private Result best;
    private boolean isStuck;

    Attempt(Supplier<Limits.Builder> scope, Result soFar) {
      this.scope = scope;
      best = soFar;
    }

    boolean isOpen() {
      return !best.isSolved() && !isStuck && !isSpent();
    }

    /** A search that gives up with nodes to spare would do no better with more. */
    void advance(long share) {
      if (isOpen()) {
        Limits.Builder limits = scope.get().depth(allowance.depth());
        Result result =
            run(
                hasChance() || allowance.depth() < Search.MAX_DEPTH ? limits : limits.toEnd(),
                share);
        best = result.isSolved() || result.depth() >= best.depth() ? result : best;
        isStuck = result.nodes() < share;
      }
    }
  }
}
