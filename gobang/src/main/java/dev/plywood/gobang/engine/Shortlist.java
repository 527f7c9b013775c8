package dev.plywood.gobang.engine;

import dev.plywood.gobang.rules.Board;
import java.util.Arrays;

/**
 * Picks the candidates that are worth showing to the network, by their {@link Shape}s alone. A node
 * has about a hundred, and the twenty most promising hold the best move 19 times in 20.
 */
final class Shortlist {
  // The promise of each shape that a point gives the mover, and of each that it denies the other.
  private static final byte[] MAKES = byPair(0, 1, 1, 2, 6, 7, 15, 20, 20, 20);
  private static final byte[] BLOCKS = byPair(0, 0, 1, 1, 4, 5, 12, 12, 12, 12);

  /** Points of this much promise all count alike. */
  private static final int MAX_PROMISE = 31;

  private final int[] promises = new int[Board.POINTS];
  private final int[] counts = new int[MAX_PROMISE + 1];
  private final int[] others = new int[Board.POINTS];

  /**
   * Moves the most promising points to the front and counts them: {@code wanted}, or more where
   * there is a tie.
   */
  int pick(SearchBoard board, int[] points, int count, int wanted) {
    if (count <= wanted) {
      return count;
    }
    Arrays.fill(counts, 0);
    int mover = board.side();
    for (int i = 0; i < count; i++) {
      int own = board.map.shapes(points[i], mover);
      int opposing = board.map.shapes(points[i], 1 - mover);
      int promise =
          MAKES[own & 0xFF] + MAKES[own >> 8] + BLOCKS[opposing & 0xFF] + BLOCKS[opposing >> 8];
      promises[i] = Math.min(promise, MAX_PROMISE);
      counts[promises[i]]++;
    }
    int least = MAX_PROMISE;
    for (int enough = counts[least]; enough < wanted; enough += counts[least]) {
      least--;
    }
    int picked = 0;
    for (int i = 0; i < count; i++) {
      // Each point is written to both lists and counted in one, which needs no branch.
      int point = points[i];
      others[i - picked] = point;
      points[picked] = point;
      picked += (least - 1 - promises[i]) >>> 31;
    }
    System.arraycopy(others, 0, points, picked, count - picked);
    return picked;
  }

  /** A table of the sums for two directions' shapes, which share a byte. */
  private static byte[] byPair(int... byShape) {
    byte[] table = new byte[256];
    for (int first = 0; first < Shape.COUNT; first++) {
      for (int second = 0; second < Shape.COUNT; second++) {
        table[first << 4 | second] = (byte) (byShape[first] + byShape[second]);
      }
    }
    return table;
  }
}
