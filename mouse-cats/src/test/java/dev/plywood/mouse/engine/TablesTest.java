package dev.plywood.mouse.engine;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Collections2;
import com.google.common.primitives.Ints;
import dev.plywood.mouse.rules.Chase;
import dev.plywood.mouse.rules.Grid;
import dev.plywood.mouse.rules.Maze;
import dev.plywood.mouse.rules.Outcome;
import dev.plywood.mouse.rules.Scene;
import dev.plywood.mouse.rules.World;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** The look-up tables behind the utility, against slow and obvious ways to the same answers. */
class TablesTest {
  private static final Maze MAZE = new World(7, 1, 1, 0).scene().maze();
  private static final DeadEnds DEAD_ENDS = new DeadEnds(MAZE);

  @Test
  void everyWayOutOfADeadEndPassesItsMouth() {
    List<Integer> loops = cellsAtDepth(0);
    for (int cell = 0; cell < Grid.CELLS; cell++) {
      int mouth = DEAD_ENDS.mouth(cell);
      assertThat(DEAD_ENDS.depth(mouth)).isZero();
      if (Integer.bitCount(MAZE.doors(cell)) == 1) {
        assertThat(DEAD_ENDS.depth(cell)).isPositive();
      }
      int goal = loops.get(cell % loops.size());
      assertThat(MAZE.distance(cell, goal))
          .isEqualTo(DEAD_ENDS.depth(cell) + MAZE.distance(mouth, goal));
    }
  }

  @Test
  void territoryCountsTheNearJunctionsThatTheMouseReachesFirst() {
    Territory territory = new Territory(MAZE, DEAD_ENDS, 0);
    Random random = new Random(1);
    for (int i = 0; i < 200; i++) {
      int mouse = random.nextInt(Grid.CELLS);
      int[] cats = random.ints(4, 0, Grid.CELLS).toArray();
      long expected =
          IntStream.range(0, Grid.CELLS)
              .filter(DEAD_ENDS::isJunction)
              .boxed()
              .sorted(Comparator.comparingInt(cell -> MAZE.distance(mouse, cell)))
              .limit(Territory.FULL)
              .filter(
                  cell ->
                      IntStream.of(cats)
                          .allMatch(cat -> MAZE.distance(mouse, cell) < MAZE.distance(cat, cell)))
              .count();
      assertThat(territory.size(mouse, cats)).isEqualTo(expected);
    }
  }

  @Test
  void aTourOnTheLoopsIsTheShortestOfAllOrders() {
    List<Integer> loops = cellsAtDepth(0);
    List<Integer> cheeses = new Random(2).ints(6, 0, loops.size()).mapToObj(loops::get).toList();
    int shortest = Integer.MAX_VALUE;
    for (List<Integer> order : Collections2.permutations(cheeses)) {
      int length = MAZE.distance(0, order.get(0));
      for (int i = 1; i < order.size(); i++) {
        length += MAZE.distance(order.get(i - 1), order.get(i));
      }
      shortest = Math.min(shortest, length);
    }
    CheeseTour tour = tourOf(cheeses);
    assertThat(tour.length(0, tour.all())).isEqualTo(shortest);
  }

  @Test
  void theCheeseInADeepDeadEndIsKeptForLast() {
    int deep = cellsAtDepth(4).get(0);
    int mouth = DEAD_ENDS.mouth(deep);
    int open =
        cellsAtDepth(0).stream().filter(c -> MAZE.distance(mouth, c) == 15).findFirst().get();
    CheeseTour tour = tourOf(List.of(deep, open));
    assertThat(tour.length(mouth, tour.all())).isEqualTo(15 + 15 + 4);
  }

  @Test
  void aWinIsSureOnlyIfTheMouseIsAtTheLastCheeseFirst() {
    int cheese = cellsAtDepth(4).get(0);
    CheeseTour tour = tourOf(List.of(cheese));
    assertThat(tour.isSure(cellAt(cheese, 9), tour.all(), new int[] {cellAt(cheese, 10)})).isTrue();
    assertThat(tour.isSure(cellAt(cheese, 9), tour.all(), new int[] {cellAt(cheese, 9)})).isFalse();
  }

  @Test
  void aRouteIsOpenExactlyIfTheMouseLivesThroughIt() {
    int closed = 0;
    int open = 0;
    for (int seed = 1; seed <= 5; seed++) {
      Scene start = new World(seed, 5, 10, 1).scene();
      MouseMemory memory = new MouseMemory(start);
      Routes routes = memory.routes(start.mouse(), memory.tour().all());
      for (int i = 0; i < routes.count(); i++) {
        Scene end = follow(start, routes.get(i).cells());
        int[] cats = new int[start.cats().size()];
        boolean isOpen = routes.isOpen(i, Ints.toArray(start.cats()), cats);
        assertThat(isOpen).isEqualTo(end.outcome() != Outcome.CAUGHT);
        if (isOpen) {
          assertThat(Ints.asList(cats)).isEqualTo(end.cats());
        }
        open += isOpen ? 1 : 0;
        closed += isOpen ? 0 : 1;
      }
    }
    assertThat(List.of(open, closed)).allMatch(count -> count > 0);
  }

  @Test
  void aRouteEntersADeadEndOnlyForCheeseAndComesBackOut() {
    int cheese = cellsAtDepth(2).get(0);
    int mouth = DEAD_ENDS.mouth(cheese);
    CheeseTour tour = tourOf(List.of(cheese, cellAt(mouth, 30)));
    Routes routes = new Routes(MAZE, tour, mouth, tour.all());
    List<Route> all = IntStream.range(0, routes.count()).mapToObj(routes::get).toList();
    assertThat(all).isSortedAccordingTo(Comparator.comparingInt(Route::walk));
    assertThat(all).anyMatch(route -> route.cells()[2] == cheese && route.cells()[4] == mouth);
    assertThat(all.stream().flatMapToInt(route -> IntStream.of(route.cells())))
        .allMatch(cell -> DEAD_ENDS.depth(cell) == 0 || DEAD_ENDS.mouth(cell) == mouth);
  }

  /** Plays the cells as a search would, with every cat taking its smart step. */
  private static Scene follow(Scene start, int[] cells) {
    Maze maze = start.maze();
    Chase chase = Chase.of(start);
    for (int round = 1; round < cells.length && !chase.isOver(); round++) {
      chase.make(maze.toward(chase.mouse(), cells[round]));
      while (chase.side() == Chase.CATS && !chase.isOver()) {
        chase.make(maze.toward(chase.mover(), cells[round - 1]));
      }
    }
    List<Integer> cats = IntStream.range(0, chase.catCount()).mapToObj(chase::cat).toList();
    return new Scene(maze, 1, chase.mouse(), cats, start.cheeses());
  }

  private static CheeseTour tourOf(List<Integer> cheeses) {
    return new CheeseTour(new Scene(MAZE, 0.9, 0, List.of(1), cheeses), DEAD_ENDS);
  }

  private static List<Integer> cellsAtDepth(int depth) {
    return IntStream.range(0, Grid.CELLS).filter(c -> DEAD_ENDS.depth(c) == depth).boxed().toList();
  }

  private static int cellAt(int from, int distance) {
    return IntStream.range(0, Grid.CELLS)
        .filter(cell -> MAZE.distance(from, cell) == distance)
        .findFirst()
        .orElseThrow();
  }
}
