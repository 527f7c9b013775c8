package dev.plywood.mouse.engine;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plywood.mouse.rules.Chase;
import dev.plywood.mouse.rules.Grid;
import dev.plywood.mouse.rules.Maze;
import dev.plywood.mouse.rules.Scene;
import dev.plywood.mouse.rules.World;
import dev.plywood.search.Contract;
import dev.plywood.search.Minimax;
import dev.plywood.search.Utility;
import java.util.List;
import java.util.Random;
import java.util.function.IntPredicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class UtilityTest {
  private static final Scene START = new World(2415, 1, 1, 0.9).scene();
  private static final Maze MAZE = START.maze();
  private static final int MOUSE = START.mouse();

  @ParameterizedTest
  @EnumSource(UtilityKind.class)
  void keepsTheLibrarysContract(UtilityKind utilityKind) {
    Scene crowded =
        new Scene(MAZE, 0.8, MOUSE, List.of(at(4), at(7)), List.of(at(1), at(2), at(3)));
    Scene certain = new Scene(MAZE, 1, MOUSE, List.of(at(2), at(7)), crowded.cheeses());
    for (Scene scene : List.of(crowded, certain, new World(3, 10, 10, 0.5).scene())) {
      Contract.of(() -> Chase.of(scene), utilityKind.utility(scene)).depth(5).check();
    }
    Contract.of(() -> Chase.toNextCheese(crowded), utilityKind.utility(crowded)).depth(5).check();
  }

  @Test
  void theReferenceIgnoresWallsOnTheWayToAFarCheese() {
    // The cheese is 14 away as the crow flies, and the cat 22.
    assertThat(reference(START, 2)).isEqualTo(Math.round(1500 * (64.0 / 14 - 64.0 / 22) / 2));
  }

  @Test
  void theReferenceWalksToANearCheese() {
    int cheese = find(cell -> Grid.manhattan(MOUSE, cell) < 8 && MAZE.distance(MOUSE, cell) == 9);
    Scene scene = new Scene(MAZE, 1, MOUSE, START.cats(), List.of(cheese));
    assertThat(reference(scene, 1)).isEqualTo(Math.round(1500 * (64.0 / 9 - 64.0 / 22)));
  }

  @Test
  void theReferenceFearsADeadEndEvenWithCheeseInIt() {
    int end = find(cell -> Integer.bitCount(MAZE.doors(cell)) == 1);
    Scene scene = new Scene(MAZE, 1, MAZE.pursue(end, MOUSE), START.cats(), List.of(end));
    int step = MAZE.toward(scene.mouse(), end);
    assertThat(Mouse.of(Mode.ALPHA_BETA, 4, UtilityKind.REFERENCE, scene).decide(scene).direction())
        .isNotEqualTo(step);
    assertThat(Mouse.of(Mode.ALPHA_BETA, 4, UtilityKind.PATHS, scene).decide(scene).direction())
        .isEqualTo(step);
  }

  @Test
  void oursSeesFromOnePlyThatACatWouldShutTheDeadEnd() {
    DeadEnds deadEnds = new DeadEnds(MAZE);
    int cheese = find(cell -> deadEnds.depth(cell) == 3);
    int mouth = deadEnds.mouth(cheese);
    int other = find(cell -> deadEnds.depth(cell) == 4 && deadEnds.mouth(cell) != mouth);
    for (int gap : List.of(6, 20)) {
      int cat = find(cell -> deadEnds.depth(cell) == 0 && MAZE.distance(mouth, cell) == gap);
      Scene scene = new Scene(MAZE, 1, mouth, List.of(cat), List.of(cheese, other));
      Mouse mouse = Mouse.of(Mode.MINIMAX, 1, UtilityKind.PATHS, scene);
      assertThat(cellAfter(3, scene, mouse) == cheese)
          .as("takes it with a lead of %d", gap)
          .isEqualTo(gap > 6);
    }
  }

  @Test
  void theCostOfDelayKeepsTheMouseFromPuttingOffASafeMeal() {
    assertThat(detours(Weight::fitted)).isZero();
    assertThat(detours(weight -> weight == Weight.DELAY ? 0 : weight.fitted())).isPositive();
  }

  @Test
  void oursTiresOfACellThatItKeepsComingBackTo() {
    Scene scene = new World(1, 2, 5, 0.8).scene();
    MouseMemory memory = new MouseMemory(scene);
    int fresh = new PathUtility(memory, Weight::fitted).score(Chase.of(scene), 0);
    memory.observe(scene);
    assertThat(new PathUtility(memory, Weight::fitted).score(Chase.of(scene), 0)).isLessThan(fresh);
  }

  /** The cache and the tables fill as the search goes, and none of that may show in a score. */
  @Test
  void oursGivesAPositionOneScoreWhateverItScoredBefore() {
    Scene scene = new Scene(MAZE, 0.9, MOUSE, List.of(at(6), at(9)), List.of(at(2), at(15)));
    Utility<Chase> used = UtilityKind.PATHS.utility(scene);
    new Minimax<>(used).search(Chase.of(scene), 8);
    Random random = new Random(1);
    int[] moves = new int[4];
    for (int line = 0; line < 30; line++) {
      Chase chase = Chase.of(scene);
      for (int ply = 0; ply < 8 && !chase.isOver(); ply++) {
        chase.make(moves[random.nextInt(chase.moves(moves))]);
      }
      assertThat(used.score(chase, 8)).isEqualTo(UtilityKind.PATHS.utility(scene).score(chase, 8));
    }
  }

  /** Of all the cheeses two cells into a dead end, how many the mouse does not go straight to. */
  private static int detours(ToDoubleFunction<Weight> weights) {
    DeadEnds deadEnds = new DeadEnds(MAZE);
    int last = find(cell -> deadEnds.depth(cell) == 4);
    int detours = 0;
    for (int cheese = 0; cheese < Grid.CELLS; cheese++) {
      int mouth = deadEnds.mouth(cheese);
      if (deadEnds.depth(cheese) == 2 && mouth != deadEnds.mouth(last)) {
        int cat = find(cell -> MAZE.distance(mouth, cell) == 20);
        Scene scene = new Scene(MAZE, 1, mouth, List.of(cat), List.of(cheese, last));
        detours += cellAfter(2, scene, Mouse.withWeights(weights, 6, scene)) == cheese ? 0 : 1;
      }
    }
    return detours;
  }

  /** Where the mouse is after some rounds against one smart cat. */
  private static int cellAfter(int rounds, Scene start, Mouse mouse) {
    Scene scene = start;
    for (int round = 0; round < rounds; round++) {
      int next = Grid.step(scene.mouse(), mouse.decide(scene).direction());
      int cat = MAZE.pursue(scene.cats().get(0), scene.mouse());
      scene = new Scene(MAZE, 1, next, List.of(cat), scene.cheeses());
    }
    return scene.mouse();
  }

  private static long reference(Scene scene, int ply) {
    return UtilityKind.REFERENCE.utility(scene).score(Chase.of(scene), ply);
  }

  private static int at(int distance) {
    return find(cell -> MAZE.distance(MOUSE, cell) == distance);
  }

  private static int find(IntPredicate test) {
    return IntStream.range(0, Grid.CELLS).filter(test).findFirst().orElseThrow();
  }
}
