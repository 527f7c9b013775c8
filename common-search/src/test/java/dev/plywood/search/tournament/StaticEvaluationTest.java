package dev.plywood.search.tournament;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plywood.search.MoveList;
import dev.plywood.search.Node;
import dev.plywood.search.Refinement;
import dev.plywood.search.Score;
import dev.plywood.search.Tree;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StaticEvaluationTest {
  private final Tree tree = new Tree(2).worth("", 12);

  @Test
  void pastTheHorizonARoughScoreSavesAskingTheUtility() {
    assertThat(guessing(77, true).searchOpen(0)).isEqualTo(77);
    assertThat(tree.evaluations).isZero();
    assertThat(guessing(Score.UNKNOWN, true).searchOpen(0)).isEqualTo(12);
    assertThat(guessing(77, false).searchOpen(0)).isEqualTo(12);
  }

  @Test
  void aRoughScoreIsNotKeptAsTheUtilitys() {
    Spy spy = guessing(77, true);

    spy.searchOpen(0);

    assertThat(spy.entry().tableEstimate).isEqualTo(Score.UNKNOWN);
  }

  @Test
  void theTableKeepsTheUtilitysScore() {
    Spy spy = new Spy(tree, true);
    spy.searchOpen(1);
    int asked = tree.evaluations;

    spy.searchOpen(1);

    assertThat(spy.entry().tableEstimate).isEqualTo(12);
    assertThat(tree.evaluations).isEqualTo(asked);
  }

  @ParameterizedTest
  @CsvSource({"true, 12", "false, " + Score.UNKNOWN})
  void aPrunedNodesStaticScoreIsKeptOnlyOnRequest(boolean keeps, int kept) {
    Refinement refinement = keeps ? Refinement.KEPT_ESTIMATES : Refinement.WIDE_HISTORY;
    Spy spy =
        new Spy(tree, true, refinement) {
          @Override
          public int futilityMargin(Tree position, Node node) {
            return 0;
          }
        };

    spy.searchFor(0, 3);

    assertThat(spy.entry().tableEstimate).isEqualTo(kept);
  }

  @ParameterizedTest
  @CsvSource({"1, 14", "2, 17", "0, 12"})
  void eachTraitLearnsAShareOfTheUtilitysError(int traits, int corrected) {
    Spy spy =
        new Spy(tree.worth("0", 12 + 256), true) {
          @Override
          public int traits() {
            return traits;
          }
        };

    spy.searchOpen(1);
    spy.worker.table.clear();

    assertThat(spy.searchOpen(0)).isEqualTo(corrected);
  }

  @Test
  void aNodeTellsThePolicyWhatTheSearchKnowsOfIt() {
    List<List<Object>> seen = new ArrayList<>();
    tree.worth("0", 20).worth("01", 13).worth("00", 12);
    Spy spy =
        new Spy(tree, true) {
          @Override
          public void generate(Tree position, Node node, int stage, MoveList moves) {
            moves.add(0, 5);
            moves.add(1, 3);
          }

          @Override
          public int extension(Tree position, Node node, int move) {
            seen.add(
                List.of(
                    position.path() + move,
                    List.of(node.ply(), node.depth(), node.isPrincipal(), node.isThreatened()),
                    List.of(node.staticScore(), node.isImproving(), node.tableMove()),
                    List.of(node.previousMove(), node.previousStaticScore()),
                    List.of(node.moveNumber(), node.movePriority(), node.isQuietMove())));
            return 0;
          }
        };

    spy.searchOpen(3);

    assertThat(seen)
        .map(Object::toString)
        .contains(
            "[000, [3, 1, true, false], [12, false, -1], [0, -20], [1, 5, true]]",
            "[010, [3, 1, false, false], [13, true, -1], [1, -20], [1, 5, true]]",
            "[01, [2, 2, true, false], [-20, true, -1], [0, 12], [2, 3, true]]");
  }

  private Spy guessing(int score, boolean selective) {
    return new Spy(tree, selective) {
      @Override
      public int roughScore(Tree position, Node node) {
        return score;
      }
    };
  }
}
