package dev.plywood.schmess.engine;

import dev.plywood.schmess.rules.Board;
import dev.plywood.schmess.rules.Piece;
import dev.plywood.schmess.rules.Square;
import java.util.Arrays;

/**
 * What the {@link Network} sees: each piece on its square, in a state. It is unattacked, attacked,
 * or attacked by a cheaper piece; and it is defended or not. A side sees the board from its own
 * end, mirrored to put its king on the right.
 */
public final class NetworkInputs {
  private static final int STATES = 3 * 2;

  /** Six kinds, of the viewer's and of the enemy's. */
  public static final int PIECES = 12;

  /**
   * An input is {@code (state * PIECES + piece) * 64 + square}, and this number stands for none.
   */
  public static final int COUNT = STATES * PIECES * 64;

  /** The inputs that came with the last position, at even indexes, and those that went, at odd. */
  final int[] changes = new int[2 * 64];

  /** The last position's inputs, as light would see them with no mirroring. */
  final int[] bySquare = new int[64];

  private final AttackMap byLight;
  private final AttackMap byDark;
  private final long[] bitboards = new long[Piece.KING + 4];

  /** Starts from an empty board, and will read the attacks that this counter has found. */
  NetworkInputs(TermCounter counter) {
    byLight = counter.byLight;
    byDark = counter.byDark;
    Arrays.fill(bySquare, COUNT);
  }

  /** What to combine with an input, by exclusive or, to see it as this side does. */
  public static int viewpoint(Board board, int side) {
    return side * (64 + 56) ^ (Square.file(board.king(side)) < 4 ? 7 : 0);
  }

  /** Moves on to the position just counted, and returns the even number of its changes. */
  int update(Board board) {
    long light = board.army(Piece.LIGHT);
    long dark = board.army(Piece.DARK);
    long attacked = (light & byDark.once) | (dark & byLight.once);
    long defended = (light & byLight.once) | (dark & byDark.once);
    long harried = (light & byDark.dearerPrey(board)) | (dark & byLight.dearerPrey(board));
    long changed =
        replace(0, light)
            | replace(Piece.KING + 1, attacked)
            | replace(Piece.KING + 2, defended)
            | replace(Piece.KING + 3, harried);
    for (int kind = Piece.PAWN; kind <= Piece.KING; kind++) {
      changed |= replace(kind, board.pieces(kind));
    }
    int coming = 0;
    int going = 1;
    for (; changed != 0; changed &= changed - 1) {
      int square = Square.first(changed);
      int danger = Square.holds(attacked, square) + Square.holds(harried, square);
      int state = 2 * danger + Square.holds(defended, square);
      int piece = board.pieceAt(square) - Piece.of(Piece.PAWN, Piece.LIGHT);
      changes[going] = bySquare[square];
      going += bySquare[square] == COUNT ? 0 : 2;
      bySquare[square] = piece < 0 ? COUNT : (state * PIECES + piece) * 64 + square;
      changes[coming] = bySquare[square];
      coming += piece < 0 ? 0 : 2;
    }
    int count = Math.max(coming, going - 1);
    for (int i = Math.min(coming, going); i < count; i += 2) {
      changes[i] = COUNT;
    }
    return count;
  }

  /** Remembers a bitboard, and returns where it differs from the one before. */
  private long replace(int index, long bitboard) {
    long changed = bitboards[index] ^ bitboard;
    bitboards[index] = bitboard;
    return changed;
  }
}
