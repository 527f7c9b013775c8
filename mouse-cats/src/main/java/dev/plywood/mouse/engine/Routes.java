package dev.plywood.mouse.engine;

import dev.plywood.mouse.rules.Grid;
import dev.plywood.mouse.rules.Maze;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * The ways in which the mouse could run from one cell, and where each of them would draw the cats.
 *
 * <p>A route is a shortest path, which may set off in a new direction after a cheese, and which
 * enters a dead end only for cheese. A smart cat's answer to a route does not depend on the other
 * cats, so it is worked out once for each cell that a cat may start from.
 */
final class Routes {
  /** The rounds that a route lasts, unless it ends the game. */
  static final int LENGTH = 12;

  private static final short UNKNOWN = -2;
  private static final short CAUGHT = -1;

  private final Maze maze;
  private final CheeseTour tour;
  private final List<Route> routes = new ArrayList<>();

  /** By a cat's first cell and the route: the cat's last cell. */
  private final short[][] catEnds = new short[Grid.CELLS][];

  Routes(Maze maze, CheeseTour tour, int start, int left) {
    this.maze = maze;
    this.tour = tour;
    int[] cells = new int[LENGTH + 1];
    cells[0] = start;
    extend(cells, 0, start, left, 0, new HashSet<>());
    routes.sort(Comparator.comparingInt(Route::walk));
  }

  int count() {
    return routes.size();
  }

  /** The routes are in order of their {@link Route#walk}, shortest first. */
  Route get(int index) {
    return routes.get(index);
  }

  /**
   * Whether the mouse lives through a route if every cat takes its smart step. If so, {@code ends}
   * is filled with the cells that the cats come to.
   */
  boolean isOpen(int index, int[] cats, int[] ends) {
    for (int i = 0; i < cats.length; i++) {
      ends[i] = catEnd(index, cats[i]);
      if (ends[i] == CAUGHT) {
        return false;
      }
    }
    return true;
  }

  private int catEnd(int index, int cat) {
    if (catEnds[cat] == null) {
      catEnds[cat] = new short[routes.size()];
      Arrays.fill(catEnds[cat], UNKNOWN);
    }
    if (catEnds[cat][index] == UNKNOWN) {
      catEnds[cat][index] = (short) pursue(routes.get(index).cells(), cat);
    }
    return catEnds[cat][index];
  }

  private int pursue(int[] cells, int start) {
    int cat = start;
    for (int round = 1; round < cells.length; round++) {
      int next = maze.pursue(cat, cells[round - 1]);
      if (cells[round] == cat || cells[round] == next) {
        return CAUGHT;
      }
      cat = next;
    }
    return cat;
  }

  /**
   * Adds the routes that begin with these cells and go on away from {@code origin}. Where two
   * routes meet in the same round with the same cheeses left, only the first goes on.
   */
  private void extend(int[] cells, int round, int origin, int left, int delay, Set<Integer> seen) {
    int cell = cells[round];
    if (!seen.add((left * Grid.CELLS + cell) * cells.length + round)) {
      return;
    }
    if (round == LENGTH || left == 0) {
      int walk = round + tour.length(cell, left);
      routes.add(new Route(Arrays.copyOf(cells, round + 1), left, walk, delay));
      return;
    }
    for (int open = maze.doors(cell); open != 0; open &= open - 1) {
      int next = Grid.step(cell, Integer.numberOfTrailingZeros(open));
      if (maze.distance(origin, next) > maze.distance(origin, cell)
          && !tour.entersEmptyDeadEnd(cell, next, left)) {
        int rest = tour.after(next, left);
        cells[round + 1] = next;
        int longer = delay + Integer.bitCount(left);
        extend(cells, round + 1, rest == left ? origin : next, rest, longer, seen);
      }
    }
  }
}
