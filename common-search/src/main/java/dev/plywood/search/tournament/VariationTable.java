package dev.plywood.search.tournament;

import java.util.ArrayList;
import java.util.List;

/**
 * The triangular table that collects the principal variation. Each ply's row holds the best line
 * found from there, which is its best move followed by the row below.
 */
final class VariationTable {
  private final int[][] rows = new int[Worker.MAX_PLY + 1][];
  private final int[] lengths = new int[Worker.MAX_PLY + 1];

  void clear(int ply) {
    lengths[ply] = 0;
  }

  /** The best line from this ply is now {@code move}, then the line just found below it. */
  void extend(int ply, int move) {
    if (rows[ply] == null) {
      rows[ply] = new int[Worker.MAX_PLY - ply];
    }
    int below = lengths[ply + 1];
    rows[ply][0] = move;
    if (below > 0) {
      System.arraycopy(rows[ply + 1], 0, rows[ply], 1, below);
    }
    lengths[ply] = below + 1;
  }

  /** A root move followed by the line just found below it. */
  List<Integer> after(int rootMove) {
    List<Integer> line = new ArrayList<>();
    line.add(rootMove);
    for (int i = 0; i < lengths[1]; i++) {
      line.add(rows[1][i]);
    }
    return line;
  }
}
