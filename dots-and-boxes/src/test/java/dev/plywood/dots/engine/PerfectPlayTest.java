package dev.plywood.dots.engine;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plywood.dots.rules.Board;
import dev.plywood.dots.rules.Grid;
import dev.plywood.dots.rules.Mark;
import dev.plywood.dots.rules.Turns;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Every reduction, and the choice of traps, against plain enumeration. */
class PerfectPlayTest {
  private final Engine robot = Engine.builder().tableMegabytes(4).build();

  @ParameterizedTest
  @ValueSource(strings = {"1x1", "1x3", "2x2", "2x3"})
  void playsPerfectlyInEveryPosition(String size) {
    BruteForce table = new BruteForce(Board.empty(Grid.parse(size)));
    for (int position = 1; position < table.positions(); position++) {
      assertPerfect(robot, table, table.board(position), TurnBudget.UNLIMITED);
    }
  }

  @Test
  void playsPerfectlyInASampleOfTheCoursesPositions() {
    BruteForce table = new BruteForce(Board.empty(Grid.COURSE));
    Random random = new Random(1);
    for (int i = 0; i < 500; i++) {
      Board any = table.board(1 + random.nextInt(table.positions() - 1));
      assertPerfect(robot, table, any, TurnBudget.UNLIMITED);
      Board quiet = BruteForce.quietBoard(Grid.COURSE, 6 + i % 19, random);
      assertPerfect(robot, table, quiet, TurnBudget.UNLIMITED);
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"2x6", "4x4", "3x5", "5x5", "10x10"})
  void playsPerfectlyInTheEndgamesOfLargerBoards(String size) {
    Random random = new Random(2);
    for (int game = 0; game < 8; game++) {
      BruteForce table = new BruteForce(BruteForce.quietBoard(Grid.parse(size), 18, random));
      int position = table.positions() - 1;
      for (; position > 0; position &= ~(1 << random.nextInt(18))) {
        assertPerfect(robot, table, table.board(position), TurnBudget.ofNodes(1_000_000));
      }
    }
  }

  /** With the border drawn, a board is full of loops, lassos and chains open at both ends. */
  @ParameterizedTest
  @ValueSource(strings = {"2x6", "3x4"})
  void playsPerfectlyInsideAClosedBorder(String size) {
    Grid grid = Grid.parse(size);
    Board fenced = Board.empty(grid);
    for (int edge : fenced.openEdges()) {
      boolean border = grid.box(edge, 0) == Grid.OUTSIDE || grid.box(edge, 1) == Grid.OUTSIDE;
      fenced = border ? fenced.draw(edge, Mark.X) : fenced;
    }
    BruteForce table = new BruteForce(fenced);
    Random random = new Random(3);
    for (int i = 0; i < 800; i++) {
      int mostlyOpen = (random.nextInt() | random.nextInt()) & (table.positions() - 1);
      assertPerfect(robot, table, table.board(mostlyOpen), TurnBudget.UNLIMITED);
    }
  }

  @Test
  void positionsThatShareAKeyShareAValue() {
    BruteForce table = new BruteForce(Board.empty(new Grid(2, 3)));
    Map<Long, Integer> values = new HashMap<>();
    int quiet = 0;
    for (int position = 0; position < table.positions(); position++) {
      Board board = table.board(position);
      if (board.openEdges().stream().allMatch(edge -> board.boxesClosedBy(edge) == 0)) {
        quiet++;
        long key = ChainPosition.of(board, Captures.on(board)).key();
        assertThat(values.computeIfAbsent(key, k -> table.value(board)))
            .isEqualTo(table.value(board));
      }
    }
    // The board's four symmetries could not leave fewer than a quarter.
    assertThat(values.size()).isLessThan(quiet / 16);
  }

  @ParameterizedTest
  @CsvSource({"1x1,-1", "1x2,0", "1x3,-1", "2x2,2", "2x3,-2", "2x4,2", "4x2,2", "3x3,-3"})
  void findsTheKnownValuesOnTwoThreads(String size, int value) {
    Engine engine = Engine.builder().threads(2).build();
    assertThat(engine.value(Board.empty(Grid.parse(size)))).isEqualTo(value);
  }

  private static void assertPerfect(
      Engine engine, BruteForce table, Board board, TurnBudget budget) {
    Plan plan = engine.plan(board, Mark.X, budget);
    Board after = board.draw(plan.edges(), Mark.X);
    int realised = after.score(Mark.X) - board.score(Mark.X) - table.value(after);
    List<Integer> order = Turns.between(board, after, Mark.X);
    boolean whole = plan.solved() && Turns.isComplete(board, order, Mark.X);
    int value = table.value(board);
    if (!whole || realised != value || plan.value() != value) {
      throw new AssertionError(board + " is worth " + value + ", but the engine gives " + plan);
    }
  }
}
