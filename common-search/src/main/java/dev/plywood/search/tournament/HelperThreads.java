package dev.plywood.search.tournament;

import dev.plywood.search.Result;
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
                (solution, fault) -> {
                  if (fault != null || solution.isPresent()) {
                    control.stop();
                  }
                }));
  }

  /** After {@link #finish}: the solution, if one of them found it. */
  public Optional<Result> solution() {
    for (CompletableFuture<Optional<Result>> helper : helpers) {
      if (helper.join().isPresent()) {
        return helper.join();
      }
    }
    return Optional.empty();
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
