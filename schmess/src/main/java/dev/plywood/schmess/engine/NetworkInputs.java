package dev.plywood.schmess.engine;

import dev.plywood.schmess.rules.Attacks;
import dev.plywood.schmess.rules.Board;
import dev.plywood.schmess.rules.Piece;
import dev.plywood.schmess.rules.Square;

/**
 * What the {@link Network} sees: each piece with its square, and whether it is attacked and whether
 * defended. A side sees the board from its own end, mirrored to put its king on the right.
 */
public final class NetworkInputs {
  /** Attacked or not, and defended or not. */
  private static final int STATES = 4;

  /** Six kinds, of the viewer's and of the enemy's. */
  public static final int PIECES = 12;

  /** An input is {@code (state * PIECES + piece) * 64 + square}. */
  public static final int COUNT = STATES * PIECES * 64;

  /** The pieces that an enemy attacks, and those that a friend does. */
  long attacked;

  long defended;

  /** Looks at a position, for the questions that follow. */
  public void inspect(Board board) {
    long byLight = attacks(board, Piece.LIGHT);
    long byDark = attacks(board, Piece.DARK);
    long light = board.army(Piece.LIGHT);
    long dark = board.army(Piece.DARK);
    attacked = (light & byDark) | (dark & byLight);
    defended = (light & byLight) | (dark & byDark);
  }

  /** The input of an occupied square, as light would see it with no mirroring. */
  public int at(Board board, int square) {
    int state = Square.holds(attacked, square) + 2 * Square.holds(defended, square);
    return (state * PIECES + board.pieceAt(square) - Piece.of(Piece.PAWN, Piece.LIGHT)) * 64
        + square;
  }

  /** What to combine with an input, by exclusive or, to see it as this side does. */
  public static int viewpoint(Board board, int side) {
    return side * (64 + 56) ^ (Square.file(board.king(side)) < 4 ? 7 : 0);
  }

  private static long attacks(Board board, int side) {
    long occupied = board.occupied();
    long all = Attacks.pawns(side, board.pieces(Piece.PAWN, side)) | Attacks.king(board.king(side));
    for (long set = board.pieces(Piece.KNIGHT, side); set != 0; set &= set - 1) {
      all |= Attacks.knight(Square.first(set));
    }
    for (long set = board.diagonalSliders(side); set != 0; set &= set - 1) {
      all |= Attacks.bishop(Square.first(set), occupied);
    }
    for (long set = board.straightSliders(side); set != 0; set &= set - 1) {
      all |= Attacks.rook(Square.first(set), occupied);
    }
    return all;
  }
}
