package dev.plywood.arena.bench;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plywood.arena.bench.ForAima.Choice;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;

class AimaComparisonTest {
  private static final int DEPTH = 4;

  @Test
  void theThreeSearchesPlayOneGameWithOneEvaluation() {
    SplittableRandom random = new SplittableRandom(1);
    int[] moves = new int[FourInARow.COLUMNS];
    for (int game = 0; game < 10; game++) {
      List<Integer> played = new ArrayList<>();
      for (FourInARow board = new FourInARow(); !board.isOver(); ) {
        Choice shipped = AimaGames.onItsOwnRules(played, DEPTH);
        assertThat(AimaGames.onOurRules(board, DEPTH)).as("after %s", played).isEqualTo(shipped);
        assertThat(AimaComparison.ours(played, DEPTH).move()).isEqualTo(shipped.move());
        int move = moves[random.nextInt(board.moves(moves))];
        played.add(move);
        board.make(move);
      }
    }
  }
}
