package dev.plywood.gobang.protocol;

import dev.plywood.gobang.engine.Clock;
import dev.plywood.gobang.engine.Engine;
import dev.plywood.gobang.rules.Board;
import dev.plywood.search.Limits;
import dev.plywood.search.Result;
import dev.plywood.search.Search;
import java.time.Duration;
import java.util.OptionalLong;

/** The engine under a manager's limits on time, depth, nodes, memory and threads. */
final class Brain {
  /** Long enough for the JIT to compile the search, and within the 3 s that c-gomoku-cli waits. */
  private static final Duration WARM_UP = Duration.ofSeconds(2);

  private static final long WARM_UP_TURN_MILLIS = 12;

  /** What is kept back from a turn for the pipe and the scheduler. */
  private static final long MARGIN_MILLIS = 12;

  /** A short turn keeps back only 1 ms and this share of itself. */
  private static final long MARGIN_DIVISOR = 25;

  /** A limit beyond this is no limit, and would overflow as nanoseconds. */
  private static final long ENDLESS_MILLIS = Duration.ofDays(365).toMillis();

  /** What the JVM takes apart from the table, and then each thread. */
  private static final int BASE_MEGABYTES = 90;

  private static final int THREAD_MEGABYTES = 4;

  /** A short turn cannot fill a large table, and a small one stays in the cache. */
  private static final int SMALL_TABLE = 8;

  private static final int LARGE_TABLE = 128;
  private static final long SHORT_TURN_MILLIS = 500;
  private static final long USUAL_TURN_MILLIS = 5000;

  private final Duration warmUp;
  private Clock clock = new Clock();

  /** Ready for short turns from the start, since building another engine takes several of them. */
  private Setup setup = new Setup(1, SMALL_TABLE);

  private Engine engine = setup.build();
  private boolean warm;
  private boolean matchUnlimited;
  private OptionalLong turnMillis = OptionalLong.empty();
  private long matchMillis;
  private long millisLeft = ENDLESS_MILLIS;
  private long maxMegabytes = Long.MAX_VALUE;
  private int threads = 1;
  private int maxDepth;
  private long maxNodes;

  private record Setup(int threads, int megabytes) {
    Engine build() {
      return Engine.builder().threads(threads).tableMegabytes(megabytes).build();
    }
  }

  Brain() {
    this(WARM_UP);
  }

  Brain(Duration warmUp) {
    this.warmUp = warmUp;
  }

  /** Zero asks for an instant move. */
  void setTurnMillis(long millis) {
    turnMillis = OptionalLong.of(clamp(millis));
  }

  /** Zero means that the game has no limit. */
  void setMatchMillis(long millis) {
    matchMillis = clamp(millis);
    millisLeft = matchMillis == 0 ? ENDLESS_MILLIS : matchMillis;
    matchUnlimited = matchMillis == 0;
  }

  /** Some managers go on sending this, even below zero, when the game has no limit. */
  void setMillisLeft(long millis) {
    millisLeft = matchUnlimited ? ENDLESS_MILLIS : clamp(millis);
  }

  /** Zero means no limit. */
  void setMaxBytes(long bytes) {
    maxMegabytes = bytes <= 0 ? Long.MAX_VALUE : bytes >> 20;
  }

  void setThreads(long count) {
    threads = (int) Math.max(1, Math.min(count, Engine.MAX_THREADS));
  }

  /** Zero means no limit. */
  void setMaxDepth(long plies) {
    maxDepth = (int) Math.max(0, Math.min(plies, Search.MAX_DEPTH));
  }

  /** Zero means no limit. */
  void setMaxNodes(long count) {
    maxNodes = Math.max(0, count);
  }

  /**
   * A manager that limits the depth or the nodes, and not the turn, wants no clock to interfere.
   */
  private long turnMillis() {
    return turnMillis.orElse(maxDepth > 0 || maxNodes > 0 ? ENDLESS_MILLIS : USUAL_TURN_MILLIS);
  }

  private static long clamp(long millis) {
    return Math.max(0, Math.min(millis, ENDLESS_MILLIS));
  }

  void newGame(int size) {
    if (!warm) {
      warmUp(size);
      warm = true;
    }
    engine.newGame();
    millisLeft = matchMillis == 0 ? ENDLESS_MILLIS : matchMillis;
  }

  /**
   * Plays quick games against itself, so that the JIT sees every phase of one and all of a turn.
   */
  private void warmUp(int size) {
    long end = System.nanoTime() + warmUp.toNanos();
    OptionalLong managersTurn = turnMillis;
    setTurnMillis(WARM_UP_TURN_MILLIS);
    Board board = new Board(size);
    while (System.nanoTime() - end < 0) {
      board.make(think(board).move());
      if (board.isOver()) {
        board = new Board(size);
        engine.newGame();
      }
    }
    turnMillis = managersTurn;
    // The lateness of a cold JVM says nothing about the turns to come.
    clock = new Clock();
  }

  Result think(Board board) {
    long start = System.nanoTime();
    Setup wanted = new Setup(threads, tableMegabytes());
    if (!wanted.equals(setup)) {
      setup = wanted;
      engine = wanted.build();
    }
    long ready = System.nanoTime();
    long margin = Math.min(MARGIN_MILLIS, 1 + turnMillis() / MARGIN_DIVISOR);
    Duration reserve = Duration.ofMillis(margin).plusNanos(ready - start);
    Duration turn = Duration.ofMillis(turnMillis()).minus(reserve);
    // A tenth of the game's time covers the delays that only the manager's clock sees.
    Duration left = Duration.ofMillis(millisLeft - millisLeft / 10).minus(reserve);
    Limits.Builder limits = clock.timeLimits(board, turn, left);
    if (maxDepth > 0) {
      limits.depth(maxDepth);
    }
    if (maxNodes > 0) {
      limits.nodes(Math.max(1, maxNodes / threads));
    }
    Result result = engine.think(board, limits.build());
    long end = System.nanoTime();
    clock.record(Duration.ofNanos(end - ready));
    millisLeft = clamp(millisLeft - (end - start) / 1_000_000);
    return result;
  }

  int tableMegabytes() {
    long heap = Runtime.getRuntime().maxMemory() >> 20;
    long room =
        Math.min(maxMegabytes - BASE_MEGABYTES, heap / 2) - (long) THREAD_MEGABYTES * threads;
    long wanted = turnMillis() * threads <= SHORT_TURN_MILLIS ? SMALL_TABLE : LARGE_TABLE;
    // Only half the room, since the table of an earlier setting may not have been collected yet.
    return (int) Math.max(1, Math.min(wanted, room / 2));
  }
}
