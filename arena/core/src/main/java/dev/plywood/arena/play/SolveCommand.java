package dev.plywood.arena.play;

import dev.plywood.arena.common.Usage;
import dev.plywood.arena.game.GameOptions;
import dev.plywood.arena.game.GameState;
import dev.plywood.arena.game.Reply;
import dev.plywood.arena.game.Verdict;
import dev.plywood.arena.run.Table;
import dev.plywood.search.ChancePosition;
import dev.plywood.search.Result;
import dev.plywood.search.Score;
import dev.plywood.search.Search;
import java.io.PrintWriter;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code arena solve}: a position's value with best play. */
@Command(
    name = "solve",
    description =
        "Finds a position's value for the side to move, the best line and each move's value.")
public final class SolveCommand implements Runnable {
  private static final String AVERAGE = "That is the average over chance, rounded, with best play.";

  @Spec private CommandSpec spec;

  @Parameters(index = "0", paramLabel = "GAME", description = GameOptions.GAME_HELP)
  private String gameName;

  @Parameters(
      index = "1..*",
      paramLabel = "MOVE",
      description = "The moves that lead to the position.")
  private List<String> moves = List.of();

  @Mixin private GameOptions options;

  @Option(
      names = "--time",
      paramLabel = "MS",
      description = "Stop after this long (default 60000).")
  private long millis = 60_000;

  @Option(names = "--nodes", paramLabel = "N", description = "Stop after this many positions.")
  private long nodes = Long.MAX_VALUE;

  @Option(
      names = "--depth",
      paramLabel = "N",
      description = "Look N plies ahead at most (default 200).")
  private int depth = Search.MAX_DEPTH;

  @Override
  public void run() {
    Usage.atLeast("--time", millis, 1);
    Usage.atLeast("--nodes", nodes, 1);
    Usage.between("--depth", depth, 1, Search.MAX_DEPTH);
    GameState state = options.state(gameName, moves);
    PrintWriter out = spec.commandLine().getOut();
    state.picture().lines().forEach(out::println);
    Prover<?> prover =
        new Prover<>(
            state.game().analysis(state),
            new Prover.Allowance(Duration.ofMillis(millis), nodes, depth),
            spec.commandLine().getErr()::println);
    Optional<Verdict> over = state.verdict();
    out.println(
        over.map(end -> "The game is over. " + end.reason()).orElse(state.mover() + " to move"));
    Result root = prover.value();
    if (!root.isSolved()) {
      out.println("Not solved: " + prover.obstacle() + " stopped the search short of a proof.");
      out.println("estimate: " + root.score() + ", at depth " + root.depth());
      out.println("likely line: " + String.join(" ", prover.notation(root.line())));
    } else {
      out.println("value: " + root.score());
      if (state.isChance()) {
        out.println(AVERAGE + " Chance moves next.");
      } else if (over.isEmpty()) {
        out.println(meaning(root.score(), state));
        out.println("best line: " + String.join(" ", prover.notation(prover.bestLine(root))));
        out.flush();
        printEachMove(prover, prover.eachMove(root), out);
      }
    }
    out.println("nodes: " + prover.nodes());
  }

  private static void printEachMove(Prover<?> prover, Map<Integer, Result> moves, PrintWriter out) {
    Table table = new Table(List.of("move", "value", ""));
    Comparator<Result> worstFirst =
        Comparator.comparing(Result::isSolved).thenComparing(Result::score);
    moves.entrySet().stream()
        .sorted(Map.Entry.comparingByValue(worstFirst.reversed()))
        .forEach(move -> table.add(row(prover, move.getKey(), move.getValue())));
    out.print(table.asText());
    if (!moves.values().stream().allMatch(Result::isSolved)) {
      out.println(
          "Not every move's value is proved: " + prover.obstacle() + " stopped the search.");
    }
  }

  private static List<?> row(Prover<?> prover, int move, Result result) {
    String name = prover.notation(List.of(move)).get(0);
    if (!result.isSolved()) {
      return List.of(
          name,
          "?",
          result.depth() == 0 ? "" : "about " + result.score() + " at depth " + result.depth());
    }
    return List.of(
        name,
        result.score(),
        prover.hasChance() ? "" : Reply.inWords(result.score(), estimate -> ""));
  }

  private static String meaning(int value, GameState state) {
    String mover = "With best play, " + state.mover();
    long lead = (long) value + state.points(state.side()) - state.points(state.side() ^ 1);
    if (state.position() instanceof ChancePosition) {
      return AVERAGE;
    } else if (Score.isDecisive(value)) {
      int plies = Score.plyOf(value);
      return mover
          + (value > 0 ? " wins in " : " loses in ")
          + plies
          + (plies == 1 ? " ply." : " plies.");
    }
    return lead == 0
        ? "With best play, it is a draw."
        : mover + (lead > 0 ? " wins by " : " loses by ") + Math.abs(lead) + ".";
  }
}
