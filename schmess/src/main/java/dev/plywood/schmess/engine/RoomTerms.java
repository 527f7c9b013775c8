package dev.plywood.schmess.engine;

import dev.plywood.schmess.rules.Board;
import dev.plywood.schmess.rules.Piece;
import dev.plywood.schmess.rules.Square;

/** Counts the ground that one side holds, once both sides' {@link Coverage} is complete. */
final class RoomTerms {
  private static final long CENTRE = 0x1818000000L;
  private static final long WIDE_CENTRE = 0x3C3C3C3C0000L;

  private RoomTerms() {}

  static void count(Board board, int side, Coverage own, Coverage enemy, Tally tally) {
    long farHalf = side == Piece.LIGHT ? -1L << 32 : -1L >>> 32;
    long usable = ~enemy.byPawns;
    long steps = Square.ahead(side, board.pieces(Piece.PAWN, side)) & ~board.occupied();
    tally.add(Terms.CONTESTED, Long.bitCount(own.once & enemy.once & usable));
    tally.add(Terms.FOOTHOLDS, Long.bitCount(farHalf & own.once & ~enemy.once));
    tally.add(Terms.FOOTHOLDS + 1, Long.bitCount(farHalf & own.twice & ~enemy.twice));
    tally.add(Terms.CENTRE, Long.bitCount(CENTRE & own.once));
    tally.add(Terms.CENTRE + 1, Long.bitCount(WIDE_CENTRE & own.once & usable));
    tally.add(Terms.PAWN_STEPS, Long.bitCount(steps & usable));
  }
}
