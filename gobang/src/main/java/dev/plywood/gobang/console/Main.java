package dev.plywood.gobang.console;

import dev.plywood.gobang.engine.Engine;
import dev.plywood.gobang.rules.Board;
import dev.plywood.search.console.Arguments;
import dev.plywood.search.console.Program;
import dev.plywood.search.console.SearchMonitor;
import dev.plywood.search.console.TextbookSearch;
import dev.plywood.search.weights.Kernels;
import java.io.InputStream;
import java.io.PrintStream;
import java.time.Duration;
import java.util.Optional;
import java.util.SplittableRandom;

/** The {@code gobang} command. */
public final class Main {
  private static final int DEFAULT_SIZE = 11;
  private static final int DEFAULT_DEPTH = 2;
  private static final int DEFAULT_THREADS = 4;
  private static final int TABLE_MEGABYTES = 64;
  private static final String USAGE =
      """
      usage: gobang [-n SIZE] [-l] [--move-time MS] [--threads N] [--seed N] [--verbose]
             gobang [-n SIZE] [-l] --search minimax|alpha-beta [--depth N] [--seed N] [--verbose]
        -n SIZE         the board's side, 5 to 26 (default 11)
        -l              you play light, so the program moves first
        --move-time MS  the longest the program thinks about a move, 1 to 25000
                        (default 4000, but brief up to size 8); a game never takes over 100 s
        --threads N     search threads, 1 to 64 (default: one a core up to 4, or 1 up to size 8)
        --search NAME   play with the textbook minimax or alpha-beta, and no clock
        --depth N       how many plies that search looks ahead (default 2)
        --seed N        fixes the noise that makes each game different
        --verbose       name the network's kernels, and each search's nodes, on standard error
      Type a move as a column letter and a row number, such as f6. Five or more in a line wins.
      """;

  private Main() {}

  public static void main(String[] args) {
    new Program("gobang", USAGE)
        .main(args, arguments -> run(arguments, System.in, System.out, System.err));
  }

  static void run(Arguments arguments, InputStream in, PrintStream out, PrintStream err) {
    int size =
        arguments
            .option("-n")
            .map(n -> n.asInt(Board.MIN_SIZE, Board.MAX_SIZE))
            .orElse(DEFAULT_SIZE);
    int humanColour = arguments.flag("-l") ? Board.LIGHT : Board.DARK;
    SearchMonitor monitor = SearchMonitor.option(arguments, err);
    long seed = arguments.option("--seed").map(Arguments.Value::asLong).orElse(System.nanoTime());
    Engine.Builder engine = Engine.builder().seed(seed);
    Optional<TextbookSearch> textbook =
        TextbookSearch.option(arguments, new SplittableRandom(seed));
    Computer computer =
        textbook.isPresent()
            ? atFixedDepth(arguments, textbook.get(), engine, monitor)
            : onTheClock(arguments, size, engine, monitor);
    monitor.log().ifPresent(log -> log.accept(Kernels.describe()));
    new Game(new Board(size), computer, in, out).play(humanColour);
  }

  private static Computer onTheClock(
      Arguments arguments, int size, Engine.Builder builder, SearchMonitor monitor) {
    arguments.forbid("without --search", "--depth");
    CourseClock clock =
        arguments
            .option("--move-time")
            .map(ms -> ms.asInt(1, CourseClock.MAX_MOVE_TIME))
            .map(ms -> new CourseClock(Duration.ofMillis(ms), System::nanoTime))
            .orElseGet(() -> CourseClock.usual(size, System::nanoTime));
    int threads =
        arguments
            .option("--threads")
            .map(n -> n.asInt(1, Engine.MAX_THREADS))
            .orElse(defaultThreads(size));
    arguments.finish();

    Engine engine = builder.threads(threads).tableMegabytes(TABLE_MEGABYTES).build();
    return board -> {
      clock.startTurn();
      int move =
          monitor.chooseMove(board, engine::nodes, () -> engine.think(board, clock.limits(board)));
      clock.endTurn();
      return move;
    };
  }

  /** A small board's game is over before the JIT is done, and more threads would only slow that. */
  private static int defaultThreads(int size) {
    int cores = Runtime.getRuntime().availableProcessors();
    return size <= CourseClock.LARGEST_TIED_SIZE ? 1 : Math.min(DEFAULT_THREADS, cores);
  }

  private static Computer atFixedDepth(
      Arguments arguments, TextbookSearch textbook, Engine.Builder builder, SearchMonitor monitor) {
    arguments.forbid("with --search", "--move-time", "--threads");
    int depth = TextbookSearch.depth(arguments, DEFAULT_DEPTH);
    arguments.finish();

    // A textbook search uses only the engine's evaluation, so the smallest table will do.
    Engine engine = builder.tableMegabytes(1).build();
    return board ->
        monitor.chooseMove(
            board,
            textbook::nodes,
            () ->
                textbook.search(
                    engine.position(board),
                    engine::textbookScore,
                    Engine::textbookPriority,
                    depth));
  }
}
