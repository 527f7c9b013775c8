package dev.plywood.dots.engine;

import dev.plywood.dots.rules.Board;
import dev.plywood.dots.rules.Grid;
import java.util.Arrays;
import java.util.BitSet;

/** Finds the chains of a board on which no box can be taken. */
final class ChainFinder {
  private final Board board;
  private final Grid grid;
  private final BitSet crossed = new BitSet();

  /** Indexed by box + 1, so that the outside comes first and is the border. */
  private final int[] endOfBox;

  private final int[] chains;
  private int count;

  private ChainFinder(Board board) {
    this.board = board;
    grid = board.grid();
    chains = new int[grid.edges()];
    endOfBox = new int[grid.boxes() + 1];
    int joint = Chain.FIRST_JOINT;
    for (int box = 0; box < grid.boxes(); box++) {
      endOfBox[box + 1] = board.openSides(box) > 2 ? joint++ : Chain.LOOP;
    }
  }

  static int[] chainsOf(Board board) {
    ChainFinder finder = new ChainFinder(board);
    // Whatever is not reached from the border or a joint is a loop.
    finder.walkAll(false);
    finder.walkAll(true);
    return Arrays.copyOf(finder.chains, finder.count);
  }

  private void walkAll(boolean loops) {
    for (int edge : board.openEdges()) {
      for (int which = 0; which < 2 && !crossed.get(edge); which++) {
        int start = grid.box(edge, which);
        if (loops == (endOfBox[start + 1] == Chain.LOOP)) {
          Walk walk = Walk.from(board, start, edge);
          for (int each : walk.edges()) {
            crossed.set(each);
          }
          int length = walk.edges().size() - (loops ? 0 : 1);
          // A chain of two is opened in the middle (the hard-hearted handout), so that the
          // opponent cannot double-deal it.
          int opening = walk.edges().get(length == 2 ? 1 : 0);
          chains[count++] =
              Chain.of(endOfBox[start + 1], endOfBox[walk.end() + 1], length, opening);
        }
      }
    }
  }
}
