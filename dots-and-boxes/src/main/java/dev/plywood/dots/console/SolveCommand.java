package dev.plywood.dots.console;

import dev.plywood.dots.engine.Engine;
import dev.plywood.dots.engine.Plan;
import dev.plywood.dots.engine.TurnBudget;
import dev.plywood.dots.rules.Board;
import dev.plywood.dots.rules.Grid;
import dev.plywood.dots.rules.Mark;
import dev.plywood.dots.rules.Turns;
import dev.plywood.search.console.Arguments;
import dev.plywood.search.console.UsageException;
import java.io.PrintStream;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;

/** {@code solve}: a board's value and a best turn, with progress on standard error. */
final class SolveCommand {
  private static final int PROGRESS_SECONDS = 2;
  private static final int DEFAULT_MEGABYTES = 2048;
  private static final int MAX_MEGABYTES = 16_000;
  private static final int MAX_THREADS = 64;

  /** Solving this many open edges fills about 1 MB of table, and each further edge adds 50%. */
  private static final int EDGES_IN_A_MEGABYTE = 22;

  private final Board board;
  private final boolean everyMove;
  private final Engine engine;
  private final long start = System.nanoTime();
  private volatile String stage = "solving";
  private volatile String bound = "";

  SolveCommand(Arguments arguments) {
    everyMove = arguments.flag("--all-moves");
    // The table is one array, which must fit the old generation: about two thirds of the heap.
    int room = (int) Math.min(MAX_MEGABYTES, (Runtime.getRuntime().maxMemory() >> 20) * 6 / 10);
    Optional<Integer> cap = arguments.option("--memory").map(value -> value.asInt(1, room));
    Grid grid = Main.grid(arguments.next("ROWSxCOLS"));
    board = arguments.hasNext() ? readBoard(grid, arguments) : Board.empty(grid);
    double needed = Math.ceil(Math.pow(1.5, board.openEdges().size() - EDGES_IN_A_MEGABYTE));
    engine =
        Engine.builder()
            .threads(Math.min(MAX_THREADS, Runtime.getRuntime().availableProcessors()))
            .tableMegabytes((int) Math.min(needed, cap.orElse(Math.min(DEFAULT_MEGABYTES, room))))
            .traps(false)
            .onProgress(step -> bound = ", " + step.claim() + " " + Math.round(step.value()))
            .build();
  }

  /** Blanks mean nothing in a board, so it may have been split into several arguments. */
  private static Board readBoard(Grid grid, Arguments arguments) {
    StringBuilder text = new StringBuilder();
    while (arguments.hasNext()) {
      text.append(arguments.next("BOARD").text());
    }
    try {
      return Board.parse(grid, text.toString());
    } catch (IllegalArgumentException e) {
      throw new UsageException("BOARD is refused: " + e.getMessage());
    }
  }

  @SuppressWarnings("FutureReturnValueIgnored") // The ticker has no result.
  void run(Terminal terminal, PrintStream progress) {
    ScheduledExecutorService ticker = Executors.newSingleThreadScheduledExecutor();
    ticker.scheduleWithFixedDelay(
        () -> progress.print(status()), PROGRESS_SECONDS, PROGRESS_SECONDS, TimeUnit.SECONDS);
    try {
      Plan plan = engine.plan(board, Mark.X, TurnBudget.UNLIMITED);
      terminal.say("value: " + Math.round(plan.value()));
      String turn = board.isFull() ? "none, the board is full" : names(plan);
      terminal.say("best turn: " + turn);
      if (everyMove) {
        for (int edge : board.openEdges()) {
          if (terminal.isClosed()) {
            return;
          }
          terminal.say(board.grid().name(edge) + ": " + valueOf(edge));
        }
      }
    } finally {
      ticker.shutdownNow();
    }
  }

  private String names(Plan plan) {
    return Turns.names(board.grid(), plan.edges());
  }

  private int valueOf(int edge) {
    stage = "solving the board after " + board.grid().name(edge);
    bound = "";
    int closed = board.boxesClosedBy(edge);
    int rest = engine.value(board.draw(edge, Mark.X));
    return closed > 0 ? closed + rest : -rest;
  }

  private String status() {
    long seconds = TimeUnit.NANOSECONDS.toSeconds(System.nanoTime() - start);
    return String.format(
        Locale.ROOT, "%d s: %s, %,d nodes%s\n", seconds, stage, engine.nodes(), bound);
  }
}
