package dev.plywood.arena.bench;

import com.google.common.math.Quantiles;
import dev.plywood.arena.bench.ForAima.Choice;
import dev.plywood.search.AlphaBeta;
import dev.plywood.search.Result;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/**
 * Our {@link AlphaBeta} beside aima-core's. Both get the same positions, depth, evaluation and move
 * order, with no table and one thread, and they must choose the same moves.
 */
final class AimaComparison {
  private static final int DEPTH = 8;
  private static final int TARGET = 20;
  private static final int ROUNDS = 3;
  private static final long WARM_UP_NANOS = 1_500_000_000;
  private static final List<List<Integer>> OPENINGS =
      List.of(List.of(), List.of(3, 3, 2, 4), List.of(3, 2, 3, 3, 4, 5), List.of(0, 3, 6, 3, 3, 2));

  private AimaComparison() {}

  private record Timing(List<Integer> moves, long nodes, double millis) {}

  static List<Figure> measure() {
    Timing ours = time(opening -> ours(opening, DEPTH));
    Timing sameRules = time(opening -> AimaGames.onOurRules(board(opening), DEPTH));
    Timing shipped = time(opening -> AimaGames.onItsOwnRules(opening, DEPTH));
    if (!ours.moves().equals(sameRules.moves()) || !ours.moves().equals(shipped.moves())) {
      throw new IllegalStateException("the searches chose different moves");
    }
    return List.of(
        Figure.of("AlphaBeta, Connect-4 at depth " + DEPTH, "%s", effort(ours)),
        beside("aima-core on its own Connect-4", shipped, ours),
        beside("aima-core on our Connect-4", sameRules, ours));
  }

  static Choice ours(List<Integer> opening, int depth) {
    Result result = new AlphaBeta<FourInARow>(FourInARow::score).search(board(opening), depth);
    return new Choice(result.move(), result.nodes());
  }

  static FourInARow board(List<Integer> opening) {
    FourInARow board = new FourInARow();
    opening.forEach(board::make);
    return board;
  }

  private static Figure beside(String what, Timing theirs, Timing ours) {
    double ratio = theirs.millis() / ours.millis();
    return Figure.of(what, "%s: %.1f times as long", effort(theirs), ratio)
        .against("at least " + TARGET, ratio >= TARGET);
  }

  private static String effort(Timing timing) {
    return String.format("%.1f ms, %.2f M nodes", timing.millis(), timing.nodes() / 1e6);
  }

  private static Timing time(Function<List<Integer>, Choice> search) {
    long start = System.nanoTime();
    List<Choice> choices;
    do {
      choices = OPENINGS.stream().map(search).toList();
    } while (System.nanoTime() - start < WARM_UP_NANOS);
    List<Long> nanos = new ArrayList<>();
    for (int i = 0; i < ROUNDS; i++) {
      start = System.nanoTime();
      choices = OPENINGS.stream().map(search).toList();
      nanos.add(System.nanoTime() - start);
    }
    return new Timing(
        choices.stream().map(Choice::move).toList(),
        choices.stream().mapToLong(Choice::nodes).sum(),
        Quantiles.median().compute(nanos) / 1e6);
  }
}
