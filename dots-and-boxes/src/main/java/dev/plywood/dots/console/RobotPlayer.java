package dev.plywood.dots.console;

import dev.plywood.dots.engine.Engine;
import dev.plywood.dots.engine.Plan;
import dev.plywood.dots.engine.TurnBudget;
import dev.plywood.dots.rules.Board;
import dev.plywood.dots.rules.Grid;
import dev.plywood.search.console.ProgressLine;
import dev.plywood.search.console.SearchMonitor;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/**
 * Plays by minimax with alpha-beta pruning. On the course's board and smaller ones it always
 * searches to the end of the game, and so is perfect. On larger ones it follows a heuristic until
 * it can do that in the time.
 */
public final class RobotPlayer extends Player {
  static final Duration DEFAULT_MOVE_TIME = Duration.ofSeconds(1);

  private static final int SMALL_TABLE_MEGABYTES = 2;
  private static final int LARGE_TABLE_MEGABYTES = 64;
  private static final int MAX_THREADS = 4;

  /** The share of the move time, in percent, that is not kept back for finishing the turn. */
  private static final int THINKING_PERCENT = 95;

  private final Duration moveTime;
  private final SearchMonitor monitor;

  /** An engine for small boards and one for large, each made when it is first needed. */
  private final Map<Boolean, Engine> engines = new HashMap<>();

  /** A robot that takes up to a second a turn. */
  public RobotPlayer(String symbol) {
    this(symbol, DEFAULT_MOVE_TIME);
  }

  /** A robot that takes up to {@code moveTime} a turn on boards larger than the course's. */
  public RobotPlayer(String symbol, Duration moveTime) {
    this(symbol, moveTime, new SearchMonitor(new ProgressLine(text -> {}), Optional.empty()));
  }

  RobotPlayer(String symbol, Duration moveTime, SearchMonitor monitor) {
    super(symbol);
    this.moveTime = moveTime;
    this.monitor = monitor;
  }

  @Override
  public Board turn(Board board) {
    long start = System.nanoTime();
    Grid grid = board.grid();
    boolean small = Engine.solvesAtOnce(grid);
    Engine engine = engines.computeIfAbsent(small, this::newEngine);
    Duration time =
        moveTime
            .dividedBy(100)
            .multipliedBy(THINKING_PERCENT)
            .minusNanos(System.nanoTime() - start);
    TurnBudget budget = small ? TurnBudget.UNLIMITED : TurnBudget.of(time);
    Plan plan = monitor.watch(engine::nodes, () -> engine.plan(board, mark(), budget));
    String kind = plan.solved() ? "has a value of " : "expects ";
    log(kind + plan.value() + " after " + plan.nodes() + " nodes");
    return board.draw(plan.edges(), mark());
  }

  private void log(String text) {
    monitor.log().ifPresent(log -> log.accept(mark() + " " + text));
  }

  private Engine newEngine(boolean small) {
    int cores = Math.min(MAX_THREADS, Runtime.getRuntime().availableProcessors());
    return Engine.builder()
        .threads(small ? 1 : cores)
        .tableMegabytes(small ? SMALL_TABLE_MEGABYTES : LARGE_TABLE_MEGABYTES)
        .onProgress(step -> log(step.claim() + " " + step.value()))
        .build();
  }
}
