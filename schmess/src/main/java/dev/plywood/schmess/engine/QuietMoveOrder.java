package dev.plywood.schmess.engine;

import dev.plywood.schmess.rules.Attacks;
import dev.plywood.schmess.rules.Board;
import dev.plywood.schmess.rules.Move;
import dev.plywood.schmess.rules.Piece;
import dev.plywood.schmess.rules.Square;

/**
 * Orders quiet moves by what their history can't know: a piece had better step out of a cheaper
 * one's attack and not into it, and an attack on the king is worth a try.
 */
final class QuietMoveOrder {
  // On the scale of the search's history.
  private static final int ESCAPE = 16_000;
  private static final int CHECK = 6_000;

  // For each kind of piece: where a cheaper one attacks it, and where it attacks the enemy king.
  private final long[] attackedByLesser = new long[Piece.KING + 1];
  private final long[] checks = new long[Piece.KING + 1];

  /** Looks at a position, for the questions that follow. */
  void inspect(Board board) {
    int enemy = board.side() ^ 1;
    long attacked = Attacks.pawns(enemy, board.pieces(Piece.PAWN, enemy));
    attackedByLesser[Piece.KNIGHT] = attacked;
    attackedByLesser[Piece.BISHOP] = attacked;

    attacked |= attacks(board, Piece.KNIGHT, enemy) | attacks(board, Piece.BISHOP, enemy);
    attackedByLesser[Piece.ROOK] = attacked;
    attackedByLesser[Piece.QUEEN] = attacked | attacks(board, Piece.ROOK, enemy);
    int king = board.king(enemy);
    checks[Piece.PAWN] = Attacks.pawn(enemy, king);
    checks[Piece.KNIGHT] = Attacks.knight(king);
    checks[Piece.BISHOP] = Attacks.bishop(king, board.occupied());
    checks[Piece.ROOK] = Attacks.rook(king, board.occupied());
    checks[Piece.QUEEN] = checks[Piece.BISHOP] | checks[Piece.ROOK];
  }

  int priority(int move) {
    int kind = Piece.kind(Move.piece(move));
    int relief =
        Square.holds(attackedByLesser[kind], Move.from(move))
            - Square.holds(attackedByLesser[kind], Move.to(move));
    return ESCAPE * relief + CHECK * Square.holds(checks[kind], Move.to(move));
  }

  private static long attacks(Board board, int kind, int side) {
    long attacked = 0;
    for (long set = board.pieces(kind, side); set != 0; set &= set - 1) {
      attacked |= Attacks.of(kind, Square.first(set), board.occupied());
    }
    return attacked;
  }
}
