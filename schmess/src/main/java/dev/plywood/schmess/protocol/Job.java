package dev.plywood.schmess.protocol;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;

/**
 * The signals of one long command. Each has its own, so that a late {@code stop} or {@code
 * ponderhit} cannot reach a later search.
 */
final class Job {
  /** After {@code quit}, a count gets this long to finish: scripts send it straight after one. */
  private static final long GRACE_SECONDS = 10;

  enum Kind {
    LIMITED_SEARCH,
    INFINITE_SEARCH,
    /** {@code go perft} or {@code bench}. */
    COUNT
  }

  private final Kind kind;
  private final CompletableFuture<Boolean> stopped = new CompletableFuture<>();
  private final CompletableFuture<Boolean> ponderingOver = new CompletableFuture<>();

  Job(Kind kind, boolean ponders) {
    this.kind = kind;
    if (!ponders) {
      endPondering();
    }
  }

  void stop() {
    stopped.complete(true);
    endPondering();
  }

  void endPondering() {
    ponderingOver.complete(true);
  }

  void quit() {
    if (kind == Kind.COUNT) {
      stopped.completeOnTimeout(true, GRACE_SECONDS, TimeUnit.SECONDS);
    } else {
      stop();
    }
  }

  /** Stops the job if it would otherwise wait for a command, since none will come. */
  void endOfInput() {
    if (kind == Kind.INFINITE_SEARCH || isPondering()) {
      stop();
    }
  }

  boolean isStopped() {
    return stopped.isDone();
  }

  boolean isPondering() {
    return !ponderingOver.isDone();
  }

  void awaitEndOfPondering() {
    ponderingOver.join();
  }

  /** The protocol holds back the move of a search that ponders or is infinite, even a mate. */
  void awaitRelease() {
    (kind == Kind.INFINITE_SEARCH ? stopped : ponderingOver).join();
  }
}
