package dev.plywood.search.tournament;

import static dev.plywood.search.tournament.Spy.OPEN;
import static org.assertj.core.api.Assertions.assertThat;

import dev.plywood.search.Node;
import dev.plywood.search.Refinement;
import dev.plywood.search.Tree;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HistoryTest {
  private static final int AFTER_A = History.context(10, 1);
  private static final int AFTER_B = History.context(11, 1);
  private static final int TWO_AFTER_A = History.context(10, 2);
  private static final int TWO_AFTER_B = History.context(11, 2);

  private final History history = new History();
  private final Tree tree = new Tree(2);

  @Test
  void aQuietMoveIsCreditedInGeneralAndAfterEachOfTheLastTwoMoves() {
    history.add(7, true, AFTER_A, TWO_AFTER_B, 100);

    assertThat(history.of(7, true, AFTER_A, TWO_AFTER_B)).isEqualTo(300);
    assertThat(history.of(7, true, AFTER_A, TWO_AFTER_A)).isEqualTo(200);
    assertThat(history.of(7, true, AFTER_B, TWO_AFTER_A)).isEqualTo(100);
    assertThat(history.of(7, false, AFTER_A, TWO_AFTER_B)).isEqualTo(100);
    assertThat(history.of(8, true, AFTER_A, TWO_AFTER_B)).isZero();
  }

  @ParameterizedTest
  @CsvSource({"10, 11, 300", "10, 12, 200", "12, 11, 200", "11, 10, 100"})
  void theSearchRemembersWhichTwoMovesLedToACutoff(int rootKey, int parentKey, int record) {
    Worker<Tree> worker = new Spy(tree, false).worker;
    Frame node = worker.node(2);
    node.depth = 1;
    worker.node(0).historyKey = 10;
    worker.node(1).historyKey = 11;
    worker.startMoves(node).recordBest(0);

    worker.node(0).historyKey = rootKey;
    worker.node(1).historyKey = parentKey;
    worker.startMoves(node).next();

    assertThat(node.moveHistory()).isEqualTo(record);
  }

  @Test
  void aCaptureIsCreditedOnlyInGeneral() {
    history.add(0, false, AFTER_A, TWO_AFTER_B, 100);

    assertThat(history.of(0, true, AFTER_A, TWO_AFTER_B)).isEqualTo(100);
  }

  @Test
  void aRecordLevelsOffSoThatNewEvidenceAlwaysCounts() {
    for (int i = 0; i < 1000; i++) {
      history.add(7, true, AFTER_A, TWO_AFTER_B, 1600);
    }
    assertThat(history.of(7, true, AFTER_A, TWO_AFTER_B)).isBetween(49_000, 50_000);

    history.clear();
    assertThat(history.of(7, true, AFTER_A, TWO_AFTER_B)).isZero();
  }

  @Test
  void deeperCutoffsCountForMoreUpToALimit() {
    assertThat(List.of(1, 2, 9, 99))
        .map(depth -> History.bonus(depth, false))
        .containsExactly(100, 300, 1600, 1600);
  }

  @ParameterizedTest
  @CsvSource({"0, 0, 600", "-10, -50, 0", "0, -50, -150", "0, 500, 1200", "0, -500, -1200"})
  void aWideHistoryJudgesAQuietMoveByTheSwingOfTheStaticScore(int before, int after, int record) {
    tree.worth("", before).worth("0", after);
    // Pruning the node below leaves the swing as the only evidence.
    Spy spy =
        new Spy(tree, true, Refinement.WIDE_HISTORY) {
          @Override
          public int futilityMargin(Tree position, Node node) {
            return position.path().isEmpty() ? OPEN : -OPEN;
          }
        };

    spy.searchFor(9000, 2);

    assertThat(recordOf(spy, 0)).isEqualTo(record);
  }

  @Test
  void aWideHistoryLearnsNothingFromAMoveThatKeepsTheTurn() {
    Spy spy = new Spy(tree.keepingTurn("0"), true, Refinement.WIDE_HISTORY);

    spy.searchFor(9000, 2);

    assertThat(spy.worker.history.of(spy.historyKey(tree, 0), false, 0, 0)).isZero();
  }

  @Test
  void aWideHistoryCreditsAMoveThatLeavesNoGoodAnswer() {
    // The static score swings by just the tempo, which is no evidence either way.
    Spy spy = new Spy(tree.worth("0", -40), true, Refinement.WIDE_HISTORY);

    spy.searchFor(-40, 2);

    assertThat(recordOf(spy, 0))
        .isEqualTo(History.bonus(1, true) * 60 / 100 + History.bonus(2, true) - 2);
  }

  @Test
  void aWideHistoryCreditsTheBestMoveOfAnExactNodeAndBlamesTheOthers() {
    tree.worth("1", 30);
    Spy wide = new Spy(tree, true, Refinement.WIDE_HISTORY);
    Spy plain = new Spy(tree, true);

    wide.searchOpen(1);
    plain.searchOpen(1);

    assertThat(List.of(recordOf(wide, 0), recordOf(wide, 1))).containsExactly(-165, 165);
    assertThat(List.of(recordOf(plain, 0), recordOf(plain, 1))).containsOnly(0);
  }

  private int recordOf(Spy spy, int move) {
    return spy.worker.history.of(spy.historyKey(tree, move), false, 0, 0);
  }
}
