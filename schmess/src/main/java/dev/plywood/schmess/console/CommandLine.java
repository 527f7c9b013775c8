package dev.plywood.schmess.console;

import dev.plywood.schmess.engine.Engine;
import dev.plywood.schmess.engine.SearchBoard;
import dev.plywood.schmess.rules.Board;
import dev.plywood.schmess.rules.Move;
import dev.plywood.schmess.rules.Piece;
import dev.plywood.search.Limits;
import dev.plywood.search.Result;
import dev.plywood.search.console.Arguments;
import dev.plywood.search.console.SearchMonitor;
import dev.plywood.search.console.TextbookSearch;
import dev.plywood.search.weights.Kernels;
import java.io.InputStream;
import java.io.PrintStream;
import java.time.Duration;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Random;
import java.util.function.Function;
import java.util.function.LongSupplier;

/** Sets up the game that the command line asks for. */
public final class CommandLine {
  /** What follows the command's name in its help. */
  public static final String USAGE =
      """
      LIGHT DARK [--seed N] [--time MS | --search minimax|alpha-beta] [--verbose]
      Chess that ends when a king is captured.

        LIGHT          how many plies light looks ahead, from 1 to 64, or 0 for a human
        DARK           the same for dark, who moves second
        --seed N       fix the evaluation's random term, so that a game can be repeated
        --time MS      machines ignore their depth, and play their best in MS milliseconds a move
        --search NAME  machines use the textbook minimax or alpha-beta, and stop at their depth
        --verbose      write each search's nodes, and any network's kernels, to standard error

      A human types a move as b1c3, or q to quit.
      """;

  private static final int MAX_DEPTH = 64;

  private final SearchMonitor monitor;
  private final Random random;
  private final Optional<TextbookSearch> textbook;
  private final Optional<Integer> millis;

  private CommandLine(Arguments arguments, PrintStream err) {
    monitor = SearchMonitor.option(arguments, err);
    Optional<Long> seed = arguments.option("--seed").map(Arguments.Value::asLong);
    random = seed.isPresent() ? new Random(seed.get()) : new Random();
    textbook = TextbookSearch.option(arguments, random);
    if (textbook.isPresent()) {
      arguments.forbid("with --search", "--time");
    }
    millis = arguments.option("--time").map(value -> value.asInt(1, Integer.MAX_VALUE));
  }

  /** Plays the game, with any human reading {@code out} and typing on {@code in}. */
  public static void play(Arguments arguments, InputStream in, PrintStream out, PrintStream err) {
    CommandLine options = new CommandLine(arguments, err);
    int light = arguments.next("LIGHT").asInt(0, MAX_DEPTH);
    int dark = arguments.next("DARK").asInt(0, MAX_DEPTH);
    arguments.finish();
    if (options.millis.isPresent()) {
      options.monitor.log().ifPresent(log -> log.accept(Kernels.describe()));
    }
    Player human = new Human(in, out);
    new Game(light == 0 ? human : options.machine(light), dark == 0 ? human : options.machine(dark))
        .play(Board.start(), out);
  }

  private Player machine(int depth) {
    Engine engine = millis.isPresent() ? Engine.tournament(random) : Engine.fullWidth(random);
    if (textbook.isPresent()) {
      TextbookSearch search = textbook.get();
      return watched(
          search::nodes,
          board ->
              search.search(
                  engine.position(board), SearchBoard::score, CommandLine::victimFirst, depth));
    }
    Limits limits =
        millis.isPresent()
            ? Limits.builder().hardTime(Duration.ofMillis(millis.get())).build()
            : Limits.builder().depth(depth).build();
    return watched(engine::nodes, board -> engine.search(board, limits));
  }

  private Player watched(LongSupplier nodes, Function<Board, Result> search) {
    return board -> OptionalInt.of(monitor.chooseMove(board, nodes, () -> search.apply(board)));
  }

  /** Alpha-beta's move order: the capture of the most valuable piece first. */
  private static int victimFirst(SearchBoard position, int move) {
    return Piece.kind(Move.captured(move));
  }
}
