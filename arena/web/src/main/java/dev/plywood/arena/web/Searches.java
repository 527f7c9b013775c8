package dev.plywood.arena.web;

import com.google.common.util.concurrent.Uninterruptibles;
import java.io.IOException;
import java.time.Duration;
import java.util.concurrent.Semaphore;

/** Lets only a few searches run at once. */
final class Searches {
  /** Long enough for an abandoned search to notice, and give up its place. */
  private static final Duration PATIENCE = Duration.ofSeconds(1);

  private final int limit;
  private final Semaphore places;

  Searches(int limit) {
    this.limit = limit;
    places = new Semaphore(limit, true);
  }

  /** A search that writes its own answer. */
  interface Job {
    void run() throws IOException;
  }

  void run(Job job) throws IOException {
    if (!Uninterruptibles.tryAcquireUninterruptibly(places, PATIENCE)) {
      throw new Refusal(Refusal.BUSY, "the server is busy with other searches; pause another tab");
    }
    try {
      job.run();
    } finally {
      places.release();
    }
  }

  int running() {
    return limit - places.availablePermits();
  }
}
