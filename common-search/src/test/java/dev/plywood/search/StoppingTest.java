package dev.plywood.search;

import static dev.plywood.search.example.Examples.CONNECT_FOUR;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Duration;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** How a search ends early: at a limit, an interrupt, or a fault in the game's code. */
@Timeout(120)
class StoppingTest {
  private static final long MICROSECOND = 1000;
  private static final long MILLISECOND = 1_000_000;

  private final Position game = CONNECT_FOUR.start();
  private final AtomicLong time = new AtomicLong();

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void aSlowUtilityOverrunsTheDeadlineByOneCallAtMost(boolean toEnd) {
    Utility<Position> slow =
        (position, ply) -> {
          time.addAndGet(position.isOver() ? 0 : 10 * MILLISECOND);
          return CONNECT_FOUR.score(position, ply);
        };

    TournamentSearch.builder(slow)
        .clock(time::get)
        .build()
        .search(game, limits(toEnd).hardTime(Duration.ofSeconds(1)).build());

    assertThat(time.get()).isBetween(1000 * MILLISECOND, 1010 * MILLISECOND);
  }

  @Test
  void fastNodesShareOneReadingOfTheClock() {
    TournamentSearch<Position> search = builder().clock(time::incrementAndGet).build();

    search.search(game, Limits.builder().nodes(64_000).build());

    assertThat(time.get()).as("readings").isBetween(1000L, 1100L);
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void anInterruptStopsTheSearchAndStaysSet(boolean toEnd) {
    Thread caller = Thread.currentThread();
    Utility<Position> interrupting =
        (position, ply) -> {
          if (ply == 4 && Thread.currentThread() == caller) {
            caller.interrupt();
          }
          return CONNECT_FOUR.score(position, ply);
        };
    TournamentSearch<Position> search =
        TournamentSearch.builder(interrupting)
            .threads(2, CONNECT_FOUR.copier().orElseThrow())
            .build();

    Result result = search.search(game, limits(toEnd).build());

    assertThat(Thread.interrupted()).isTrue();
    assertThat(result.move()).isBetween(0, 6);
    assertThat(game.key()).isZero();
  }

  static Stream<Throwable> faults() {
    return Stream.of(new IllegalStateException("broken copy"), new AssertionError("broken copy"));
  }

  @ParameterizedTest
  @MethodSource("faults")
  void aFaultOnAHelperThreadStopsAnEndlessSearchAndReachesTheCaller(Throwable fault) {
    Utility<Position> faulty =
        (position, ply) -> {
          if (position == game) {
            return CONNECT_FOUR.score(position, ply);
          } else if (fault instanceof Error error) {
            throw error;
          }
          throw (RuntimeException) fault;
        };
    TournamentSearch<Position> search =
        TournamentSearch.builder(faulty).threads(3, CONNECT_FOUR.copier().orElseThrow()).build();

    assertThatThrownBy(() -> search.search(game, Limits.builder().build())).isSameAs(fault);
    assertThat(Thread.interrupted()).as("timed out").isFalse();
  }

  @Test
  void aProofEndsAtTheSoftLimit() {
    TournamentSearch<Position> search = builder().clock(() -> time.addAndGet(MICROSECOND)).build();

    Result result = search.search(game, limits(true).softTime(Duration.ofMillis(1)).build());

    assertThat(result.isSolved()).isFalse();
    assertThat(time.get()).isBetween(MILLISECOND, MILLISECOND + 5 * MICROSECOND);
    assertThat(result.depth()).isGreaterThanOrEqualTo(7);
  }

  @ParameterizedTest
  @ValueSource(ints = {100, 700, 20_000})
  void aProofThatIsCutShortPlaysAsAnOrdinarySearchWould(int nodes) {
    // The second side must block column 5.
    List.of(5, 0, 5, 6, 5).forEach(game::make);
    Result ordinary = builder().build().search(game, limits(false).nodes(nodes / 16).build());

    Result result = builder().build().search(game, limits(true).nodes(nodes).build());

    assertThat(result.move()).isEqualTo(5);
    assertThat(result.isSolved()).isFalse();
    assertThat(result.nodes()).isEqualTo(nodes);
    assertThat(result.depth()).isGreaterThan(ordinary.depth());
  }

  @Test
  void withNoLimitInSightTheFallbackGetsLessThanUnderOne() {
    TournamentSearch<Position> search = builder().build();

    Result stopped =
        search.search(game, limits(true).stopWhen(() -> search.nodes() > 40_000).build());
    Result limited = builder().build().search(game, limits(true).nodes(40_000).build());

    assertThat(stopped.depth()).isBetween(4, limited.depth() - 1);
  }

  @Test
  void aDepthLimitHoldsOnlyTheFallbackAndADepthOfOneTurnsItOff() {
    assertThat(builder().build().search(game, limits(true).depth(3).nodes(9000).build()).depth())
        .isEqualTo(3);
    assertThat(builder().build().search(game, limits(true).depth(1).nodes(9000).build()).depth())
        .isZero();
  }

  @Test
  void aMoveThatIsProvedGoodGoesBeforeTheFallbacks() {
    // Move 0 looks best for two plies but loses 5, and move 1 is soon shown to win at least 10.
    Tree tree = new Tree(2).lasting(12).worth("0", 50).worth("1", 10);
    List.of("000", "001", "010", "011").forEach(path -> tree.worth(path, -5));
    boolean[] answered = {false};
    TournamentSearch<Tree> search =
        TournamentSearch.builder(Tree::score).onIteration(bound -> answered[0] = true).build();

    Result result = search.search(tree, limits(true).depth(2).stopWhen(() -> answered[0]).build());

    assertThat(List.of(result.move(), result.score())).containsExactly(1, 10);
    assertThat(result.isSolved()).isFalse();
  }

  @ParameterizedTest
  @ValueSource(ints = {Integer.MIN_VALUE, Integer.MAX_VALUE, 1_000_001, -1_000_001})
  void aUtilityOffTheScaleIsRefusedWithTheValueAndTheRange(int loss) {
    TournamentSearch<GraphGame> search =
        TournamentSearch.<GraphGame>builder((nim, ply) -> nim.isOver() ? loss : 0).build();

    for (int counters : List.of(0, 9)) {
      for (boolean toEnd : List.of(false, true)) {
        assertThatIllegalArgumentException()
            .isThrownBy(() -> search.search(GraphGame.nim(counters), limits(toEnd).build()))
            .withMessageContaining(
                "the utility gave " + loss + ", but scores run from -1000000 to 1000000");
      }
    }
  }

  private static Limits.Builder limits(boolean toEnd) {
    return toEnd ? Limits.builder().toEnd() : Limits.builder();
  }

  private static TournamentSearch.Builder<Position> builder() {
    return TournamentSearch.builder(CONNECT_FOUR).tableMegabytes(1);
  }
}
