package dev.plywood.search;

import static dev.plywood.search.example.Examples.CONNECT_FOUR;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.Test;

class TournamentSearchTest {
  private static final long MILLISECOND = 1_000_000;

  private final Position game = CONNECT_FOUR.start();
  private final TournamentSearch.Builder<Position> builder =
      TournamentSearch.builder(CONNECT_FOUR).tableMegabytes(1);
  private final AtomicLong time = new AtomicLong();

  @Test
  void nodeLimitIsKeptAndReproducible() {
    Limits limits = Limits.builder().nodes(12_345).build();
    TournamentSearch<Position> search = builder.build();
    Result first = search.search(game, limits);
    search.clear();

    assertThat(first.nodes()).isEqualTo(12_345);
    assertThat(search.search(game, limits)).hasToString(first.toString());
    assertThat(game.key()).isZero();
  }

  @Test
  void clearingForgetsTheHistoryAndTheCorrectionsToo() {
    Policy<Position> correcting =
        new Policy<>() {
          @Override
          public boolean isSelective() {
            return true;
          }

          @Override
          public int traits() {
            return 3;
          }
        };
    TournamentSearch<Position> search =
        TournamentSearch.<Position>builder((at, ply) -> (int) (at.key() % 997))
            .policy(() -> correcting)
            .tableMegabytes(1)
            .build();
    Result first = search.search(game, 6);

    search.clear();

    assertThat(search.search(game, 6)).hasToString(first.toString());
  }

  @Test
  void theRootStartsFromTheMoveThatAnEarlierSearchFoundThere() {
    Tree tree = new Tree(3).worth("02", -5).worth("1", -9).worth("2", -9);
    // Without history, only the table can put a move first.
    TournamentSearch<Tree> search =
        TournamentSearch.builder(Tree::score)
            .policy(
                () ->
                    new Policy<Tree>() {
                      @Override
                      public int historyKey(Tree position, int move) {
                        return -1;
                      }
                    })
            .build();
    tree.make(search.search(tree, 3).move());

    assertThat(search.search(tree, Limits.builder().stopWhen(() -> true).build()).move())
        .isEqualTo(2);
  }

  @Test
  void tightestLimitsStillGiveALegalMove() {
    for (Limits.Builder limits :
        List.of(
            Limits.builder().hardTime(Duration.ofMillis(-5)),
            Limits.builder().nodes(1),
            Limits.builder().stopWhen(() -> true),
            Limits.builder().toEnd().nodes(5),
            Limits.builder().everyMove().nodes(2))) {
      Result result = builder.build().search(game, limits.build());

      assertThat(result.move()).isBetween(0, 6);
      assertThat(result.depth()).isZero();
      assertThat(result.isSolved()).isFalse();
      assertThat(result.moveScores()).isEmpty();
      assertThat(game.key()).isZero();
    }
  }

  @Test
  void hardDeadlineStopsInTheMiddleOfADepth() {
    builder
        .clock(() -> time.addAndGet(MILLISECOND))
        .threads(2, CONNECT_FOUR.copier().orElseThrow());

    builder.build().search(game, Limits.builder().hardTime(Duration.ofMillis(100)).build());

    assertThat(time.get()).isBetween(100 * MILLISECOND, 103 * MILLISECOND);
  }

  @Test
  void softDeadlineStopsBetweenDepths() {
    List<Result> depths = new ArrayList<>();
    builder.clock(() -> time.addAndGet(MILLISECOND)).onIteration(depths::add);

    Result result =
        builder.build().search(game, Limits.builder().softTime(Duration.ofMillis(50)).build());

    assertThat(depths).extracting(Result::depth).startsWith(1, 2, 3).isSorted();
    assertThat(result).hasToString(depths.get(depths.size() - 1).toString());
  }

  @Test
  void forcedMoveIsPlayedAtOnceOnAClock() {
    builder.policy(
        () ->
            new Policy<Position>() {
              @Override
              public void generate(Position position, Node node, int stage, MoveList moves) {
                moves.add(5, 0);
              }
            });

    Result result =
        builder.build().search(game, Limits.builder().softTime(Duration.ofDays(1)).build());

    assertThat(result.move()).isEqualTo(5);
    assertThat(result.depth()).isOne();
  }

  @Test
  void finishedGameHasAScoreAndNoMove() {
    for (int column : new int[] {0, 1, 0, 1, 0, 1, 0}) {
      game.make(column);
    }

    for (Search<Position> search :
        List.of(builder.build(), new AlphaBeta<>(CONNECT_FOUR), new Minimax<>(CONNECT_FOUR))) {
      assertThat(search.search(game, 3).move()).isEqualTo(Position.NO_MOVE);
      assertThat(search.search(game, 3).score()).isEqualTo(Score.lossAt(0));
    }
  }

  @Test
  void quiescencePlaysOutForcingMovesPastTheHorizon() {
    for (int column : new int[] {0, 6, 0, 6, 0}) {
      game.make(column);
    }
    Policy<Position> takesWins =
        new Policy<>() {
          @Override
          public void generateForcing(Position position, Node node, MoveList moves) {
            if (node.depth() == 0) {
              moves.addAll(position);
            }
          }
        };

    assertThat(builder.build().search(game, 1).move()).isEqualTo(3);
    assertThat(builder.policy(() -> takesWins).build().search(game, 1).move()).isZero();
  }

  @Test
  void selectivePolicySearchesFewerNodes() {
    Policy<Position> reducer =
        new Policy<>() {
          @Override
          public boolean isSelective() {
            return true;
          }

          @Override
          public int reduction(Position position, Node node, int move) {
            return 2;
          }
        };
    long exact = builder.build().search(game, 9).nodes();

    assertThat(builder.policy(() -> reducer).build().search(game, 9).nodes()).isLessThan(exact / 2);
  }

  @Test
  void allocationDoesNotGrowWithTheNodes() {
    ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    TournamentSearch<Position> search = builder.build();
    search.search(game, 4);
    long before = threads.getCurrentThreadAllocatedBytes();

    long nodes = search.search(game, Limits.builder().nodes(500_000).build()).nodes();

    assertThat(threads.getCurrentThreadAllocatedBytes() - before).isLessThan(nodes / 2);
  }

  @Test
  void impossibleSettingsAreRefused() {
    assertThatIllegalArgumentException().isThrownBy(() -> builder.tableMegabytes(0));
    assertThatIllegalArgumentException()
        .isThrownBy(() -> builder.threads(0, CONNECT_FOUR.copier().orElseThrow()));
    assertThatIllegalArgumentException().isThrownBy(() -> Limits.builder().nodes(0));
    assertThatIllegalArgumentException()
        .isThrownBy(() -> new Minimax<>(CONNECT_FOUR).search(game, 0))
        .withMessage("depth must be from 1 to 200, not 0");
  }
}
