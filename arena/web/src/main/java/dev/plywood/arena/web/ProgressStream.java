package dev.plywood.arena.web;

import com.google.common.base.Stopwatch;
import dev.plywood.arena.game.Reply;
import java.io.IOException;
import java.time.Duration;

/** Streams a search's progress to the page, and tells the search when the page has gone. */
final class ProgressStream {
  /** No request searches for longer than this. */
  static final Duration LONGEST = Duration.ofSeconds(5);

  private static final Duration PING = Duration.ofMillis(50);

  private record Report(Reply thought, long micros, boolean isFinal) {}

  private final Call call;
  private final Stopwatch watch = Stopwatch.createStarted();
  private Duration nextPing = PING;
  private boolean gone;

  ProgressStream(Call call) {
    this.call = call;
  }

  /** Passes on what the search thinks so far. */
  void progress(Reply thought) {
    report(thought, false);
  }

  /** Passes on the search's last thought, whose moves are to be played. */
  void finish(Reply thought) {
    report(thought, true);
  }

  private void report(Reply thought, boolean isFinal) {
    try {
      call.stream(new Report(thought, watch.elapsed().toNanos() / 1000, isFinal));
    } catch (IOException e) {
      gone = true;
    }
  }

  /** The search's stop signal. HTTP tells that a page has gone only when a write to it fails. */
  boolean isDone() {
    Duration now = watch.elapsed();
    if (!gone && now.compareTo(nextPing) >= 0) {
      nextPing = now.plus(PING);
      try {
        call.ping();
      } catch (IOException e) {
        gone = true;
      }
    }
    return gone || now.compareTo(LONGEST) >= 0;
  }
}
