package dev.plywood.search.tournament;

import dev.plywood.search.Result;
import dev.plywood.search.Score;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.function.Supplier;

/** The threads that search beside the caller's. None of them outlives the search. */
public final class HelperThreads {
  private final SearchControl control;
  private final List<CompletableFuture<Optional<Result>>> helpers = new ArrayList<>();

  public HelperThreads(SearchControl control) {
    this.control = control;
  }

  /** Starts a thread. If its work solves the game or throws, the whole search stops. */
  public void start(Supplier<Optional<Result>> work) {
    helpers.add(
        CompletableFuture.supplyAsync(work, this::runOnNewThread)
            .whenComplete(
                (result, fault) -> {
                  if (fault != null || (control.limits.toEnd && result.isPresent())) {
                    control.stop();
                  }
                }));
  }

  /**
   * After {@link #finish}: the best of all the threads' results. That is a helper's solution, or
   * else the deepest, unless the main thread has found a win.
   */
  public Result best(Result main) {
    Result best = main;
    for (CompletableFuture<Optional<Result>> helper : helpers) {
      Result found = helper.join().orElse(best);
      if (control.limits.toEnd || (found.depth() > best.depth() && !Score.isWin(best.score()))) {
        best = found;
      }
    }
    return best;
  }

  /** Stops them, waits for all, and throws on this thread whatever one of them threw. */
  public void finish() {
    control.stop();
    if (helpers.isEmpty()) {
      // Loading CompletableFuture would delay the first move of a program with one thread.
      return;
    }
    try {
      CompletableFuture.allOf(helpers.toArray(new CompletableFuture<?>[0])).join();
    } catch (CompletionException e) {
      if (e.getCause() instanceof Error error) {
        throw error;
      }
      throw e.getCause() instanceof RuntimeException cause ? cause : e;
    }
  }

  private void runOnNewThread(Runnable task) {
    Thread thread = new Thread(task, "search-helper-" + (helpers.size() + 1));
    thread.setDaemon(true);
    thread.start();
  }
}
