package dev.plywood.search.tournament;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plywood.search.MoveList;
import dev.plywood.search.Node;
import dev.plywood.search.Policy;
import dev.plywood.search.Refinement;
import dev.plywood.search.Score;
import dev.plywood.search.Tree;
import dev.plywood.search.tournament.Spy.Visit;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MovePruningTest {
  private final Tree tree = new Tree(4);

  @Test
  void byDefaultAPolicyIsExactAndUsesNoRefinement() {
    Policy<Tree> policy = new Policy<>() {};

    assertThat(policy.isSelective()).isFalse();
    assertThat(Refinement.values()).noneMatch(policy::uses);
  }

  @Test
  void aSkippedMoveIsNotSearched() {
    Spy spy = choosing(1, Policy.Choice.SKIP, true);
    tree.worth("1", 50);

    assertThat(spy.searchFor(10, 1)).isZero();
    assertThat(spy.children()).containsExactly("0@0", "2@0", "3@0");
    assertThat(choosing(1, Policy.Choice.SKIP, false).searchFor(10, 1)).isEqualTo(50);
  }

  @Test
  void skippingAStageGoesOnWithTheNext() {
    Spy spy = choosing(1, Policy.Choice.SKIP_STAGE, true);

    spy.searchFor(10, 1);

    assertThat(spy.children()).containsExactly("0@0", "3@0");
  }

  @Test
  void noMoveIsSkippedWhileAllSoFarLose() {
    Spy spy = choosing(1, Policy.Choice.SKIP_STAGE, true);
    tree.worth("0", Score.lossAt(9)).worth("1", 50);

    assertThat(spy.searchFor(10, 1)).isEqualTo(50);
  }

  @Test
  void lateMovesAreReducedButNeverToTheHorizon() {
    Spy spy = reducing(2);

    spy.searchFor(10, 5);
    assertThat(spy.children()).containsExactly("0@4", "1@2", "2@2", "3@2");
    assertThat(spy.visits).contains(new Visit("1", 2, -10, -9, true));

    Spy shallow = reducing(2);
    shallow.searchFor(10, 3);
    assertThat(shallow.children()).containsExactly("0@2", "1@1", "2@1", "3@1");
  }

  @Test
  void aMoveWithOnePlyLeftIsSearchedOnlyOnce() {
    Spy spy = reducing(2);
    tree.worth("1", 30);

    spy.searchFor(10, 2);

    assertThat(spy.children()).containsExactly("0@1", "1@1");
  }

  @Test
  void aPolicyMayReduceAMoveToQuiescence() {
    Spy spy =
        new Spy(tree, true) {
          @Override
          public int reduction(Tree position, Node node, int move) {
            return 2;
          }

          @Override
          public boolean reducesToQuiescence() {
            return true;
          }
        };
    tree.worth("2", 30);

    spy.searchFor(10, 2);

    assertThat(spy.children()).containsExactly("0@1", "1@0", "2@0", "2@1");
  }

  @Test
  void aReducedMoveThatBeatsAlphaIsSearchedAgainInFull() {
    Spy spy = reducing(1);
    // It looks good two plies down, and is refuted at the third.
    tree.worth("1", 30).worth("100", -5).worth("101", -5).worth("102", -5).worth("103", -5);
    tree.worth("2", 9);

    assertThat(spy.searchFor(10, 3)).isEqualTo(9);
    assertThat(spy.children()).containsExactly("0@2", "1@1", "1@2", "2@1", "3@1");
  }

  @ParameterizedTest
  @CsvSource({"2, 7, 1@2 1@3", "2, 8, 1@2 1@4", "2, 50, 1@2 1@4", "2, 51, 1@2 1@5", "1, 7, 1@3"})
  void anAdaptiveSecondSearchIsDeeperOrShallowerByTheMovesLead(
      int reduction, int lead, String searches) {
    Spy spy = reducing(reduction, Refinement.ADAPTIVE_DEPTH);
    tree.worth("1", 9 + lead);

    spy.searchFor(10, 5);

    assertThat(String.join(" ", spy.children())).isEqualTo("0@4 " + searches);
  }

  @ParameterizedTest
  @CsvSource({"3, 30, 2", "3, 31, 1", "3, 150, 1", "3, 151, 0", "2, 30, 2"})
  void aReductionIsRevisedByWhatTheMoveCostsInStaticScore(int reduction, int loss, int replyDepth) {
    Spy spy = reducing(reduction, Refinement.ADAPTIVE_DEPTH);
    tree.worth("1", -loss);

    spy.searchFor(10, 6);

    assertThat(spy.visits)
        .filteredOn(visit -> visit.path().equals("10"))
        .map(Visit::depth)
        .containsExactly(replyDepth);
  }

  @Test
  void aTableMoveWithARivalIsReducedWhereACutoffIsLikely() {
    Spy spy = singular(30, Refinement.ADAPTIVE_DEPTH).knowing(2, 100, 2, Entry.LOWER);
    tree.worth("2", 100).worth("0", 70);

    assertThat(spy.searchFor(71, 5)).isEqualTo(100);
    assertThat(spy.children()).containsExactly("0@1", "2@3");
  }

  @Test
  void theTableRemembersThatANodeWasOnThePrincipalVariation() {
    Spy spy = new Spy(tree, true);

    spy.searchFor(10, 1);
    assertThat(spy.entry().wasPrincipal()).isFalse();
    spy.searchOpen(2);
    spy.searchFor(10, 3);
    assertThat(spy.entry().wasPrincipal()).isTrue();
  }

  @Test
  void aMoveThatAnotherThreadIsOnGoesLastAndKeepsItsReduction() {
    Spy spy =
        new Spy(tree, true) {
          @Override
          public int reduction(Tree position, Node node, int move) {
            return node.moveNumber() - 1;
          }
        };
    spy.busy.add(TranspositionTable.hash(TranspositionTable.hash(tree.key()) + 1));

    spy.searchFor(10, 5);

    assertThat(spy.children()).containsExactly("0@4", "2@2", "3@1", "1@3");
  }

  @Test
  void aTableMoveThatAloneIsGoodIsExtended() {
    Spy spy = singular(30).knowing(2, 100, 4, Entry.LOWER);
    tree.worth("2", 100).worth("3", 69);

    assertThat(spy.searchFor(90, 7)).isEqualTo(100);
    assertThat(spy.children()).containsExactly("0@2", "1@2", "3@2", "2@7");
    assertThat(spy.visits.get(1)).isEqualTo(new Visit("0", 2, -70, -69, true));
    assertThat(spy.visits).contains(new Visit("2", 7, -90, -89, true));
  }

  @Test
  void onlyTheSingularMoveIsExtended() {
    Spy spy = singular(30).knowing(2, 100, 2, Entry.LOWER);

    spy.searchFor(90, 3);

    assertThat(spy.children()).endsWith("2@3", "0@2", "1@2", "3@2");
  }

  @Test
  void aTableMoveWithARivalIsNotExtended() {
    Spy spy = singular(30).knowing(2, 100, 2, Entry.LOWER);
    tree.worth("2", 100).worth("0", 70);

    assertThat(spy.searchFor(71, 5)).isEqualTo(100);
    assertThat(spy.children()).containsExactly("0@1", "2@4");
  }

  @Test
  void aRivalThatAlsoReachesBetaCutsTheNode() {
    Spy spy = singular(30).knowing(2, 100, 2, Entry.LOWER);
    tree.worth("2", 100).worth("0", 80);

    assertThat(spy.searchFor(70, 5)).isEqualTo(70);
    assertThat(spy.children()).containsExactly("0@1");
  }

  @ParameterizedTest
  @CsvSource({
    "no margin, 0, 2, 100, 2, 2",
    "no move, 30, -1, 100, 2, 2",
    "too shallow, 30, 2, 100, 1, 2",
    "an upper bound, 30, 2, 100, 2, 1",
    "a win, 30, 2, 999900, 2, 2"
  })
  void anEntryThatDoesNotShowAGoodMoveIsNotTested(
      String why, int margin, int move, int score, int depth, int bound) {
    Spy spy = singular(margin).knowing(move, score, depth, bound);

    spy.searchFor(90, 5);

    assertThat(spy.children()).as(why).hasSize(4).allMatch(child -> child.endsWith("@4"));
  }

  @ParameterizedTest
  @CsvSource({"41, 89, 10, 2@6", "42, 89, 10, 2@5", "41, 0, 10, 2@5", "41, 89, 1, 2@5"})
  void aMoveThatIsSingularByFarIsExtendedTwiceOffThePrincipalVariationAndNearTheRoot(
      int rival, int alpha, int rootDepth, String search) {
    Spy spy = singular(30, Refinement.ADAPTIVE_DEPTH).knowing(2, 100, 2, Entry.LOWER);
    spy.worker.node(0).depth = rootDepth;
    tree.worth("2", 100).worth("0", rival);

    spy.search(5, alpha, 90, false);

    assertThat(spy.children()).endsWith(search);
  }

  /** Moves 0 to 2 come in the first stage, and move 3 in the second. */
  private Spy choosing(int chosen, Policy.Choice choice, boolean selective) {
    return new Spy(tree, selective) {
      @Override
      public int stages() {
        return 2;
      }

      @Override
      public void generate(Tree position, Node node, int stage, MoveList moves) {
        (stage == 0 ? List.of(0, 1, 2) : List.of(3)).forEach(move -> moves.add(move, 0));
      }

      @Override
      public Choice choose(Tree position, Node node, int move) {
        return move == chosen ? choice : Choice.SEARCH;
      }
    };
  }

  private Spy reducing(int plies, Refinement... refinements) {
    return new Spy(tree, true, refinements) {
      @Override
      public int reduction(Tree position, Node node, int move) {
        return position.path().isEmpty() ? plies : 0;
      }
    };
  }

  private Spy singular(int margin, Refinement... refinements) {
    return new Spy(tree, true, refinements) {
      @Override
      public int singularMargin(Tree position, Node node) {
        return position.path().isEmpty() ? margin : 0;
      }

      @Override
      public int historyKey(Tree position, int move) {
        return -1;
      }

      @Override
      public void generate(Tree position, Node node, int stage, MoveList moves) {
        List.of(0, 1, 2, 3).forEach(move -> moves.add(move, -move));
      }
    };
  }
}
