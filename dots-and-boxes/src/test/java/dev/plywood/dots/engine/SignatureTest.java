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
  void theRobotPlaysTheSameOpeningOnALargeBoard() {
    Engine engine = Engine.builder().build();
    Board board = Board.empty(new Grid(5, 5));
    StringBuilder turns = new StringBuilder();
    for (int i = 0; i < 22; i++) {
      Plan plan = engine.plan(board, Mark.X, TurnBudget.ofNodes(5000));
      turns.append(plan.edges());
      board = board.draw(plan.edges(), Mark.X);
    }
    assertThat(turns)
        .hasToString(
            "[26][27][16][24][28][39][40][38][17][36][7][5][33][22][30][41][19][49][51][47][13][14, 42]");
  }
}
