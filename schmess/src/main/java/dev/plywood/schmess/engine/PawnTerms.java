package dev.plywood.schmess.engine;

import dev.plywood.schmess.rules.Attacks;
import dev.plywood.schmess.rules.Board;
import dev.plywood.schmess.rules.Piece;
import dev.plywood.schmess.rules.Square;

/**
 * Counts one side's pawn structure and king shelter. Dark's bitboards are turned upside down first,
 * so that pawns always advance upwards.
 */
final class PawnTerms {
  /** The four middle files of the second to fourth ranks. */
  private static final long HOME_CENTRE = 0x3C3C3C00L;

  private PawnTerms() {}

  /** Counts what depends on the pawns and kings alone, and so is worth remembering. */
  static void countStructure(Board board, int side, TermSums sums) {
    sums.add(Terms.BASE, 1);
    int view = PieceTerms.view(board, side);
    for (long set = board.pieces(Piece.PAWN, side); set != 0; set &= set - 1) {
      int square = Square.first(set);
      sums.add(Terms.PLACE + (square ^ view), 1);
      sums.add(Terms.FROM_OWN_KING + PieceTerms.kingOffset(side, square, board.king(side)), 1);
      sums.add(
          Terms.FROM_ENEMY_KING + PieceTerms.kingOffset(side, square, board.king(side ^ 1)), 1);
    }
    sums.add(Terms.PLACE + 64 * (Piece.KING - 1) + (board.king(side) ^ view), 1);
    long pawns = upright(side, board.pieces(Piece.PAWN, side));
    long rivals = upright(side, board.pieces(Piece.PAWN, side ^ 1));
    sums.add(Terms.MATERIAL, Long.bitCount(pawns));
    sums.add(Terms.PAWNS + Math.min(8, Long.bitCount(pawns)), 1);
    countStructure(pawns, rivals, sums);
    int king = Square.seenBy(side, board.king(side));
    countFiles(Terms.SHELTER, king, pawns, sums);
    countFiles(Terms.STORM, king, rivals, sums);
  }

  /** Counts the room that the pawns have won, and the prospects of those that are passed. */
  static void countAdvance(Board board, int side, AttackMap own, AttackMap enemy, TermSums sums) {
    long pawns = upright(side, board.pieces(Piece.PAWN, side));
    long rivals = upright(side, board.pieces(Piece.PAWN, side ^ 1));
    long attacked = upright(side, enemy.once);
    sums.add(Terms.SPACE, Long.bitCount(HOME_CENTRE & below(pawns) & ~attacked));
    for (long set = passed(pawns, rivals); set != 0; set &= set - 1) {
      PassedTerms.count(board, side, Square.first(set), upright(side, own.once), attacked, sums);
    }
  }

  /** The squares that this side's pawns attack now or could after advancing. */
  static long reach(Board board, int side) {
    long pawns = board.pieces(Piece.PAWN, side);
    return Square.beside(side == Piece.LIGHT ? above(pawns) : below(pawns));
  }

  private static void countStructure(long pawns, long rivals, TermSums sums) {
    long neighbours = Square.beside(pawns);
    long helped = neighbours | above(neighbours);
    long isolated = pawns & ~helped & ~below(neighbours);
    long stopped = (rivals | Attacks.pawns(Piece.DARK, rivals)) >>> 8;
    long backward = pawns & ~helped & ~isolated & stopped;
    long opposed = below(rivals);
    sums.add(Terms.ISOLATED, Long.bitCount(isolated & opposed));
    sums.add(Terms.ISOLATED + 1, Long.bitCount(isolated & ~opposed));
    sums.add(Terms.BACKWARD, Long.bitCount(backward & opposed));
    sums.add(Terms.BACKWARD + 1, Long.bitCount(backward & ~opposed));
    sums.add(Terms.DOUBLED, Long.bitCount(pawns & below(pawns)));
    countRanks(Terms.PHALANX, pawns & (pawns & ~Square.FILE_H) << 1, sums);
    countRanks(Terms.SUPPORTED, pawns & neighbours << 8, sums);
    countRanks(Terms.RAMMED, pawns & rivals >>> 8, sums);
    countRanks(Terms.LEVER, pawns & Attacks.pawns(Piece.DARK, rivals), sums);
    countRanks(Terms.CANDIDATE, pawns & helped & ~opposed & ~passed(pawns, rivals), sums);
  }

  private static void countRanks(int group, long pawns, TermSums sums) {
    for (long set = pawns; set != 0; set &= set - 1) {
      sums.add(group + Square.rank(Square.first(set)), 1);
    }
  }

  /** The pawns that no other pawn can block or capture on their way. */
  private static long passed(long pawns, long rivals) {
    return pawns & ~below(pawns | rivals | Square.beside(rivals));
  }

  /** Counts the nearest of these pawns ahead of the king, on its file and those beside it. */
  private static void countFiles(int group, int king, long pawns, TermSums sums) {
    long ahead = pawns >>> (king & 56);
    int kingFile = Square.file(king);
    for (int file = Math.max(0, kingFile - 1); file <= Math.min(7, kingFile + 1); file++) {
      int distance = Square.rank(Square.first(ahead & Square.FILE_A << (8 + file)));
      sums.add(group + (file == kingFile ? 8 : 0) + distance, 1);
    }
  }

  static long upright(int side, long squares) {
    return side == Piece.LIGHT ? squares : Long.reverseBytes(squares);
  }

  private static long above(long squares) {
    long filled = squares << 8 | squares << 16;
    filled |= filled << 16;
    return filled | filled << 32;
  }

  private static long below(long squares) {
    long filled = squares >>> 8 | squares >>> 16;
    filled |= filled >>> 16;
    return filled | filled >>> 32;
  }
}
