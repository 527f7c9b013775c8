package dev.plywood.gobang.engine;

import dev.plywood.gobang.rules.Board;
import dev.plywood.search.Limits;
import java.time.Duration;

/**
 * Shares a game's time among its moves so that it cannot run out. A little is set aside for every
 * move that the board still has room for, more on a machine that overshoots its deadlines, and each
 * move gets a share of the rest.
 */
public final class Clock {
  /** What is set aside for each move: enough to see every short forced line. */
  private static final long FLOOR_NANOS = 25_000_000;

  /** Most games are decided within this many moves a side. */
  private static final int USUAL_MOVES = 24;

  /** An unsteady position may take this many times its share. */
  private static final int STRETCH = 3;

  private long allowedNanos;
  private long overshootNanos;

  /**
   * The time limits for the next move, to which the caller may add others.
   *
   * @param moveLimit the most that this move may take
   * @param timeLeft the most that this move and all later ones may take
   */
  public Limits.Builder timeLimits(Board board, Duration moveLimit, Duration timeLeft) {
    int movesLeft = (board.maxPliesLeft() + 1) / 2;
    int played = (board.maxMoves() - board.maxPliesLeft()) / 2;
    long usable = Math.max(0, timeLeft.toNanos() - movesLeft * overshootNanos);
    long floor = Math.min(FLOOR_NANOS, usable / movesLeft);
    long spare = usable - floor * movesLeft;
    // A game that has outlasted the usual length is likely to go on as long again.
    long share = spare / Math.min(movesLeft, Math.max(USUAL_MOVES, played));
    long longest = floor + Math.min(STRETCH * share, spare / 2);
    // One pause, as when a JVM starts, must not leave the next moves with no search at all.
    long heldBack = Math.min(overshootNanos, moveLimit.toNanos() / 2);
    allowedNanos = Math.max(0, Math.min(longest, moveLimit.toNanos() - heldBack));
    return Limits.builder()
        .softTime(Duration.ofNanos(floor + share / 2))
        .hardTime(Duration.ofNanos(allowedNanos));
  }

  /**
   * Learns from how long the last move really took. Lateness is believed fast and forgiven slowly.
   */
  public void record(Duration taken) {
    long late = Math.max(0, taken.toNanos() - allowedNanos);
    overshootNanos += (late - overshootNanos) / (late > overshootNanos ? 2 : 8);
  }
}
