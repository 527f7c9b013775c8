package dev.plywood.search.tournament;

import static dev.plywood.search.tournament.Spy.OPEN;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.plywood.search.Node;
import dev.plywood.search.Policy;
import dev.plywood.search.Position;
import dev.plywood.search.Score;
import dev.plywood.search.Tree;
import dev.plywood.search.tournament.Spy.Visit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class NodePruningTest {
  private final Tree tree = new Tree(2);

  @Test
  void reverseFutilityCutsANodeThatLeadsByTheMarginAndClaimsHalfTheLead() {
    Spy spy = withMargins(80, OPEN, true);
    tree.worth("", 100);

    assertThat(spy.searchFor(20, 3)).isEqualTo(60);
    assertThat(spy.paths()).containsExactly("");
    assertThat(spy.searchFor(21, 3)).isEqualTo(100);
    assertThat(spy.children()).containsExactly("0@2");
  }

  @Test
  void razoringLeavesANodeThatTrailsByTheMarginToQuiescence() {
    Spy spy = withMargins(OPEN, 80, true);
    tree.worth("", -100).worth("1", 500);

    assertThat(spy.search(3, -20, -19, false)).isEqualTo(-100);
    assertThat(spy.visits).extracting(Visit::depth).containsExactly(3, 0);
    assertThat(spy.search(3, -21, -20, false)).isEqualTo(500);
  }

  @Test
  void aBoundInTheTableCorrectsTheStaticScore() {
    assertThat(withMargins(80, OPEN, true).knowing(0, 100, 1, Entry.LOWER).searchFor(20, 3))
        .isEqualTo(60);
    assertThat(withMargins(80, OPEN, true).knowing(0, 100, 1, Entry.UPPER).searchFor(20, 3))
        .isZero();
    assertThat(
            withMargins(80, OPEN, true).knowing(0, Score.winAt(9), 1, Entry.LOWER).searchFor(20, 3))
        .as("a win says nothing about the margin")
        .isZero();
    tree.worth("", 100);
    assertThat(withMargins(80, OPEN, true).knowing(0, 99, 1, Entry.UPPER).searchFor(20, 3))
        .isEqualTo(100);
  }

  @Test
  void nothingIsPrunedOnThePrincipalVariationOrInSightOfALossOrByAnExactPolicy() {
    tree.worth("", 100);

    assertThat(withMargins(0, 0, true).search(1, 10, 20, false)).isEqualTo(100);
    assertThat(withMargins(0, 0, true).searchFor(Score.lossAt(9), 1)).isEqualTo(100);
    assertThat(withMargins(0, 0, false).searchFor(20, 1)).isEqualTo(100);
  }

  @Test
  void aNullMoveThatStillReachesBetaCutsTheNode() {
    Spy spy = passing(2);
    tree.worth("", 20);

    assertThat(spy.searchFor(20, 4)).isEqualTo(20);
    assertThat(spy.visits.get(1)).isEqualTo(new Visit("-", 1, -20, -19, true));
    assertThat(spy.children()).containsExactly("-@1");
    assertThat(tree.path()).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(ints = {19, -20, -300})
  void aNullMoveThatTheOpponentExploitsLeavesTheNodeToItsMoves(int afterPass) {
    Spy spy = passing(2);
    tree.worth("", 30).worth("-", afterPass);

    assertThat(spy.searchFor(20, 3)).isEqualTo(30);
    assertThat(spy.children()).containsExactly("-@0", "0@2");
  }

  @Test
  void aNullMoveClaimsBetaAndNoMore() {
    tree.worth("", 30).worth("-", 500);

    assertThat(passing(2).searchFor(20, 3)).isEqualTo(20);
  }

  @Test
  void theMoverPassesOnlyWhenAheadAndNeverInAnswerToAPass() {
    Spy spy = passing(1);
    tree.worth("", 30).worth("-", -30);

    spy.searchFor(20, 3);
    assertThat(spy.paths()).contains("-").doesNotContain("--");
    spy.searchFor(31, 1);
    assertThat(spy.paths()).doesNotContain("-");
  }

  @Test
  void aPolicyThatAsksToPassMustSayHow() {
    Policy<Tree> policy = new Policy<>() {};

    assertThatThrownBy(() -> policy.pass(tree)).hasMessageEndingWith("must implement pass");
    assertThatThrownBy(() -> policy.unpass(tree)).hasMessageEndingWith("must implement unpass");
  }

  @Test
  void byDefaultASelectivePolicyPrunesNothing() {
    Spy spy = new Spy(tree.worth("", 900_000).worth("0", -900_000).worth("1", 0), true);

    assertThat(spy.searchFor(-5, 3)).isZero();
    assertThat(spy.children()).containsExactly("0@2", "1@2");
  }

  @ParameterizedTest
  @CsvSource({
    "4, 9, false, -1, 0@2",
    "4, 1, true, -1, 0@2",
    "4, 1, false, -1, 0@3",
    "3, 9, false, -1, 0@2",
    "4, 9, false, 0, 0@3"
  })
  void aDeepNodeThatLacksTheTableMoveThatItShouldHaveIsReduced(
      int depth, int beta, boolean expectsCutoff, int tableMove, String firstChild) {
    Spy spy = new Spy(tree, true).knowing(tableMove, 0, 1, Entry.UPPER);

    spy.search(depth, 0, beta, expectsCutoff);

    assertThat(spy.children()).startsWith(firstChild);
  }

  /** Margins that hold at the tree's start alone. */
  private Spy withMargins(int futility, int razor, boolean selective) {
    return new Spy(tree, selective) {
      @Override
      public int futilityMargin(Tree position, Node node) {
        return position.path().isEmpty() ? futility : OPEN;
      }

      @Override
      public int razorMargin(Tree position, Node node) {
        return position.path().isEmpty() ? razor : OPEN;
      }
    };
  }

  private Spy passing(int reduction) {
    return new Spy(tree, true) {
      @Override
      public int passReduction(Tree position, Node node) {
        return position.path().matches("-*") ? reduction : 0;
      }

      @Override
      public void pass(Tree position) {
        position.pass();
      }

      @Override
      public void unpass(Tree position) {
        position.unmake(Position.NO_MOVE);
      }
    };
  }
}
