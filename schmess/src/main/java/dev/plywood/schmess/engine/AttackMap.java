package dev.plywood.schmess.engine;

import dev.plywood.schmess.rules.Attacks;
import dev.plywood.schmess.rules.Board;
import dev.plywood.schmess.rules.Piece;
import dev.plywood.schmess.rules.Square;

/** The squares that one side attacks. A bishop or rook sees through a friend that moves its way. */
final class AttackMap {
  long byPawns;
  long byKnights;
  long byBishops;
  long byRooks;
  long byQueens;
  long byKing;

  /** For the square of each piece from the knight to the queen. The others are stale. */
  final long[] bySquare = new long[64];

  long once;
  long twice;

  // The squares from which a slider would attack this side's own king.
  long diagonalsToKing;
  long straightsToKing;

  /** Points for each piece that bears on the enemy king's zone, and for each square it hits. */
  int pressure;

  /** Finds only what the pawns and the king attack. */
  void findPawnAndKingAttacks(Board board, int side) {
    byPawns = Attacks.pawns(side, board.pieces(Piece.PAWN, side));
    byKing = Attacks.king(board.king(side));
    once = byPawns | byKing;
    twice = byPawns & byKing;
  }

  void findAll(Board board, int side) {
    findPawnAndKingAttacks(board, side);
    long occupied = board.occupied();
    long queens = board.pieces(Piece.QUEEN, side);
    byKnights = add(Piece.KNIGHT, board.pieces(Piece.KNIGHT, side), occupied);
    byBishops = add(Piece.BISHOP, board.pieces(Piece.BISHOP, side), occupied ^ queens);
    byRooks =
        add(Piece.ROOK, board.pieces(Piece.ROOK, side), occupied ^ board.straightSliders(side));
    byQueens = add(Piece.QUEEN, queens, occupied);
    diagonalsToKing = Attacks.bishop(board.king(side), occupied);
    straightsToKing = Attacks.rook(board.king(side), occupied);
  }

  private long add(int kind, long pieces, long obstacles) {
    long all = 0;
    for (long set = pieces; set != 0; set &= set - 1) {
      int square = Square.first(set);
      long attacks = Attacks.of(kind, square, obstacles);
      bySquare[square] = attacks;
      all |= attacks;
      twice |= once & attacks;
      once |= attacks;
    }
    return all;
  }

  /** The pieces, of either side, that something cheaper of this side's attacks. */
  long dearerPrey(Board board) {
    long byMinors = byPawns | byKnights | byBishops;
    return (byPawns & (board.pieces(Piece.KNIGHT) | board.pieces(Piece.BISHOP)))
        | (byMinors & board.pieces(Piece.ROOK))
        | ((byMinors | byRooks) & board.pieces(Piece.QUEEN));
  }

  /** The cheapest kind of piece that attacks a square, given that one does. */
  int cheapestAttacker(int square) {
    int kinds =
        Square.holds(byPawns, square) << Piece.PAWN
            | Square.holds(byKnights, square) << Piece.KNIGHT
            | Square.holds(byBishops, square) << Piece.BISHOP
            | Square.holds(byRooks, square) << Piece.ROOK
            | Square.holds(byQueens, square) << Piece.QUEEN;
    return Integer.numberOfTrailingZeros(kinds | 1 << Piece.KING);
  }
}
