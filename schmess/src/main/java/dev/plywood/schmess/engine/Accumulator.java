package dev.plywood.schmess.engine;

import dev.plywood.schmess.rules.Board;
import dev.plywood.schmess.rules.Piece;
import dev.plywood.schmess.rules.Square;
import dev.plywood.search.weights.Kernels;
import dev.plywood.search.weights.PackedRows;

/**
 * Each side's sum of the {@link Network}'s rows, for the position that was scored last. The next
 * one in a search is nearly the same, so only the rows of a few squares have to be exchanged.
 */
final class Accumulator {
  private final Network network;
  private final NetworkInputs inputs;
  private final long[][] sums;
  private final int[] viewpoints = {-1, -1};

  /** Rows by turns to add and to take away. */
  private final int[] rows = new int[2 * 32];

  Accumulator(Network network, NetworkInputs inputs) {
    this.network = network;
    this.inputs = inputs;
    sums = new long[2][network.width / PackedRows.LANES];
  }

  /** What the network adds to light's lead, once the position's terms have been counted. */
  int lead(Board board) {
    int changes = inputs.update(board);
    update(board, Piece.LIGHT, changes);
    update(board, Piece.DARK, changes);
    int mover = board.side();
    int score = network.score(sums[mover], sums[mover ^ 1], Long.bitCount(board.occupied()));
    return mover == Piece.LIGHT ? score : -score;
  }

  private void update(Board board, int side, int changes) {
    int viewpoint = NetworkInputs.viewpoint(board, side);
    int count = 0;
    if (viewpoint == viewpoints[side]) {
      for (; count < changes; count++) {
        rows[count] = row(inputs.changes[count], viewpoint);
      }
    } else {
      // The king has crossed the middle, so every piece is seen on another square.
      viewpoints[side] = viewpoint;
      PackedRows.clear(sums[side]);
      for (long set = board.occupied(); set != 0; set &= set - 1) {
        rows[count++] = row(inputs.bySquare[Square.first(set)], viewpoint);
        rows[count++] = row(NetworkInputs.COUNT, viewpoint);
      }
    }
    Kernels.fastest().accumulate(sums[side], network.rows, rows, count);
  }

  private int row(int input, int viewpoint) {
    return PackedRows.start(Math.min(input ^ viewpoint, NetworkInputs.COUNT), network.width);
  }
}
