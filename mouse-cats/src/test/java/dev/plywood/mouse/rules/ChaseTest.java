package dev.plywood.mouse.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ChaseTest {
  private static final Maze MAZE = new World(2415, 1, 1, 0).scene().maze();

  /** A cell with no walls. */
  private static final int HUB =
      IntStream.range(0, Grid.CELLS).filter(cell -> MAZE.doors(cell) == 15).min().orElseThrow();

  private static final int FAR = Grid.CELLS - 1;
  private static final int EAST_OF_HUB = Grid.step(HUB, Direction.EAST);

  @Test
  void theMouseMovesAndThenEachCat() {
    Chase chase = Chase.of(new World(1, 2, 5, 0.8).scene());
    int[] moves = new int[chase.maxMoves()];
    for (int side : List.of(Chase.MOUSE, Chase.CATS, Chase.CATS, Chase.MOUSE)) {
      assertThat(chase.side()).isEqualTo(side);
      chase.moves(moves);
      chase.make(moves[0]);
    }
  }

  @Test
  void steppingOntoACatEndsTheGameAtOnce() {
    Chase chase = Chase.of(new Scene(MAZE, 1, HUB, List.of(FAR, EAST_OF_HUB), List.of(0)));
    chase.make(Direction.EAST);
    assertThat(chase.isOver() && chase.isCaught()).isTrue();
  }

  @Test
  void theCatsStillMoveAfterTheLastCheese() {
    int south = Grid.step(HUB, Direction.SOUTH);
    Chase chase = Chase.of(new Scene(MAZE, 1, south, List.of(EAST_OF_HUB), List.of(HUB)));
    chase.make(Direction.NORTH);
    assertThat(chase.isOver()).isFalse();
    chase.make(Direction.WEST);
    assertThat(chase.isCaught()).isTrue();
  }

  @Test
  void aShortChaseEndsWithTheRoundOfTheFirstCheese() {
    Scene scene = new Scene(MAZE, 1, HUB, List.of(FAR), List.of(0, EAST_OF_HUB));
    Chase whole = Chase.of(scene);
    Chase brief = Chase.toNextCheese(scene);
    for (Chase chase : List.of(whole, brief)) {
      chase.make(Direction.EAST);
      chase.make(MAZE.toward(FAR, HUB));
    }
    assertThat(whole.isOver()).isFalse();
    assertThat(brief.isOver()).isTrue();
  }

  @Test
  void countsTheStepsSinceEachMeal() {
    Chase chase = Chase.of(new Scene(MAZE, 1, HUB, List.of(FAR), List.of(0, EAST_OF_HUB)));
    for (int direction : List.of(Direction.EAST, Direction.WEST, Direction.SOUTH)) {
      chase.make(direction);
      chase.make(MAZE.toward(chase.mover(), HUB));
    }
    assertThat(chase.stepsSinceMeals()).isEqualTo(2);
  }

  @ParameterizedTest
  @CsvSource({"1, false", "0.99, true"})
  void aStrayIsImpossibleOnlyAtSmartnessOne(double smartness, boolean possible) {
    Chase chase = Chase.of(new Scene(MAZE, smartness, FAR, List.of(HUB), List.of(0)));
    int smart = MAZE.toward(HUB, FAR);
    chase.make(MAZE.toward(FAR, HUB));
    chase.make(Direction.opposite(smart));
    assertThat(chase.isPossible()).isEqualTo(possible);
    chase.unmake(Direction.opposite(smart));
    chase.make(smart);
    assertThat(chase.isPossible()).isTrue();
  }

  @Test
  void aStrayingCatFavoursEastAndSouth() {
    Chase chase = Chase.of(new Scene(MAZE, 0.4, FAR, List.of(HUB), List.of(0)));
    chase.make(MAZE.toward(FAR, HUB));
    double[] wandering = {0.1, 0.2, 0.2, 0.1};
    for (int direction = 0; direction < Direction.COUNT; direction++) {
      double smart = direction == MAZE.toward(HUB, FAR) ? 0.4 : 0;
      assertThat(chase.probability(direction))
          .isCloseTo(smart + wandering[direction], within(1e-9));
    }
  }

  @Test
  void theOddsAreThoseOfTheWorldsCats() {
    World world = new World(9, 10, 10, 0.1);
    double[] surplus = new double[Direction.COUNT];
    int steps = 0;
    int[] moves = new int[Direction.COUNT];
    while (world.round() < 1000 && !world.scene().isOver()) {
      Scene before = world.scene();
      Chase chase = Chase.of(before);
      int step = safestStep(before);
      world.play(step);
      chase.make(step);
      for (int cat = 0; cat < chase.catCount() && !chase.isOver(); cat++, steps++) {
        for (int i = chase.moves(moves) - 1; i >= 0; i--) {
          surplus[moves[i]] -= chase.probability(moves[i]);
        }
        int taken = before.maze().toward(chase.cat(cat), world.scene().cats().get(cat));
        surplus[taken]++;
        chase.make(taken);
      }
    }
    assertThat(steps).isGreaterThan(900);
    // A count's standard deviation is at most half the root of the number of steps.
    assertThat(surplus).containsExactly(new double[4], within(1.5 * Math.sqrt(steps)));
  }

  private static int safestStep(Scene scene) {
    int best = 0;
    int widest = -1;
    for (int direction = 0; direction < Direction.COUNT; direction++) {
      if (scene.maze().isOpen(scene.mouse(), direction)) {
        int cell = Grid.step(scene.mouse(), direction);
        int gap = Grid.CELLS;
        for (int cat : scene.cats()) {
          gap = Math.min(gap, scene.maze().distance(cell, cat));
        }
        best = gap > widest ? direction : best;
        widest = Math.max(widest, gap);
      }
    }
    return best;
  }
}
