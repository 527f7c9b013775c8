package dev.plywood.search.solver;

import static dev.plywood.search.tournament.Spy.OPEN;
import static org.assertj.core.api.Assertions.assertThat;

import dev.plywood.search.Limits;
import dev.plywood.search.Result;
import dev.plywood.search.Score;
import dev.plywood.search.TournamentSearch;
import dev.plywood.search.Tree;
import dev.plywood.search.tournament.IterativeDeepening;
import dev.plywood.search.tournament.Spy;
import dev.plywood.search.tournament.Spy.Visit;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The windows that the principal-variation search and iterative deepening give their moves. */
class WindowsTest {
  private final Tree tree = new Tree(3);

  @Test
  void aLaterMoveGetsANullWindowAndTheFullOneOnlyIfItIsBetter() {
    Spy spy = new Spy(tree.worth("0", 10).worth("1", 30).worth("2", 30), false);

    assertThat(spy.search(2, -50, 90, false)).isEqualTo(30);

    assertThat(spy.visits)
        .filteredOn(visit -> visit.path().length() == 1)
        .containsExactly(
            new Visit("0", 1, -90, 50, false),
            new Visit("1", 1, -11, -10, true),
            new Visit("1", 1, -90, -10, false),
            new Visit("2", 1, -31, -30, true));
  }

  @Test
  void aMoveThatKeepsTheTurnShiftsTheWindowByItsRewardWithoutFlippingIt() {
    Spy spy = new Spy(tree.keepingTurn("0").rewarding("0", 5).worth("0", 15), false);

    assertThat(spy.search(2, 19, 20, true)).isEqualTo(20);
    assertThat(spy.visits.get(1)).isEqualTo(new Visit("0", 1, 14, 15, true));
    spy.search(2, 10, 30, false);
    assertThat(spy.visits.get(1)).isEqualTo(new Visit("0", 1, 5, 25, false));
  }

  @Test
  void aWindowThatOnlyAnEarlierEndCouldReachNeedsNoSearch() {
    Spy spy = new Spy(tree, false);

    assertThat(spy.searchFor(Score.winAt(1), 3)).isEqualTo(Score.winAt(2));
    assertThat(spy.searchFor(Score.lossAt(2), 3)).isEqualTo(Score.lossAt(2));
    assertThat(spy.visits).isEmpty();
    spy.searchFor(Score.winAt(2), 3);
    assertThat(spy.paths()).containsExactly("");
  }

  @Test
  void fromTheFourthDepthTheRootsWindowIsNarrowAndWidensOnTheSideThatFails() {
    // The score is 5 to depth 4, leaps to 100 at depth 5, and falls to 50 at depth 6.
    Tree line = new Tree(1).worth("", 5).worth("00000", 100).worth("000000", 50);
    Spy spy = new Spy(line, false);

    TournamentSearch.builder(Tree::score).policy(() -> spy).build().search(line, 6);

    assertThat(spy.visits)
        .filteredOn(visit -> visit.path().length() == 1 && visit.depth() >= 2)
        .map(visit -> List.of(visit.depth() + 1, -visit.beta(), -visit.alpha()))
        .containsExactly(
            List.of(3, -OPEN, OPEN),
            List.of(4, -15, 25),
            List.of(5, -15, 25),
            List.of(5, -15, 140),
            List.of(6, 80, 120),
            List.of(6, 10, 120));
  }

  @ParameterizedTest
  @ValueSource(ints = {-20, 20})
  void aScoreOnTheEdgeOfTheRootsWindowIsOnlyABoundAndIsSearchedAgain(int edge) {
    Tree line = new Tree(1).worth("0000", edge);
    Spy spy = new Spy(line, false);

    TournamentSearch.builder(Tree::score).policy(() -> spy).build().search(line, 4);

    assertThat(spy.children()).endsWith("0@2", "0@3", "0@3");
  }

  @Test
  void ofSeveralLinesOnlyThoseWantedGetAnOpenWindow() {
    Spy spy = new Spy(tree.worth("0", 10).worth("1", 30).worth("2", 5), false);
    Limits limits = Limits.builder().depth(1).multiPv(2).build();

    TournamentSearch.builder(Tree::score).policy(() -> spy).build().search(tree, limits);

    assertThat(spy.visits)
        .containsExactly(
            new Visit("0", 0, -OPEN, OPEN, false),
            new Visit("1", 0, -OPEN, OPEN, false),
            new Visit("2", 0, -11, -10, false));
  }

  @ParameterizedTest
  @CsvSource({"1, 2 3", "2, 1 2 3"})
  void everyOtherHelperThreadStartsAPlyDeeper(int number, String depths) {
    Spy spy = new Spy(new Tree(1).lasting(3), false);

    new IterativeDeepening<>(spy.worker).help(number);

    assertThat(spy.visits)
        .filteredOn(visit -> visit.path().length() == 1)
        .map(visit -> String.valueOf(visit.depth() + 1))
        .containsExactly(depths.split(" "));
  }

  @Test
  void aBetterMoveFromAnUnfinishedDepthIsPlayed() {
    tree.worth("0", 10).worth("00", -10).worth("1", 5);
    TournamentSearch.Builder<Tree> builder = TournamentSearch.builder(Tree::score);
    long nodes = builder.build().search(tree, 2).nodes();

    Result result = builder.build().search(tree, Limits.builder().nodes(nodes - 1).build());

    assertThat(List.of(result.move(), result.score(), result.depth())).containsExactly(1, 5, 1);
  }

  @Test
  void theSolverAsksAboutNearWinsForBothSidesAndThenAboutItsGuess() {
    ValueBounds bounds = new ValueBounds(7);
    List<Integer> goals = new ArrayList<>();
    for (int goal = bounds.goalByDistance(22); goal != ValueBounds.NO_GOAL; ) {
      goals.add(goal);
      // Nobody wins that soon.
      bounds.narrow(goal, goal > 0 ? goal - 1 : goal);
      goal = bounds.goalByDistance(22);
    }

    assertThat(goals)
        .containsExactly(Score.winAt(4), Score.lossAt(4) + 1, Score.winAt(9), Score.lossAt(9) + 1);
    assertThat(bounds.goalNearGuess()).isEqualTo(7);
    bounds.narrow(7, 30);
    assertThat(bounds.goalNearGuess()).isEqualTo(31);
    bounds.narrow(31, Score.winAt(15));
    assertThat(bounds.goalByDistance(22)).isEqualTo(Score.winAt(14));
  }
}
