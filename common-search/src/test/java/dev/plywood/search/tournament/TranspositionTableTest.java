package dev.plywood.search.tournament;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plywood.search.Position;
import dev.plywood.search.Score;
import dev.plywood.search.Tree;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TranspositionTableTest {
  // These differ only in the low bits, so they share a bucket.
  private static final long A = 0x1234_5678_0000_0001L;
  private static final long B = A + 1;
  private static final long C = A + 2;

  private final TranspositionTable table = new TranspositionTable(1);
  private final Tree tree = new Tree(2);

  @ParameterizedTest
  @CsvSource({"0, -990000, 255, 1, 990000", "16777214, 77, 0, 3, -5", "-1, 0, 9, 2, -4000000"})
  void anEntryComesBackAsItWasStored(int move, int score, int depth, int bound, int estimate) {
    Frame node = node(3, depth, move);
    node.estimate = estimate;
    table.store(A, tree, node, score, bound);

    Frame found = probe(A, 5);

    assertThat(found)
        .extracting("tableMove", "tableScore", "tableDepth", "tableBound", "tableEstimate")
        .containsExactly(move, score, depth, bound, estimate);
    assertThat(probe(B, 5).tableBound).isEqualTo(Entry.NONE);
  }

  @Test
  void aMoveIsKeptAsItLooksOnTheImageThatTheKeyStandsFor() {
    Tree mirrored = new Tree(5).mirrored();
    table.store(A, mirrored, node(0, 5, 1), 0, Entry.LOWER);
    table.store(B, mirrored, node(0, 5, Position.NO_MOVE), 0, Entry.UPPER);
    Frame found = new Frame(0);

    assertThat(probe(A, 0).tableMove).isEqualTo(3);
    table.probe(A, mirrored, found);
    assertThat(found.tableMove).isEqualTo(1);
    table.probe(B, mirrored, found);
    assertThat(found.tableMove).isEqualTo(Position.NO_MOVE);
  }

  @Test
  void aMoveTooLargeToKeepIsLeftOut() {
    table.store(A, tree, node(0, 5, 16_777_215), 8, Entry.EXACT);

    assertThat(probe(A, 0)).extracting("tableMove", "tableScore").containsExactly(-1, 8);
  }

  @Test
  void aWinKeepsItsDistanceFromTheNodeWhenMetAtAnotherPly() {
    table.store(A, tree, node(3, 5, 0), Score.winAt(7), Entry.EXACT);
    table.store(B, tree, node(3, 5, 0), Score.lossAt(7), Entry.EXACT);

    assertThat(probe(A, 5).tableScore).isEqualTo(Score.winAt(9));
    assertThat(probe(B, 1).tableScore).isEqualTo(Score.lossAt(5));
  }

  @ParameterizedTest
  @CsvSource({"9, 2", "2, 9"})
  void aNewPositionReplacesTheShallowerOfTwo(int first, int second) {
    store(A, first);
    store(B, second);

    store(C, 1);

    assertThat(depthsOf(A, B, C)).containsExactly(first == 9 ? 9 : -1, second == 9 ? 9 : -1, 1);
  }

  @ParameterizedTest
  @CsvSource({"1, 9", "2, -1"})
  void aDeepEntryGivesWayOnceItIsOld(int searchesSince, int depthLeft) {
    table.startSearch();
    store(A, 9);
    for (int i = 0; i < searchesSince; i++) {
      table.startSearch();
    }

    store(B, 3);
    store(C, 3);

    assertThat(probe(A, 0).tableDepth).isEqualTo(depthLeft);
  }

  @Test
  void aMuchShallowerBoundDoesNotReplaceAPositionsEntryButAnExactScoreDoes() {
    store(A, 9);
    store(A, 4);
    assertThat(depthsOf(A)).containsExactly(9);
    store(A, 5);
    assertThat(depthsOf(A)).containsExactly(5);

    table.store(A, tree, node(0, 0, Position.NO_MOVE), 0, Entry.EXACT);

    assertThat(probe(A, 0)).extracting("tableDepth", "tableMove").containsExactly(0, 1);
  }

  @Test
  void anotherThreadsResultSettlesANodeOnlyAtItsDepthAndOutsideItsWindow() {
    store(B, 9);
    table.store(A, tree, node(1, 6, 0), Score.winAt(5), Entry.LOWER);
    Frame node = new Frame(3);

    node.open(6, 0, 1, false);
    assertThat(table.settledScore(A, node)).isEqualTo(Score.winAt(7));
    assertThat(table.settledScore(C, node)).isEqualTo(Score.UNKNOWN);
    node.open(5, 0, 1, false);
    assertThat(table.settledScore(A, node)).isEqualTo(Score.UNKNOWN);
    node.open(6, Score.winAt(7), Score.winAt(6), false);
    assertThat(table.settledScore(A, node)).isEqualTo(Score.UNKNOWN);
  }

  @Test
  void keysThatAreSmallNumbersSpreadOverTheWholeTable() {
    int kept = 0;
    for (long key = 0; key < 20_000; key++) {
      store(TranspositionTable.hash(key), 1);
    }
    for (long key = 0; key < 20_000; key++) {
      kept += probe(TranspositionTable.hash(key), 0).tableDepth == 1 ? 1 : 0;
    }

    assertThat(kept).isGreaterThan(18_800);
  }

  @ParameterizedTest
  @CsvSource({
    "false, 3, 2, 10, true",
    "false, 4, 2, 10, false",
    "true, 4, 2, 10, true",
    "true, 2, 2, 10, false",
    "true, 3, 2, 9, false",
    "true, 3, 1, 9, true",
    "true, 3, 1, 10, false",
    "true, 3, 3, 50, true"
  })
  void anEntrySettlesANodeIfItIsDeepEnoughAndItsBoundAnswersTheWindow(
      boolean selective, int depth, int bound, int score, boolean settles) {
    Spy spy = new Spy(tree, selective).knowing(0, score, depth, bound);

    assertThat(spy.searchFor(10, 3)).isEqualTo(settles ? score : 0);
  }

  @Test
  void threadsSeeWhichPositionsAreBeingSearched() {
    BusyNodes shared = new BusyNodes(true);
    BusyNodes alone = new BusyNodes(false);
    for (BusyNodes busy : List.of(shared, alone)) {
      busy.add(A);
      busy.add(B);
      busy.remove(B);
    }

    assertThat(List.of(A, B, C)).map(shared::contains).containsExactly(true, false, false);
    assertThat(alone.contains(A)).isFalse();
    assertThat(List.of(shared, alone)).map(BusyNodes::isShared).containsExactly(true, false);
  }

  private void store(long hash, int depth) {
    table.store(hash, tree, node(0, depth, 1), 0, Entry.LOWER);
  }

  private List<Integer> depthsOf(long... hashes) {
    return Arrays.stream(hashes).mapToObj(hash -> probe(hash, 0).tableDepth).toList();
  }

  private Frame probe(long hash, int ply) {
    Frame node = new Frame(ply);
    table.probe(hash, tree, node);
    return node;
  }

  private static Frame node(int ply, int depth, int bestMove) {
    Frame node = new Frame(ply);
    node.depth = depth;
    node.bestMove = bestMove;
    return node;
  }

  @Test
  void aProofKeepsBothBoundsUntilTheyMeet() {
    Frame node = node(0, 9, Position.NO_MOVE);
    table.storeProof(A, tree, node, -3, Entry.LOWER);
    table.storeProof(A, tree, node, 5, Entry.UPPER);
    table.storeProof(A, tree, node, 1, Entry.LOWER);

    node.open(9, 5, 6, false);
    table.probe(A, tree, node);
    assertThat(node)
        .extracting("tableScore", "tableBound", "tableEstimate")
        .containsExactly(5, Entry.UPPER, Score.UNKNOWN);
    node.open(9, 0, 1, false);
    table.probe(A, tree, node);
    assertThat(node).extracting("tableScore", "tableBound").containsExactly(1, Entry.LOWER);

    table.storeProof(A, tree, node, 1, Entry.UPPER);
    assertThat(probe(A, 0).tableBound).isEqualTo(Entry.EXACT);
  }
}
