package dev.plywood.mouse.engine;

import dev.plywood.mouse.rules.Grid;
import dev.plywood.mouse.rules.Maze;
import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * The region that the mouse reaches before any cat (its Voronoi region), with no flood fill.
 *
 * <p>The junctions nearest to a cell get a bit each. For a mouse there and one cat, a word says
 * which of them the mouse reaches first. Words are remembered, so the region against all the cats
 * is a look-up and an AND for each.
 */
final class Territory {
  /** The size of the region when no cat is near. */
  static final int FULL = Long.SIZE - 1;

  /** The spare bit tells a remembered word from one that is yet to be worked out. */
  private static final long KNOWN = 1L << FULL;

  /** The share of the danger that is left after each junction in the region. */
  private static final double DECAY = 0.7;

  private static final double[] DANGER =
      IntStream.rangeClosed(0, FULL).mapToDouble(size -> StrictMath.pow(DECAY, size)).toArray();

  private final Maze maze;
  private final int headStart;
  private final int[] junctions;
  private final int[][] nearest = new int[Grid.CELLS][0];
  private final long[][] races = new long[Grid.CELLS][0];

  /** The region against cats that get {@code headStart} steps before the race begins. */
  Territory(Maze maze, DeadEnds deadEnds, int headStart) {
    this.headStart = headStart;
    this.maze = maze;
    junctions = IntStream.range(0, Grid.CELLS).filter(deadEnds::isJunction).toArray();
  }

  /** 1 with no junction to run to, and less by a constant factor for each that the mouse has. */
  double danger(int mouse, int[] cats) {
    // One cat alone can never corner a mouse on the loops.
    return cats.length == 1 ? 0 : DANGER[size(mouse, cats)];
  }

  /** How many of the junctions around it the mouse, moving first, reaches ahead of every cat. */
  int size(int mouse, int[] cats) {
    if (races[mouse].length == 0) {
      findNearestJunctions(mouse);
    }
    long[] words = races[mouse];
    long region = ~KNOWN;
    for (int cat : cats) {
      if (words[cat] == 0) {
        words[cat] = race(mouse, cat);
      }
      region &= words[cat];
    }
    return Long.bitCount(region);
  }

  private void findNearestJunctions(int mouse) {
    int[] ranked = new int[junctions.length];
    Arrays.setAll(ranked, i -> maze.distance(mouse, junctions[i]) * Grid.CELLS + junctions[i]);
    Arrays.sort(ranked);
    nearest[mouse] = new int[Math.min(FULL, ranked.length)];
    Arrays.setAll(nearest[mouse], i -> ranked[i] % Grid.CELLS);
    races[mouse] = new long[Grid.CELLS];
  }

  private long race(int mouse, int cat) {
    int[] goals = nearest[mouse];
    long won = KNOWN;
    for (int i = 0; i < goals.length; i++) {
      long margin =
          (long) headStart + maze.distance(mouse, goals[i]) - maze.distance(cat, goals[i]);
      // The sign bit is set if the mouse is there first.
      won |= margin >>> FULL << i;
    }
    return won;
  }
}
