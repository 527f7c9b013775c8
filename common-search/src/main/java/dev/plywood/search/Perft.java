package dev.plywood.search;

/**
 * Counts the lines of play of a given length. Comparing the counts with published ones is the usual
 * test of a move generator, and timing them is the usual measure of its speed.
 */
public final class Perft {
  private Perft() {}

  /**
   * How many sequences of exactly {@code depth} legal moves start here. A game that ends sooner
   * adds none, and a chance move counts like any other. The position is left as it was found.
   *
   * @throws IllegalArgumentException unless the depth is from 0 to {@link Search#MAX_DEPTH}
   */
  public static long count(Position position, int depth) {
    if (depth < 0 || depth > Search.MAX_DEPTH) {
      throw new IllegalArgumentException(
          "depth must be from 0 to " + Search.MAX_DEPTH + ", not " + depth);
    }
    return depth == 0 ? 1 : count(position, depth, new int[depth][position.maxMoves()]);
  }

  private static long count(Position position, int depth, int[][] buffers) {
    int[] moves = buffers[depth - 1];
    int count = position.moves(moves);
    if (depth == 1) {
      return count;
    }
    long lines = 0;
    for (int i = 0; i < count; i++) {
      position.make(moves[i]);
      lines += count(position, depth - 1, buffers);
      position.unmake(moves[i]);
    }
    return lines;
  }
}
