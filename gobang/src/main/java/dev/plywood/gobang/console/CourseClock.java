package dev.plywood.gobang.console;

import dev.plywood.gobang.engine.Clock;
import dev.plywood.gobang.rules.Board;
import dev.plywood.search.Limits;
import java.time.Duration;
import java.util.function.LongSupplier;

/** Keeps a game well inside the course's 30 s a move and 120 s in all, both of wall time. */
final class CourseClock {
  /** The longest move that may be asked for, in milliseconds. */
  static final int MAX_MOVE_TIME = 25_000;

  /**
   * The rest of the 120 s covers what can't be seen from here: start-up and the referee's delays.
   */
  private static final Duration GAME_TIME = Duration.ofSeconds(92);

  private static final Duration USUAL_MOVE_TIME = Duration.ofSeconds(4);

  /** Up to this size perfect play ties, and a tie goes to the quicker player. */
  static final int LARGEST_TIED_SIZE = 8;

  /**
   * What a move gets on such a board. A short time would not do: in a new JVM, or on a busy
   * machine, it can end the first searches before they have seen a threat.
   */
  private static final long NODES_FOR_A_TIE = 8_000;

  private final Clock clock = new Clock();
  private final Duration moveLimit;
  private final long nodeLimit;
  private final LongSupplier nanoTime;
  private Duration timeLeft = GAME_TIME;
  private long turnStart;

  CourseClock(Duration moveLimit, LongSupplier nanoTime) {
    this(moveLimit, Limits.NONE, nanoTime);
  }

  private CourseClock(Duration moveLimit, long nodeLimit, LongSupplier nanoTime) {
    this.moveLimit = moveLimit;
    this.nodeLimit = nodeLimit;
    this.nanoTime = nanoTime;
  }

  /** The clock of a game for which no move time was asked. */
  static CourseClock usual(int size, LongSupplier nanoTime) {
    long nodeLimit = size <= LARGEST_TIED_SIZE ? NODES_FOR_A_TIE : Limits.NONE;
    return new CourseClock(USUAL_MOVE_TIME, nodeLimit, nanoTime);
  }

  void startTurn() {
    turnStart = nanoTime.getAsLong();
  }

  Limits limits(Board board) {
    return clock.timeLimits(board, moveLimit, timeLeft).nodes(nodeLimit).build();
  }

  void endTurn() {
    Duration taken = Duration.ofNanos(nanoTime.getAsLong() - turnStart);
    clock.record(taken);
    timeLeft = timeLeft.minus(taken);
  }
}
