package dev.plywood.search;

import static dev.plywood.search.example.Examples.CONNECT_FOUR;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A result is flagged as solved when its score has been proved, and only then. */
class ProofTest {
  private static final Limits TO_END = Limits.builder().toEnd().build();

  private final TournamentSearch<GraphGame> search =
      TournamentSearch.builder(GraphGame::score).tableMegabytes(1).build();

  @ParameterizedTest
  @ValueSource(ints = {1, 30, 31, 239, 299, 300})
  void aWinWithinReachIsProvedEvenIfOtherLinesAreLonger(int counters) {
    GraphGame game = GraphGame.nim(counters);

    Result result = search.search(game, TO_END);

    assertThat(result.isSolved()).isTrue();
    assertThat(result.score()).isEqualTo(game.value());
    assertThat(counters % 3).isIn(0, result.move() + 1);
  }

  @ParameterizedTest
  @ValueSource(ints = {400, 402})
  void aGameThatOutlastsTheSearchIsNotSolved(int counters) {
    GraphGame game = GraphGame.nim(counters);

    Result result = search.search(game, TO_END);

    assertThat(result.isSolved()).isFalse();
    assertThat(result.score()).isZero();
    assertThat(game.key()).isEqualTo(counters);
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 200})
  void withCyclesEveryWinIsProvedAndAnEndlessGameIsHeldButNotSolved(int fallbackDepth) {
    int endless = 0;
    for (long seed = 0; seed < 60; seed++) {
      GraphGame game = GraphGame.withCycles(seed);
      int value = game.value();
      search.clear();

      Result result = search.search(game, Limits.builder().toEnd().depth(fallbackDepth).build());

      assertThat(result.score()).as("seed %d", seed).isEqualTo(value);
      assertThat(result.isSolved()).as("seed %d", seed).isEqualTo(value != 0);
      game.make(result.move());
      assertThat(Integer.signum(game.value()))
          .as("seed %d", seed)
          .isEqualTo(-Integer.signum(value));
      endless += value == 0 ? 1 : 0;
    }
    assertThat(endless).isBetween(10, 50);
  }

  @Test
  void deepeningFlagsAWinOrALossAsSoonAsItHasProvedIt() {
    Result win = search.search(GraphGame.nim(7), 50);
    Result loss = search.search(GraphGame.nim(9), 50);

    assertThat(List.of(win.score(), win.depth())).containsExactly(Score.winAt(5), 5);
    assertThat(List.of(loss.score(), loss.depth())).containsExactly(Score.lossAt(6), 6);
    assertThat(List.of(win, loss)).allMatch(Result::isSolved);
    assertThat(search.search(GraphGame.nim(7), 4).isSolved()).isFalse();
  }

  @Test
  void withEveryMoveScoredAllOfThemMustBeProved() {
    // Taking one counter wins at ply 5, and taking two loses at ply 4.
    Limits.Builder limits = Limits.builder().everyMove();

    assertThat(search.search(GraphGame.nim(7), limits.depth(4).build()).isSolved()).isFalse();
    assertThat(search.search(GraphGame.nim(7), limits.depth(5).build()).isSolved()).isTrue();
  }

  @Test
  void deepeningFlagsAGameOfKnownLengthOnceItHasSeenAllOfIt() {
    TournamentSearch<Tree> trees = TournamentSearch.builder(Tree::score).tableMegabytes(1).build();
    Tree tree = new Tree(2).lasting(4);

    assertThat(trees.search(tree, 3).isSolved()).isFalse();
    assertThat(trees.search(tree, 9).isSolved()).isTrue();
    assertThat(trees.search(tree, 9).depth()).isEqualTo(4);
  }

  @Test
  void aSelectiveSearchProvesNothingAndLeavesNothingThatPassesForAProof() {
    Tree tree = new Tree(2).lasting(4).worth("01", -50).worth("1", -20);
    Policy<Tree> firstMoveOnly =
        new Policy<>() {
          @Override
          public boolean isSelective() {
            return true;
          }

          @Override
          public Choice choose(Tree position, Node node, int move) {
            return Choice.SKIP;
          }
        };
    TournamentSearch<Tree> trees =
        TournamentSearch.builder(Tree::score).policy(() -> firstMoveOnly).tableMegabytes(1).build();

    Result guess = trees.search(tree, 4);
    Result proof = trees.search(tree, Limits.builder().toEnd().depth(1).build());

    assertThat(List.of(guess.score(), guess.isSolved())).isEqualTo(List.of(0, false));
    assertThat(List.of(proof.score(), proof.isSolved())).isEqualTo(List.of(-20, true));
  }

  @Test
  void theSolverReportsEachBoundOnTheWayToTheValue() {
    List<Result> bounds = new ArrayList<>();
    Tree tree = new Tree(3).lasting(3).worth("0", 10).worth("1", 30).worth("2", 20);

    Result result =
        TournamentSearch.builder(Tree::score).onIteration(bounds::add).build().search(tree, TO_END);

    // The last two are "at least 30" and "at most 30".
    assertThat(bounds).extracting(Result::score).endsWith(30, 30);
    assertThat(bounds).extracting(Result::nodes).isSorted().doesNotContain(0L);
    assertThat(bounds).noneMatch(Result::isSolved);
    assertThat(List.of(result.move(), result.score(), result.depth())).containsExactly(1, 30, 3);
  }

  @Test
  void aNearWinInALongGameCostsOnlyAShallowSearch() {
    Position game = CONNECT_FOUR.start();
    List.of(3, 3, 4, 4).forEach(game::make);

    Result result =
        TournamentSearch.builder(CONNECT_FOUR)
            .build()
            .search(game, Limits.builder().toEnd().depth(1).nodes(1000).build());

    assertThat(result.isSolved()).isTrue();
    assertThat(result.score()).isEqualTo(Score.winAt(3));
  }

  @Test
  void severalThreadsFindTheValueThatOneDoes() {
    Position game = CONNECT_FOUR.start();
    "33333324065122244221".chars().forEach(column -> game.make(column - '0'));
    TournamentSearch.Builder<Position> builder = TournamentSearch.builder(CONNECT_FOUR);

    Result alone = builder.build().search(game, TO_END);
    Result together =
        builder.threads(3, CONNECT_FOUR.copier().orElseThrow()).build().search(game, TO_END);

    assertThat(alone.nodes()).isGreaterThan(10_000);
    assertThat(together.isSolved()).isTrue();
    assertThat(together.score()).isEqualTo(alone.score());
  }
}
