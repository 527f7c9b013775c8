package dev.plywood.mouse.engine;

import com.google.common.primitives.Ints;
import dev.plywood.mouse.rules.Grid;
import dev.plywood.mouse.rules.Maze;
import dev.plywood.mouse.rules.Scene;

/**
 * The best order in which to eat any set of a scene's cheeses, by dynamic programming over the
 * sets. A set has a bit for each cheese, and costs are in steps.
 *
 * <p>The order is not just the shortest. Going {@code k} cells into a dead end and back uses up
 * {@code 2k} steps of the mouse's <em>lead</em> over the cats, except at the end of the game, when
 * there is no need to come back. So the deepest cheese is best kept for last.
 */
final class CheeseTour {
  /** What it costs to come back out of a dead end, for each cell of its depth squared. */
  private static final int RETURN_COST = 8;

  /**
   * The share of the lead which later dead ends will use up that the mouse must already have. It is
   * less than all, because the lead grows back whenever the cats stray.
   */
  private static final double RESERVE = 0.3;

  /** A tour of more cheeses than this is hardly ever sure, so it is not worth checking. */
  private static final int MOST_SURE = 2;

  private final Maze maze;
  private final DeadEnds deadEnds;
  private final int[] cheeses;
  private final short[] cheesesAt = new short[Grid.CELLS];

  /**
   * By set and first cheese: the cost from that cheese on, the last cheese, and the lead needed.
   */
  private final int[][] onward;

  private final int[][] finish;
  private final int[][] leadNeeded;

  CheeseTour(Scene scene, DeadEnds deadEnds) {
    this.deadEnds = deadEnds;
    maze = scene.maze();
    cheeses = Ints.toArray(scene.cheeses());
    for (int i = 0; i < cheeses.length; i++) {
      cheesesAt[cheeses[i]] |= (short) (1 << i);
    }
    onward = new int[1 << cheeses.length][cheeses.length];
    finish = new int[onward.length][cheeses.length];
    leadNeeded = new int[onward.length][cheeses.length];
    // Cats that never err never fall back, so the lead must last for the whole game.
    double reserve = scene.smartness() == 1 ? 1 : RESERVE;
    for (int set = 1; set < onward.length; set++) {
      for (int rest = set; rest != 0; rest &= rest - 1) {
        solve(set, Integer.numberOfTrailingZeros(rest), reserve);
      }
    }
  }

  /** The set of all the cheeses. */
  int all() {
    return onward.length - 1;
  }

  /** What is left of a set once the mouse has stepped on this cell. */
  int after(int cell, int set) {
    return set & ~cheesesAt[cell];
  }

  /** The cost of the best tour from a cell, cats aside. */
  int length(int cell, int set) {
    int best = set == 0 ? 0 : Integer.MAX_VALUE;
    for (int rest = set; rest != 0; rest &= rest - 1) {
      best = Math.min(best, length(cell, set, Integer.numberOfTrailingZeros(rest)));
    }
    return best;
  }

  /**
   * The cost of the best tour for a mouse with this {@link #lead}, with {@code price} added for
   * each step by which the lead is too short for the tour's dead ends.
   */
  double cost(int mouse, int set, int lead, double price) {
    double best = set == 0 ? 0 : Double.MAX_VALUE;
    for (int rest = set; rest != 0; rest &= rest - 1) {
      int first = Integer.numberOfTrailingZeros(rest);
      int steps = length(mouse, set, first);
      if (steps < best) {
        best = Math.min(best, steps + price * shortfall(lead, mouse, set, first));
      }
    }
    return best;
  }

  /** Whether some order of the cheeses can be eaten with this lead. */
  boolean suffices(int lead, int mouse, int set) {
    for (int rest = set; rest != 0; rest &= rest - 1) {
      if (shortfall(lead, mouse, set, Integer.numberOfTrailingZeros(rest)) == 0) {
        return true;
      }
    }
    return set == 0;
  }

