package dev.plywood.schmess.engine;

import dev.plywood.schmess.rules.Board;
import dev.plywood.schmess.rules.Piece;
import dev.plywood.schmess.rules.Square;

/** Counts the ground that one side holds, once both sides' {@link AttackMap} is complete. */
final class SpaceTerms {
  private static final long CENTRE = 0x1818000000L;
  private static final long WIDE_CENTRE = 0x3C3C3C3C0000L;

  private SpaceTerms() {}

  static void count(Board board, int side, AttackMap own, AttackMap enemy, TermSums sums) {
    long farHalf = side == Piece.LIGHT ? -1L << 32 : -1L >>> 32;
    long usable = ~enemy.byPawns;
    long steps = Square.ahead(side, board.pieces(Piece.PAWN, side)) & ~board.occupied();
    sums.add(Terms.CONTESTED, Long.bitCount(own.once & enemy.once & usable));
    sums.add(Terms.FOOTHOLDS, Long.bitCount(farHalf & own.once & ~enemy.once));
    sums.add(Terms.FOOTHOLDS + 1, Long.bitCount(farHalf & own.twice & ~enemy.twice));
    sums.add(Terms.CENTRE, Long.bitCount(CENTRE & own.once));
    sums.add(Terms.CENTRE + 1, Long.bitCount(WIDE_CENTRE & own.once & usable));
    sums.add(Terms.PAWN_STEPS, Long.bitCount(steps & usable));
  }
}
