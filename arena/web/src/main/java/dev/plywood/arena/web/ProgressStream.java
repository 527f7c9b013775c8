package dev.plywood.arena.web;

import com.google.common.base.Stopwatch;
import dev.plywood.arena.game.GameState;
import dev.plywood.arena.game.Reply;
import java.io.IOException;
import java.time.Duration;

/** Streams a search's progress to the page, and tells the search when the page has gone. */
final class ProgressStream {
  /** The longest that our own searches take. */
  static final Duration LONGEST = Duration.ofSeconds(5);

  private static final Duration PING = Duration.ofMillis(50);

  /** A thought, with the {@code lead} of side 0 that it foresees. */
  private record Report(Reply thought, int lead, long micros, boolean isFinal) {}

  private final Call call;
  private final Stopwatch watch = Stopwatch.createStarted();
  private Duration nextPing = PING;
  private boolean gone;

  ProgressStream(Call call) {
    this.call = call;
  }

  /**
   * Passes on what a search thinks of a position. The moves of its final thought are to be played.
   */
  void report(GameState state, Reply thought, boolean isFinal) {
    int lead =
        (state.seat() == 0 ? thought.value() : -thought.value())
            + state.points(0)
            - state.points(1);
    try {
      call.stream(new Report(thought, lead, watch.elapsed().toNanos() / 1000, isFinal));
    } catch (IOException e) {
      gone = true;
    }
  }

  /** The stop signal of our own searches. */
  boolean isDone() {
    return hasLeft() || watch.elapsed().compareTo(LONGEST) >= 0;
  }

  /** Whether the page has gone, which HTTP tells only when a write to it fails. */
  boolean hasLeft() {
    Duration now = watch.elapsed();
    if (!gone && now.compareTo(nextPing) >= 0) {
      nextPing = now.plus(PING);
      try {
        call.ping();
      } catch (IOException e) {
        gone = true;
      }
    }
    return gone;
  }
}
