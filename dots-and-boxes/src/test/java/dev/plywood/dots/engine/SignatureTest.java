package dev.plywood.dots.engine;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plywood.dots.rules.Board;
import dev.plywood.dots.rules.Grid;
import dev.plywood.dots.rules.Mark;
import org.junit.jupiter.api.Test;

/**
 * The engine's signature: a fixed piece of work whose result changes only when its behaviour does.
 * A change that means to alter the search or the evaluation updates these figures, and no other
 * may.
 */
class SignatureTest {
  @Test
  void theSolverSearchesTheSameTree() {
    Engine engine = Engine.builder().build();
    engine.value(Board.empty(Grid.COURSE));
    assertThat(engine.nodes()).isEqualTo(34_807);
  }

  @Test
  void theEstimatorPlaysTheSameOpeningOnALargeBoard() {
    Engine engine = Engine.builder().build();
    Board board = Board.empty(new Grid(5, 5));
    StringBuilder turns = new StringBuilder();
    for (int i = 0; i < 6; i++) {
      Plan plan = engine.plan(board, Mark.X, TurnBudget.ofNodes(5000));
      turns.append(plan.edges()).append(plan.value());
      board = board.draw(plan.edges(), Mark.X);
    }
    assertThat(turns).hasToString("[56]1.0[58]1.1875[53]1.0625[46]1.1875[36]1.0[27]1.375");
  }
}
