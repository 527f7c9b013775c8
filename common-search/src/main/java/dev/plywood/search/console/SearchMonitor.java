package dev.plywood.search.console;

import dev.plywood.search.Position;
import dev.plywood.search.Result;
import dev.plywood.search.Score;
import java.io.PrintStream;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.LongSupplier;
import java.util.function.Supplier;

/**
 * What a console shows of its searches: progress during a long one, and under {@code --verbose} a
 * line for the log.
 */
public record SearchMonitor(ProgressLine progress, Optional<Consumer<String>> log) {
  /** Takes {@code --verbose} from the command line, and with it logs whole lines to {@code err}. */
  public static SearchMonitor option(Arguments arguments, PrintStream err) {
    return new SearchMonitor(
        ProgressLine.onStandardError(),
        arguments.flag("--verbose")
            ? Optional.of(line -> err.print(line + "\n"))
            : Optional.empty());
  }

  /** Runs a search while another thread may ask {@code nodes} how far it has got. */
  public <T> T watch(LongSupplier nodes, Supplier<T> search) {
    return progress.during(
        () -> String.format(Locale.ROOT, ", %,d nodes", nodes.getAsLong()), search);
  }

  /** Watches a search of this position, logs what it found, and returns its move. */
  public int chooseMove(Position position, LongSupplier nodes, Supplier<Result> search) {
    Result result = watch(nodes, search);
    if (log.isPresent()) {
      String move = position.notation(result.move());
      log.get()
          .accept(
              String.format(
                  Locale.ROOT,
                  "%d nodes, depth %d, %s, move %s",
                  result.nodes(),
                  result.depth(),
                  describe(result.score()),
                  move));
    }
    return result.move();
  }

  private static String describe(int score) {
    if (Score.isDecisive(score)) {
      return (Score.isWin(score) ? "wins" : "loses") + " at ply " + Score.plyOf(score);
    }
    return "score " + score;
  }
}