  /**
   * Whether the mouse wins whatever the cats do. A cat that could meet it on the tour could also
   * follow it to the end, so it is enough to be at the last cheese before any cat can.
   */
  boolean isSure(int mouse, int set, int[] cats) {
    if (Integer.bitCount(set) > MOST_SURE) {
      return false;
    }
    for (int rest = set; rest != 0; rest &= rest - 1) {
      int first = Integer.numberOfTrailingZeros(rest);
      if (length(mouse, set, first) < nearest(finish[set][first], cats)) {
        return true;
      }
    }
    return set == 0;
  }

  /** The lead that the mouse has over the nearest cat once it is out of any dead end. */
  int lead(int mouse, int[] cats) {
    return nearest(deadEnds.mouth(mouse), cats) - deadEnds.depth(mouse);
  }

  /** The same lead, over one cat. */
  int leadOver(int mouse, int cat) {
    return maze.distance(deadEnds.mouth(mouse), cat) - deadEnds.depth(mouse);
  }

  /** Whether a step goes deeper into a dead end with none of the set's cheeses further in. */
  boolean entersEmptyDeadEnd(int from, int to, int set) {
    if (deadEnds.depth(to) <= deadEnds.depth(from)) {
      return false;
    }
    for (int rest = set; rest != 0; rest &= rest - 1) {
      int cheese = cheeses[Integer.numberOfTrailingZeros(rest)];
      if (maze.distance(cheese, to) < maze.distance(cheese, from)) {
        return false;
      }
    }
    return true;
  }

  private int length(int mouse, int set, int first) {
    return maze.distance(cheeses[first], mouse) + onward[set][first];
  }

  /** The steps of lead that are missing for a tour that begins with this cheese. */
  private int shortfall(int lead, int mouse, int set, int first) {
    int cheese = cheeses[first];
    // The part of the cheese's dead end that the mouse has walked is already off its lead.
    int paid = deadEnds.depth(mouse) + deadEnds.depth(cheese) - maze.distance(mouse, cheese);
    return Math.max(0, leadNeeded[set][first] - lead - Math.max(0, paid));
  }

  /** The distance from a cell to the nearest cat. */
  int nearest(int cell, int[] cats) {
    int nearest = Integer.MAX_VALUE;
    for (int cat : cats) {
      nearest = Math.min(nearest, maze.distance(cell, cat));
    }
    return nearest;
  }

  /** Fills in the tables for a set and its first cheese, from those for the smaller sets. */
  private void solve(int set, int first, double reserve) {
    int cheese = cheeses[first];
    int others = set & ~(1 << first);
    int best = others == 0 ? 0 : Integer.MAX_VALUE;
    finish[set][first] = cheese;
    int elsewhere = 0;
    for (int rest = others; rest != 0; rest &= rest - 1) {
      int next = Integer.numberOfTrailingZeros(rest);
      int cost = maze.distance(cheese, cheeses[next]) + onward[others][next];
      if (cost < best) {
        best = cost;
        finish[set][first] = finish[others][next];
      }
      if (deadEnds.mouth(cheeses[next]) != deadEnds.mouth(cheese)) {
        elsewhere |= 1 << next;
      }
    }
    int depth = elsewhere == 0 ? 0 : deadEnds.depth(cheese);
    onward[set][first] = best + RETURN_COST * depth * depth;
    leadNeeded[set][first] = 1 + 2 * depth + (int) (2 * reserve * depthsBeforeLast(elsewhere));
  }

  /** The total depth of the dead ends that a set lies in, without the deepest. */
  private int depthsBeforeLast(int set) {
    int total = 0;
    int deepest = 0;
    for (int rest = set; rest != 0; ) {
      int mouth = deadEnds.mouth(cheeses[Integer.numberOfTrailingZeros(rest)]);
      int depth = 0;
      for (int others = rest; others != 0; others &= others - 1) {
        int index = Integer.numberOfTrailingZeros(others);
        if (deadEnds.mouth(cheeses[index]) == mouth) {
          depth = Math.max(depth, deadEnds.depth(cheeses[index]));
          rest &= ~(1 << index);
        }
      }
      total += depth;
      deepest = Math.max(deepest, depth);
    }
    return total - deepest;
  }
}
