package dev.plywood.schmess.engine;

import dev.plywood.schmess.rules.Board;
import dev.plywood.schmess.rules.Piece;
import dev.plywood.schmess.rules.Square;
import dev.plywood.search.weights.Kernels;
import java.util.Arrays;

/**
 * The tournament player's evaluation. It keeps each side's sum of the {@link Network}'s rows, its
 * accumulator, for the position that it scored last. The next one in a search is nearly the same,
 * so only the rows of a few squares have to be exchanged.
 */
final class NetworkEvaluation extends Evaluation {
  private static final int EMPTY = NetworkInputs.COUNT;

  private final Network network;
  private final NetworkInputs inputs = new NetworkInputs();
  private final short[][] accumulators;
  private final int[] viewpoints = {-1, -1};

  // The position last scored: its bitboards, and the input on each square.
  private final long[] bitboards = new long[Piece.KING + 4];
  private final int[] bySquare = new int[64];

  /** Inputs by turns to add and to take away, and then their rows for one side. */
  private final int[] changes = new int[2 * 64];

  private final int[] rows = new int[changes.length];

  NetworkEvaluation(Network network) {
    this.network = network;
    accumulators = new short[2][network.width];
    Arrays.fill(bySquare, EMPTY);
  }

  @Override
  int learnedScore(Board board) {
    inputs.inspect(board);
    int count = 0;
    for (long set = changedSquares(board); set != 0; set &= set - 1) {
      int square = Square.first(set);
      changes[count + 1] = bySquare[square];
      bySquare[square] = board.pieceAt(square) == Piece.NONE ? EMPTY : inputs.at(board, square);
      changes[count] = bySquare[square];
      count += 2;
    }
    update(board, Piece.LIGHT, count);
    update(board, Piece.DARK, count);
    int mover = board.side();
    return network.score(
        accumulators[mover], accumulators[mover ^ 1], Long.bitCount(board.occupied()));
  }

  private long changedSquares(Board board) {
    long changed = replace(0, board.army(Piece.LIGHT));
    for (int kind = Piece.PAWN; kind <= Piece.KING; kind++) {
      changed |= replace(kind, board.pieces(kind));
    }
    return changed
        | replace(Piece.KING + 1, inputs.attacked)
        | replace(Piece.KING + 2, inputs.defended);
  }

  private long replace(int index, long bitboard) {
    long changed = bitboards[index] ^ bitboard;
    bitboards[index] = bitboard;
    return changed;
  }

  private void update(Board board, int side, int changeCount) {
    int viewpoint = NetworkInputs.viewpoint(board, side);
    int count = 0;
    if (viewpoint == viewpoints[side]) {
      for (; count < changeCount; count++) {
        rows[count] = row(changes[count], viewpoint);
      }
    } else {
      // The king has crossed the middle, so every piece is seen on another square.
      viewpoints[side] = viewpoint;
      Arrays.fill(accumulators[side], (short) 0);
      for (long set = board.occupied(); set != 0; set &= set - 1) {
        rows[count++] = row(bySquare[Square.first(set)], viewpoint);
        rows[count++] = row(EMPTY, viewpoint);
      }
    }
    Kernels.fastest().accumulate(accumulators[side], network.rows, rows, count);
  }

  private int row(int input, int viewpoint) {
    return Math.min(input ^ viewpoint, EMPTY) * network.width;
  }
}
