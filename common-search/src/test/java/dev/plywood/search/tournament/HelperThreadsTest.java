package dev.plywood.search.tournament;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plywood.search.Limits;
import dev.plywood.search.Node;
import dev.plywood.search.Policy;
import dev.plywood.search.Result;
import dev.plywood.search.Score;
import dev.plywood.search.TournamentSearch;
import dev.plywood.search.Tree;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

@Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class HelperThreadsTest {
  private static final Result MAIN = new Result(0, 10, 5, 0);

  @Test
  void finishingStopsTheHelpersWhichNeverKeepAProgramAlive() {
    SearchControl control = new SearchControl(Limits.builder().build(), () -> 0);
    HelperThreads helpers = new HelperThreads(control);
    CompletableFuture<Thread> helper = new CompletableFuture<>();
    helpers.start(
        () -> {
          helper.complete(Thread.currentThread());
          while (!control.isStopped()) {
            Thread.yield();
          }
          return Optional.empty();
        });

    helpers.finish();

    assertThat(helper.join().isDaemon()).isTrue();
    assertThat(helper.join().getName()).isEqualTo("search-helper-1");
    assertThat(helpers.best(MAIN)).isSameAs(MAIN);
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void aHelpersNodesCountAndItsResultIsTakenIfItGetsThereFirst(boolean toEnd) {
    Tree tree = new Tree(2).lasting(3).worth("1", 10);
    CompletableFuture<Thread> helper = new CompletableFuture<>();
    AtomicInteger helperNodes = new AtomicInteger();
    Policy<Tree> counting =
        new Policy<>() {
          @Override
          public int verdict(Tree position, Node node) {
            helperNodes.incrementAndGet();
            helper.complete(Thread.currentThread());
            return Score.UNKNOWN;
          }
        };
    // The main thread waits at its first node until the helper has done everything, and then stops.
    Limits.Builder limits = Limits.builder().stopWhen(() -> hasEnded(helper.join()));

    Result result =
        TournamentSearch.builder(Tree::score)
            .policy(() -> counting)
            .threads(2, position -> new Tree(2).lasting(3).worth("1", 10))
            .tableMegabytes(1)
            .build()
            .search(tree, (toEnd ? limits.toEnd() : limits).build());

    assertThat(result.nodes()).isGreaterThan(helperNodes.get());
    assertThat(result.isSolved()).isTrue();
    assertThat(result.score()).isEqualTo(10);
  }

  private static boolean hasEnded(Thread thread) {
    while (thread.isAlive()) {
      Thread.yield();
    }
    return true;
  }

  @ParameterizedTest
  @CsvSource({"10, 5, 0", "10, 6, 1", "999990, 6, 0"})
  void aHelpersDeeperResultCountsUnlessTheMainThreadHasAWin(int score, int helperDepth, int move) {
    HelperThreads helpers = new HelperThreads(new SearchControl(Limits.builder().build(), () -> 0));

    helpers.start(() -> Optional.of(new Result(1, 0, helperDepth, 0)));
    helpers.finish();

    assertThat(helpers.best(new Result(0, score, 5, 0)).move()).isEqualTo(move);
  }
}
