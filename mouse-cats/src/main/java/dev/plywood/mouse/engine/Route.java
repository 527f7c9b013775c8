package dev.plywood.mouse.engine;

/** One of the {@link Routes} from a cell. */
final class Route {
  /** A longer lead at the end of a route counts as this. */
  private static final int MOST_LEAD = 23;

  /** For the utility to fill in: the route's cost for each lead at its end, or 0 if not known. */
  final double[] costsByLead = new double[MOST_LEAD + 1];

  private final int[] cells;
  private final int left;
  private final int walk;
  private final int delay;

  Route(int[] cells, int left, int walk, int delay) {
    this.cells = cells;
    this.left = left;
    this.walk = walk;
    this.delay = delay;
  }

  /** The start, and then the mouse's cell after each round. */
  int[] cells() {
    return cells;
  }

  int rounds() {
    return cells.length - 1;
  }

  int end() {
    return cells[rounds()];
  }

  /** The set of cheeses that are left at the end. */
  int left() {
    return left;
  }

  /** The steps of the route and of the best tour after it. */
  int walk() {
    return walk;
  }

  /** The rounds of the route that each cheese lies uneaten, added up. */
  int delay() {
    return delay;
  }
}
