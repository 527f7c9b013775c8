package dev.plywood.schmess.engine;

import dev.plywood.schmess.rules.Attacks;
import dev.plywood.schmess.rules.Board;
import dev.plywood.schmess.rules.Piece;
import dev.plywood.schmess.rules.Square;

/** Counts what one side threatens to win, once both sides' {@link AttackMap} is complete. */
final class ThreatTerms {
  private ThreatTerms() {}

  static void count(Board board, int side, AttackMap own, AttackMap enemy, TermSums sums) {
    int toMove = board.side() == side ? 1 : 0;
    long victims = board.army(side ^ 1) & ~board.pieces(Piece.KING, side ^ 1);
    long pawns = victims & board.pieces(Piece.PAWN);
    long defended = enemy.byPawns | (enemy.once & ~own.twice) | enemy.twice;
    for (long set = own.once & victims & ~(pawns & defended); set != 0; set &= set - 1) {
      int square = Square.first(set);
      int threat =
          2 * (6 * toMove + own.cheapestAttacker(square) - 1) + Square.holds(defended, square);
      sums.add(Terms.THREAT + 5 * threat + Piece.kind(board.pieceAt(square)) - 1, 1);
    }
    long pushes = Square.ahead(side, board.pieces(Piece.PAWN, side)) & ~board.occupied();
    pushes &= ~enemy.byPawns & (own.once | ~enemy.once);
    sums.add(
        Terms.PUSH_THREAT + toMove, Long.bitCount(Attacks.pawns(side, pushes) & victims & ~pawns));
    sums.add(Terms.LOOSE_PIECES + toMove, Long.bitCount(victims & ~pawns & ~enemy.once));
    sums.add(Terms.LOOSE_PAWNS, Long.bitCount(pawns & ~enemy.once));
    sums.add(Terms.PRESSED_PAWNS, Long.bitCount(pawns & own.once & ~enemy.byPawns));
    long stretched = victims & own.once & ~enemy.twice;
    sums.add(Terms.TIED_QUEEN + toMove, Long.bitCount(stretched & enemy.byQueens));
    long besieged = victims & own.twice & enemy.twice & ~enemy.byPawns;
    sums.add(Terms.BESIEGED + toMove, Long.bitCount(besieged));
    countForks(board, side, own, enemy, sums);
    countRefuges(board, side, own, enemy, sums);
    countScreens(board, side, board.king(side ^ 1), Terms.KING_SCREEN, sums);
    long queens = board.pieces(Piece.QUEEN, side ^ 1);
    if (Long.bitCount(queens) == 1) {
      countQueenHunt(board, side, Square.first(queens), own, enemy, sums);
      countScreens(board, side, Square.first(queens), Terms.QUEEN_SCREEN, sums);
    }
  }

  /** Counts the safe moves by which a knight, or a queen with a check, would attack two targets. */
  private static void countForks(
      Board board, int side, AttackMap own, AttackMap enemy, TermSums sums) {
    int toMove = board.side() == side ? 1 : 0;
    int king = board.king(side ^ 1);
    long loose = board.officers(side ^ 1) & ~enemy.once;
    long once = Attacks.knight(king);
    long twice = 0;
    for (long set = board.straightSliders(side ^ 1) | loose; set != 0; set &= set - 1) {
      twice |= once & Attacks.knight(Square.first(set));
      once |= Attacks.knight(Square.first(set));
    }
    long safe = ~enemy.once | (own.twice & ~enemy.twice & (enemy.byKing | enemy.byQueens));
    sums.add(
        Terms.KNIGHT_FORK + toMove,
        Long.bitCount(twice & own.byKnights & safe & ~board.army(side)));
    long checks = (enemy.diagonalsToKing | enemy.straightsToKing) & own.byQueens;
    checks &= ~enemy.once & ~board.army(side);
    for (long set = checks == 0 ? 0 : loose; set != 0; set &= set - 1) {
      if ((Attacks.of(Piece.QUEEN, Square.first(set), board.occupied()) & checks) != 0) {
        sums.add(Terms.QUEEN_FORK + toMove, 1);
      }
    }
  }

  /** Counts where each enemy piece could go without being lost, and how many must go at once. */
  private static void countRefuges(
      Board board, int side, AttackMap own, AttackMap enemy, TermSums sums) {
    long hanging = own.once & ~enemy.once;
    long open = ~board.army(side ^ 1) & (~own.once | enemy.twice);
    long byMinors = own.byKnights | own.byBishops;
    int attackedByLesser = 0;
    for (long set = board.officers(side ^ 1); set != 0; set &= set - 1) {
      int square = Square.first(set);
      int kind = Piece.kind(board.pieceAt(square));
      // Each mask is all ones for a piece of more than that kind, and otherwise zero.
      long cheaper =
          own.byPawns
              | (byMinors & (Piece.BISHOP - kind) >> 31)
              | (own.byRooks & (Piece.ROOK - kind) >> 31);
      int refuges = Math.min(4, Long.bitCount(enemy.bySquare[square] & open & ~cheaper));
      int attacked = Square.holds(hanging | cheaper, square);
      sums.add(Terms.ESCAPES + 5 * (2 * (kind - Piece.KNIGHT) + attacked) + refuges, 1);
      attackedByLesser += attacked;
    }
    sums.add(
        Terms.ATTACKED_BY_LESSER + (board.side() == side ? 3 : 0) + Math.min(2, attackedByLesser),
        1);
  }

  /** Counts the pieces that stand alone between a slider and its target: pinned, or in ambush. */
  private static void countScreens(Board board, int side, int target, int group, TermSums sums) {
    long sliders =
        (Attacks.diagonals(target) & board.diagonalSliders(side))
            | (Attacks.straights(target) & board.straightSliders(side));
    sliders &= group == Terms.QUEEN_SCREEN ? ~board.pieces(Piece.QUEEN) : -1L;
    for (; sliders != 0; sliders &= sliders - 1) {
      long screens = Attacks.between(target, Square.first(sliders)) & board.occupied();
      if (Long.bitCount(screens) == 1) {
        int piece = board.pieceAt(Square.first(screens));
        int situation = (board.side() == side ? 2 : 0) + (Piece.side(piece) == side ? 1 : 0);
        sums.add(group + 6 * situation + Piece.kind(piece) - 1, 1);
      }
    }
  }

  private static void countQueenHunt(
      Board board, int side, int queen, AttackMap own, AttackMap enemy, TermSums sums) {
    long safe = ~board.army(side) & ~enemy.byPawns & (own.twice | ~enemy.twice);
    long sliding =
        enemy.bySquare[queen]
            & ((Attacks.diagonals(queen) & own.byBishops)
                | (Attacks.straights(queen) & own.byRooks));
    long jumping = Attacks.knight(queen) & own.byKnights;
    sums.add(Terms.QUEEN_HUNT, Long.bitCount(jumping & safe));
    sums.add(Terms.QUEEN_HUNT + 1, Long.bitCount(sliding & safe & own.twice));
  }
}
