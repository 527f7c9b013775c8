package dev.plywood.search;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.plywood.search.Kalah.Board;
import dev.plywood.search.support.DeepHash;
import java.util.Arrays;
import java.util.List;
import java.util.function.ToLongFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Keys that leave out too much, and keys that rightly leave something out. */
class ContractKeysTest {
  @Test
  void catchesAKeyThatLeavesOutThePile() {
    Contract<Matches> contract =
        Contract.of(
            () ->
                new Matches() {
                  @Override
                  public long key() {
                    return side;
                  }
                },
            Matches::score);

    assertThatThrownBy(contract::check)
        .isInstanceOf(AssertionError.class)
        .hasMessageStartingWith("different positions share a key(): one has ")
        .hasMessageContaining("leaves out some state");
  }

  @Test
  void catchesAKeyThatLeavesOutTheSideToMove() {
    assertThatThrownBy(kalahKeyedBy(board -> DeepHash.of(board.seeds()))::check)
        .hasMessageMatching(".*after the moves \\[\\d.*after the moves \\[\\d.*")
        .hasMessageContaining("leaves out the side to move");
  }

  @Test
  void catchesAKeyThatLeavesOutTheStores() {
    ToLongFunction<Board> pitsAndSide =
        board -> {
          int[] seeds = board.seeds().clone();
          seeds[4] = board.side();
          return DeepHash.of(Arrays.copyOf(seeds, 9));
        };

    assertThatThrownBy(kalahKeyedBy(pitsAndSide)::check)
        .hasMessageContaining("leaves out some state");
  }

  @Test
  void catchesAMissingSideThatOnlyTheNextMoveShows() {
    // Either side has two moves and a score of 0, but only one of them is a step from winning.
    Race race =
        new Race() {
          @Override
          public long key(int[] state) {
            return 100L * state[0] + state[1];
          }
        };

    assertThatThrownBy(Contract.of(race)::check)
        .hasMessageContaining("at once and leave")
        .hasMessageContaining("leaves out the side to move");
  }

  @Test
  void catchesAKeyThatLeavesOutWhatOnlyTheEstimateReads() {
    Race race =
        new Race() {
          @Override
          public long key(int[] state) {
            return DeepHash.of(Arrays.copyOf(state, 3));
          }

          @Override
          public int utility(int[] state, int ply) {
            return isOver(state) ? -9 : state[3];
          }
        };

    assertThatThrownBy(Contract.of(race)::check).hasMessageContaining("has an estimate of");
  }

  @Test
  void anEstimateForTheTextbookSearchesMayDependOnThePath() {
    Race race =
        new Race() {
          @Override
          public long key(int[] state) {
            return DeepHash.of(Arrays.copyOf(state, 3));
          }

          @Override
          public int utility(int[] state, int ply) {
            return (isOver(state) ? -99 : state[3]) + ply;
          }
        };

    Contract.of(race::start, race).games(2).check();
  }

  @Test
  void aKeyMayLeaveOutTheSideWhereBothHaveTheSameMoves() {
    Contract.of(
            () ->
                new Matches() {
                  @Override
                  public long key() {
                    return matches;
                  }
                },
            Matches::score)
        .check();
  }

  @Test
  void swappedColoursMayShareAKey() {
    kalahKeyedBy(
            board ->
                DeepHash.of(
                    IntStream.range(0, 10)
                        .map(i -> board.seeds()[(i + 5 * board.side()) % 10])
                        .toArray()))
        .games(2)
        .check();
  }

  @Test
  void mirrorImagesMayShareAKeyThoughTheirEstimatesDiffer() {
    // Two piles, from either of which a move takes one match or two.
    Race piles =
        new Race() {
          @Override
          public boolean isOver(int[] state) {
            return state[0] + state[1] == 2 * GOAL;
          }

          @Override
          public List<Integer> moves(int[] state) {
            return IntStream.range(0, 4)
                .filter(i -> state[i % 2] + 1 + i / 2 <= GOAL)
                .boxed()
                .toList();
          }

          @Override
          public int[] next(int[] state, Integer move) {
            int[] next = {state[0], state[1], 1 - state[2]};
            next[move % 2] += 1 + move / 2;
            return next;
          }

          @Override
          public long key(int[] state) {
            return 100L * Math.min(state[0], state[1]) + Math.max(state[0], state[1]);
          }

          @Override
          public int utility(int[] state, int ply) {
            return isOver(state) ? -9 : state[0] == GOAL ? 1 : 0;
          }
        };

    Contract.of(piles).games(2).check();
  }

  private static Contract<?> kalahKeyedBy(ToLongFunction<Board> key) {
    return Contract.of(
        new Kalah() {
          @Override
          public long key(Board board) {
            return key.applyAsLong(board);
          }
        });
  }

  /**
   * Each side steps 1 or 2 towards a goal. A state is both distances, the side and the last step.
   */
  private static class Race implements StateGame<int[], Integer> {
    static final int GOAL = 9;

    @Override
    public int[] initialState() {
      return new int[4];
    }

    @Override
    public int side(int[] state) {
      return state[2];
    }

    @Override
    public boolean isOver(int[] state) {
      return state[1 - state[2]] >= GOAL;
    }

    @Override
    public List<Integer> moves(int[] state) {
      return List.of(1, 2);
    }

    @Override
    public int[] next(int[] state, Integer step) {
      int[] next = {state[0], state[1], 1 - state[2], step};
      next[state[2]] += step;
      return next;
    }

    @Override
    public int utility(int[] state, int ply) {
      return isOver(state) ? Score.lossAt(ply) : 0;
    }
  }
}
