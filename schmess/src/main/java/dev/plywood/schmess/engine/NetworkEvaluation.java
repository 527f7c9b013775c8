package dev.plywood.schmess.engine;

import dev.plywood.schmess.rules.Board;
import dev.plywood.schmess.rules.Piece;
import dev.plywood.search.weights.Kernels;
import dev.plywood.search.weights.PackedRows;

/**
 * The tournament player's evaluation. It keeps each side's sum of the {@link Network}'s rows, its
 * accumulator, for the position that it scored last. The next one in a search is nearly the same,
 * so only a few rows have to be exchanged.
 */
final class NetworkEvaluation extends Evaluation {
  private final Network network;
  private final NetworkInputs inputs = new NetworkInputs();
  private final long[][] accumulators;
  private final int[] viewpoints = {-1, -1};
  private final int[] active = new int[NetworkInputs.MAX_ACTIVE + 1];

  /** Rows by turns to add and to take away. */
  private final int[] rows = new int[inputs.changes.length];

  NetworkEvaluation(Network network) {
    this.network = network;
    accumulators = new long[2][network.width / PackedRows.LANES];
  }

  @Override
  int learnedScore(Board board) {
    int changes = inputs.update(board);
    update(board, Piece.LIGHT, changes);
    update(board, Piece.DARK, changes);
    int mover = board.side();
    return network.score(
        accumulators[mover], accumulators[mover ^ 1], Long.bitCount(board.occupied()));
  }

  private void update(Board board, int side, int changes) {
    int viewpoint = NetworkInputs.viewpoint(board, side);
    int count = 0;
    if (viewpoint == viewpoints[side]) {
      for (; count < changes; count++) {
        rows[count] = row(viewpoint, inputs.changes[count]);
      }
    } else {
      // The king has crossed the middle, so every piece is seen on another square.
      viewpoints[side] = viewpoint;
      PackedRows.clear(accumulators[side]);
      for (int i = inputs.list(active) - 1; i >= 0; i--) {
        rows[count++] = row(viewpoint, active[i]);
        rows[count++] = row(viewpoint, NetworkInputs.COUNT);
      }
    }
    Kernels.fastest().accumulate(accumulators[side], network.rows, rows, count);
  }

  private int row(int viewpoint, int input) {
    return PackedRows.start(NetworkInputs.seenFrom(viewpoint, input), network.width);
  }
}
