package dev.plywood.search.solver;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plywood.search.MoveList;
import dev.plywood.search.Node;
import dev.plywood.search.Score;
import dev.plywood.search.Tree;
import dev.plywood.search.solver.NullWindowSearch.Halt;
import dev.plywood.search.tournament.BusyNodes;
import dev.plywood.search.tournament.Entry;
import dev.plywood.search.tournament.Frame;
import dev.plywood.search.tournament.RootMove;
import dev.plywood.search.tournament.Spy;
import dev.plywood.search.tournament.TranspositionTable;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The solver's questions. A test plays the other threads, through the busy marks and the table. */
class NullWindowSearchTest {
  private final Tree tree = new Tree(3).lasting(3);
  private final BusyNodes busy = new BusyNodes(true);

  @Test
  void aMoveThatAnotherThreadIsInsideIsLeftTillLastUnlessItIsTheFirst() {
    Spy spy = new AllLarge();
    busy.add(hashOf("00"));
    busy.add(hashOf("01"));

    ask(spy, 0);

    // The policy is asked about a move before it is put off.
    assertThat(spy.paths()).containsExactly("0", "00", "01", "02", "01");
  }

  @Test
  void aNodeIsMarkedAsBusyWhileItIsBeingSearched() {
    long first = hashOf("0");
    boolean[] marked = {false};
    Spy spy =
        new AllLarge() {
          @Override
          public void generate(Tree position, Node node, int stage, MoveList moves) {
            marked[0] |= busy.contains(first);
            moves.addAll(position);
          }
        };

    ask(spy, 0);

    assertThat(marked).containsExactly(true);
    assertThat(busy.contains(first)).isFalse();
  }

  @Test
  void aThreadLeavesANodeOnceAnotherHasSettledIt() {
    tree.lasting(9);
    long first = hashOf("0");
    Spy spy =
        new AllLarge() {
          @Override
          public int verdict(Tree position, Node node) {
            if (visits.size() == 40) {
              prove(this, first, 8, -7, Entry.UPPER);
            }
            return super.verdict(position, node);
          }
        };

    assertThat(ask(spy, 0)).isEqualTo(7);
    assertThat(spy.visits).hasSizeBetween(41, 40 + 32);
    assertThat(tree.path()).isEmpty();
  }

  @Test
  void aLaterMoveThatTheTableProvesGoodEnoughSavesSearchingTheEarlierOnes() {
    Spy spy = new AllLarge();
    // The reply 2 to move 0 holds the first side to -1, which is just short of the goal.
    prove(spy, hashOf("02"), 1, -1, Entry.UPPER);

    ask(spy, 0);

    assertThat(spy.paths()).startsWith("0", "1");
  }

  @Test
  void aNodeWithoutMovesGetsThePolicysScore() {
    Spy spy =
        new AllLarge() {
          @Override
          public void generate(Tree position, Node node, int stage, MoveList moves) {}
        };

    assertThat(ask(spy, 0)).isEqualTo(Score.winAt(3));
  }

  @Test
  void itPausesAtTheNodeAskedForAndWhenItFirstSeesAWin() {
    Spy spy = new Spy(tree.worth("010", Score.lossAt(3)), false);
    NullWindowSearch<Tree> search = new NullWindowSearch<>(spy.worker, busy);
    List<RootMove> moves = RootMove.of(spy.worker);

    search.searchRoot(moves, 0, 2);
    assertThat(spy.worker.counter.count()).isEqualTo(2);
    assertThat(List.of(search.halt(), search.hasSeenWin())).isEqualTo(List.of(Halt.PAUSED, false));

    search.searchRoot(moves, 0, Long.MAX_VALUE);
    assertThat(List.of(search.halt(), search.hasSeenWin())).isEqualTo(List.of(Halt.PAUSED, true));

    assertThat(search.searchRoot(moves, 0, Long.MAX_VALUE)).isZero();
    assertThat(search.halt()).isEqualTo(Halt.NONE);
  }

  private int ask(Spy spy, int goal) {
    return new NullWindowSearch<>(spy.worker, busy)
        .searchRoot(RootMove.of(spy.worker), goal, Long.MAX_VALUE);
  }

  private void prove(Spy spy, long hash, int pliesLeft, int score, int bound) {
    Frame node = new Frame(1);
    node.depth = pliesLeft;
    spy.worker.table.store(hash, tree, node, score, bound);
  }

  private static long hashOf(String path) {
    Tree at = new Tree(3);
    path.chars().forEach(move -> at.make(move - '0'));
    return TranspositionTable.hash(at.key());
  }

  private class AllLarge extends Spy {
    AllLarge() {
      super(tree, false);
    }

    @Override
    public boolean isLarge(Tree position, Node node) {
      return true;
    }
  }
}
