package dev.plywood.schmess.engine;

import dev.plywood.schmess.rules.Attacks;
import dev.plywood.schmess.rules.Board;
import dev.plywood.schmess.rules.Piece;
import dev.plywood.schmess.rules.Square;

/** Counts what one side has and how well it stands, whatever the enemy's pieces attack. */
final class PieceTerms {
  static final long DARK_SQUARES = 0xAA55AA55AA55AA55L;

  /** The fourth to sixth ranks, for each side. */
  private static final long[] OUTPOST_RANKS = {0xFFFFFF000000L, 0xFFFFFF0000L};

  /** A square lies up to seven files to either side of a king, and seven ranks ahead or behind. */
  static final int KING_OFFSETS = 8 * 16;

  private static final byte[] BEARING = new byte[64 * 64];

  static {
    for (int king = 0; king < 64; king++) {
      for (int square = 0; square < 64; square++) {
        int files = Math.abs(Square.file(square) - Square.file(king));
        BEARING[king << 6 | square] =
            (byte) (16 * files + Square.rank(square) - Square.rank(king) + 7);
      }
    }
  }

  private PieceTerms() {}

  /** How a square lies from a king: 16 for each file between them, plus the ranks ahead, plus 7. */
  static int kingOffset(int side, int square, int king) {
    return BEARING[(Square.seenBy(side, king) << 6 | Square.seenBy(side, square)) & 4095];
  }

  /** What to combine with a square to see it from this side, with its king on the right. */
  static int view(Board board, int side) {
    return Square.seenBy(side, Square.file(board.king(side)) < 4 ? 7 : 0);
  }

  /** Counts what the pieces can do from where they stand. */
  static void countActivity(Board board, int side, AttackMap own, TermSums sums) {
    long pawns = board.pieces(Piece.PAWN, side);
    long blocked = pawns & Square.ahead(side ^ 1, board.occupied());
    countMoves(board, side, blocked, own, sums);
    countMinors(board, side, blocked, own, sums);
    countRooks(board, side, sums);
  }

  /** Counts the pieces and where they stand, which needs no attacks. */
  static void countPlaces(Board board, int side, TermSums sums) {
    int view = view(board, side);
    int king = board.king(side);
    int enemyKing = board.king(side ^ 1);
    for (long set = board.officers(side); set != 0; set &= set - 1) {
      int square = Square.first(set);
      int index = Piece.kind(board.pieceAt(square)) - Piece.PAWN;
      sums.add(Terms.PLACE + 64 * index + (square ^ view), 1);
      sums.add(Terms.FROM_OWN_KING + KING_OFFSETS * index + kingOffset(side, square, king), 1);
      sums.add(
          Terms.FROM_ENEMY_KING + KING_OFFSETS * index + kingOffset(side, square, enemyKing), 1);
    }
    int pawns = Long.bitCount(board.pieces(Piece.PAWN, side));
    for (int kind = Piece.KNIGHT; kind <= Piece.QUEEN; kind++) {
      int count = Long.bitCount(board.pieces(kind, side));
      sums.add(Terms.MATERIAL + kind - Piece.PAWN, count);
      sums.add(Terms.WITH_PAWNS + kind - Piece.KNIGHT, count * pawns);
    }
  }

  /** Counts each piece's useful moves, and those that bear on the enemy king. */
  private static void countMoves(
      Board board, int side, long blocked, AttackMap own, TermSums sums) {
    long guarded = Attacks.pawns(side ^ 1, board.pieces(Piece.PAWN, side ^ 1));
    long useful = ~(blocked | board.pieces(Piece.KING, side) | guarded);
    long ring = Attacks.king(board.king(side ^ 1));
    long zone = ring | Square.ahead(side ^ 1, ring);
    int queen = board.pieces(Piece.QUEEN, side) == 0 ? 0 : 1;
    int attackers = 0;
    int allHits = 0;
    for (long set = board.officers(side); set != 0; set &= set - 1) {
      int square = Square.first(set);
      int index = Piece.kind(board.pieceAt(square)) - Piece.KNIGHT;
      long attacks = own.bySquare[square];
      int hits = Long.bitCount(attacks & zone);
      sums.add(Terms.MOBILITY + 28 * index + Long.bitCount(attacks & useful), 1);
      sums.add(Terms.ZONE_ATTACKS + 4 * queen + index, hits);
      attackers += -hits >>> 31;
      allHits += hits;
    }
    own.pressure = attackers * (attackers + 1) + allHits;
    sums.add(Terms.ZONE_ATTACKERS + 6 * queen + Math.min(attackers, 5), 1);
  }

  private static void countMinors(
      Board board, int side, long blocked, AttackMap own, TermSums sums) {
    long knights = board.pieces(Piece.KNIGHT, side);
    long bishops = board.pieces(Piece.BISHOP, side);
    long outposts = OUTPOST_RANKS[side] & own.byPawns & ~PawnTerms.reach(board, side ^ 1);
    sums.add(Terms.OUTPOST, Long.bitCount(knights & outposts));
    sums.add(Terms.OUTPOST + 1, Long.bitCount(bishops & outposts));
    sums.add(Terms.OUTPOST_IN_REACH, Long.bitCount(own.byKnights & outposts & ~board.army(side)));
    sums.add(Terms.ANCHORED, Long.bitCount(board.officers(side) & own.byPawns));
    long screened = Square.ahead(side, knights | bishops) & board.pieces(Piece.PAWN);
    sums.add(Terms.BEHIND_PAWN, Long.bitCount(screened));
    long colours =
        ((bishops & DARK_SQUARES) == 0 ? 0 : DARK_SQUARES)
            | ((bishops & ~DARK_SQUARES) == 0 ? 0 : ~DARK_SQUARES);
    sums.add(Terms.BISHOP_PAIR, colours == -1L ? 1 : 0);
    sums.add(Terms.BISHOP_PAWNS, Long.bitCount(board.pieces(Piece.PAWN, side) & colours));
    sums.add(Terms.BISHOP_BLOCKED_PAWNS, Long.bitCount(blocked & colours));
  }

  private static void countRooks(Board board, int side, TermSums sums) {
    for (long set = board.pieces(Piece.ROOK, side); set != 0; set &= set - 1) {
      long file = Square.FILE_A << Square.file(Square.first(set));
      if ((file & board.pieces(Piece.PAWN, side)) == 0) {
        sums.add(Terms.OPEN_FILE + ((file & board.pieces(Piece.PAWN)) == 0 ? 1 : 0), 1);
      }
    }
  }
}
