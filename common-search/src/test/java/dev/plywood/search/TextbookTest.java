package dev.plywood.search;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The searches on the two-ply tree that Russell and Norvig teach alpha-beta with. */
class TextbookTest {
  private static final int[][] LEAVES = {{3, 12, 8}, {2, 4, 6}, {14, 5, 2}};

  private final Tree tree = new Tree();
  private final List<String> events = new ArrayList<>();
  private final TreeObserver<Tree> observer =
      new TreeObserver<>() {
        @Override
        public void enter(Tree position, int move, int alpha, int beta) {
          events.add("enter " + position.path + (beta < Score.INFINITY ? " below " + beta : ""));
        }

        @Override
        public void prune(Tree position, int move) {
          events.add("prune " + position.path + move);
        }

        @Override
        public void leave(Tree position, int score) {
          events.add("leave " + position.path + " = " + score);
        }
      };

  @Test
  void minimaxVisitsAllThirteenNodes() {
    Result result = new Minimax<>(Tree::score, observer).search(tree, 2);

    assertThat(result.score()).isEqualTo(3);
    assertThat(result.move()).isZero();
    assertThat(result.nodes()).isEqualTo(13);
    assertThat(events).hasSize(26);
  }

  @Test
  void alphaBetaPrunesTwoLeavesOfTheSecondMove() {
    Result result = new AlphaBeta<>(Tree::score, MoveOrder.asGenerated(), observer).search(tree, 2);

    assertThat(result.nodes()).isEqualTo(11);
    assertThat(events)
        .containsSequence(
            "enter 1 below -3", "enter 10", "leave 10 = 2", "prune 11", "prune 12", "leave 1 = -2")
        .endsWith("leave  = 3");
  }

  @Test
  void expectimaxWeighsTheRepliesByTheirChance() {
    Result result = new Expectimax<>(Tree::score).search(tree, 2);

    // 14 / 2 + 5 / 4 + 2 / 4 = 8.75 beats 3 / 2 + 12 / 4 + 8 / 4 = 6.5.
    assertThat(result.move()).isEqualTo(2);
    assertThat(result.score()).isEqualTo(9);
  }

  @Test
  void expectimaxShowsItsObserverEveryNodeThatCanHappen() {
    new Expectimax<>(Tree::score, observer).search(tree, 2);
    assertThat(events).hasSize(26).startsWith("enter ").endsWith("leave 2 = -9", "leave  = 9");

    events.clear();
    tree.oddsOfFirstReply = 0;
    new Expectimax<>(Tree::score, observer).search(tree, 2);
    assertThat(events).containsSequence("enter 0", "prune 00", "enter 01");
  }

  @Test
  void alphaBetaTriesHigherPrioritiesFirstAndEqualOnesAsGenerated() {
    MoveOrder<Tree> lastFirst = (position, move) -> move == 2 ? 1 : 0;

    new AlphaBeta<>(Tree::score, lastFirst, observer).search(tree, 1);

    assertThat(events)
        .filteredOn(event -> event.startsWith("enter"))
        .map(event -> event.split(" below")[0])
        .containsExactly("enter ", "enter 2", "enter 0", "enter 1");
  }

  @Test
  void alphaBetaCutsOffOnATie() {
    Result result = new AlphaBeta<Tree>((position, ply) -> 0).search(tree, 2);

    assertThat(result.nodes()).isEqualTo(1 + 4 + 2 + 2);
  }

  private static final class Tree implements ChancePosition {
    private String path = "";
    private double oddsOfFirstReply = 0.5;

    int score(int ply) {
      return isOver() ? LEAVES[path.charAt(0) - '0'][path.charAt(1) - '0'] : 0;
    }

    @Override
    public int maxMoves() {
      return 3;
    }

    @Override
    public int moves(int[] buffer) {
      Arrays.setAll(buffer, i -> i);
      return isOver() ? 0 : 3;
    }

    @Override
    public void make(int move) {
      path += move;
    }

    @Override
    public void unmake(int move) {
      path = path.substring(0, path.length() - 1);
    }

    @Override
    public int side() {
      return path.length() % 2;
    }

    @Override
    public boolean isOver() {
      return path.length() == 2;
    }

    @Override
    public long key() {
      return path.hashCode();
    }

    @Override
    public boolean isChance() {
      return side() == 1;
    }

    @Override
    public double probability(int move) {
      return move == 0 ? oddsOfFirstReply : (1 - oddsOfFirstReply) / 2;
    }
  }
}
