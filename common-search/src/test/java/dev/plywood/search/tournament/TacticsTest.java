package dev.plywood.search.tournament;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.plywood.search.MoveList;
import dev.plywood.search.Node;
import dev.plywood.search.Policy;
import dev.plywood.search.Refinement;
import dev.plywood.search.Score;
import dev.plywood.search.TournamentSearch;
import dev.plywood.search.Tree;
import dev.plywood.search.tournament.Spy.Visit;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TacticsTest {
  private final Tree tree = new Tree(4);

  @Test
  void aVerdictTakesThePlaceOfASearch() {
    Spy spy = ruling(-70);

    assertThat(spy.searchOpen(3)).isEqualTo(70);
    assertThat(spy.paths()).contains("00").doesNotContain("10");
  }

  @Test
  void aVerdictOffTheScaleIsRefused() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> ruling(Integer.MIN_VALUE).searchOpen(3))
        .withMessageStartingWith("the policy's verdict gave -2147483648");
  }

  @Test
  void aNodeWithoutMovesLosesInTwoPliesUnlessThePolicyScoresIt() {
    class Moveless extends Spy {
      Moveless() {
        super(tree, false);
      }

      @Override
      public void generate(Tree position, Node node, int stage, MoveList moves) {}
    }
    Spy stalemate =
        new Moveless() {
          @Override
          public int scoreWithoutMoves(Tree position, Node node) {
            return 7;
          }
        };

    assertThat(new Moveless().searchOpen(3)).isEqualTo(Score.lossAt(3));
    assertThat(stalemate.searchOpen(3)).isEqualTo(7);
  }

  @Test
  void quiescenceTriesForcingMovesByPriorityUntilOneReachesBeta() {
    Spy spy = new Forcing(false, false);
    tree.worth("3", 10).worth("2", 30).worth("1", 90);

    assertThat(spy.search(0, -50, 30, false)).isEqualTo(30);
    assertThat(spy.visits)
        .containsExactly(
            new Visit("", 0, -50, 30, false),
            new Visit("3", -1, -30, 0, false),
            new Visit("2", -1, -30, -10, false));
  }

  @Test
  void quiescenceShiftsItsWindowByARewardAndFlipsItOnlyWithTheTurn() {
    Spy spy = new Forcing(false, false);
    tree.rewarding("3", 4).keepingTurn("3").worth("3", 10).rewarding("2", 5).worth("2", 20);

    assertThat(spy.search(0, 1, 25, false)).isEqualTo(25);
    assertThat(spy.visits)
        .endsWith(new Visit("3", -1, -3, 21, false), new Visit("2", -1, -20, -9, false));
  }

  @Test
  void theMoverStandsPatUnlessThreatened() {
    tree.worth("", 40).worth("0", -5).worth("1", -9).worth("2", -9).worth("3", -9);
    Spy calm = new Forcing(false, false);

    assertThat(calm.searchOpen(0)).isEqualTo(40);
    assertThat(calm.searchFor(40, 0)).isEqualTo(40);
    assertThat(calm.paths()).containsExactly("");
    assertThat(new Forcing(true, false).searchFor(40, 0)).isEqualTo(-5);
  }

  @Test
  void aThreatWithNoAnswerLosesAndAThreatenedNodeIsNotPruned() {
    Spy spy =
        new Spy(tree.worth("", 100), true) {
          @Override
          public boolean isThreatened(Tree position) {
            return position.path().isEmpty();
          }

          @Override
          public int razorMargin(Tree position, Node node) {
            return 0;
          }
        };

    assertThat(spy.searchOpen(0)).isEqualTo(Score.lossAt(3));
    assertThat(spy.searchFor(20, 1)).isEqualTo(100);
  }

  @Test
  void aSelectiveSearchStopsAtTheFirstQuietAnswerToAThreatThatDoesNotLose() {
    Spy spy = new Forcing(true, true);
    tree.worth("3", Score.lossAt(9));

    spy.searchOpen(0);

    assertThat(spy.children()).containsExactly("3@-1", "2@-1");
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void modestQuiescenceTriesTwoMoves(boolean threatened) {
    Spy spy = new Forcing(threatened, true, Refinement.MODEST_QUIESCENCE);

    spy.searchOpen(0);

    assertThat(spy.children()).containsExactly("3@-1", "2@-1");
  }

  @ParameterizedTest
  @CsvSource({"100, 20, 60", "10, 20, 10", "999900, 20, 999900", "100, -999900, 100"})
  void modestQuiescenceClaimsHalfOfALeadOverBetaUnlessAWinIsAtStake(
      int value, int beta, int claim) {
    Spy spy = new Spy(tree.worth("", value), true, Refinement.MODEST_QUIESCENCE);

    assertThat(spy.searchFor(beta, 0)).isEqualTo(claim);
  }

  @Test
  void onlyASelectiveSearchRemembersQuiescence() {
    tree.worth("2", 30).worth("1", 30);
    Spy selective = new Forcing(false, true);
    Spy exact = new Forcing(false, false);

    selective.searchOpen(0);
    exact.searchOpen(0);

    Frame entry = selective.entry();
    assertThat(List.of(entry.tableMove, entry.tableScore, entry.tableBound))
        .containsExactly(2, 30, Entry.EXACT);
    assertThat(exact.entry().tableBound).isEqualTo(Entry.NONE);
  }

  @Test
  void anExtendedMoveIsSearchedDeeperThanItsSiblings() {
    Spy spy =
        new Spy(tree, false) {
          @Override
          public int extension(Tree position, Node node, int move) {
            return position.path().isEmpty() && move == 1 ? 2 : 0;
          }
        };

    spy.searchFor(10, 2);

    assertThat(spy.children()).containsExactly("0@1", "1@3", "2@1", "3@1");
  }

  @Test
  void endlessExtensionsStopAtTwiceTheDepthAndEndlessForcingLinesAtTheLastPly() {
    Policy<Tree> extending =
        new Policy<>() {
          @Override
          public int extension(Tree position, Node node, int move) {
            return 1;
          }
        };
    Policy<Tree> forcing =
        new Policy<>() {
          @Override
          public void generateForcing(Tree position, Node node, MoveList moves) {
            moves.addAll(position);
          }

          @Override
          public boolean isThreatened(Tree position) {
            return true;
          }
        };
    TournamentSearch.Builder<Tree> builder =
        TournamentSearch.<Tree>builder((at, ply) -> at.path().length()).tableMegabytes(1);

    assertThat(builder.policy(() -> extending).build().search(new Tree(1), 3).line()).hasSize(9);
    assertThat(builder.build().search(new Tree(1), 90).line()).hasSize(Worker.MAX_PLY);
    assertThat(builder.policy(() -> forcing).build().search(new Tree(1), 1).score())
        .isEqualTo(Worker.MAX_PLY);
  }

  /** Knows the outcome after move 1. */
  private Spy ruling(int score) {
    return new Spy(tree, false) {
      @Override
      public int verdict(Tree position, Node node) {
        int unknown = super.verdict(position, node);
        return position.path().equals("1") ? score : unknown;
      }
    };
  }

  /** Every move at the start is forcing, and the highest goes first. */
  private final class Forcing extends Spy {
    private final boolean threatened;

    Forcing(boolean threatened, boolean selective, Refinement... refinements) {
      super(tree, selective, refinements);
      this.threatened = threatened;
    }

    @Override
    public boolean isThreatened(Tree position) {
      return threatened && position.path().isEmpty();
    }

    @Override
    public void generateForcing(Tree position, Node node, MoveList moves) {
      while (position.path().isEmpty() && moves.size() < position.maxMoves()) {
        moves.add(moves.size(), moves.size());
      }
    }
  }
}
