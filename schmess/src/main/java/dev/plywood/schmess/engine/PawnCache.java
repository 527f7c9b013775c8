package dev.plywood.schmess.engine;

import dev.plywood.schmess.rules.Board;
import dev.plywood.schmess.rules.Piece;

/** Remembers the sums of the terms that depend on the pawns and kings alone. */
final class PawnCache {
  /** Pawns and kings change so seldom that a few thousand slots remember most of their sums. */
  private static final int SLOT_BITS = 12;

  /** A key, and two for each side's sums. */
  private static final int SLOT_LONGS = 5;

  private final long[] slots = new long[SLOT_LONGS << SLOT_BITS];

  /** Sets both sums to their sums for this board's pawns and kings. */
  void count(Board board, TermSums light, TermSums dark) {
    long key = key(board);
    int slot = SLOT_LONGS * (int) (key >>> (64 - SLOT_BITS));
    if (slots[slot] != key) {
      slots[slot] = key;
      recount(board, Piece.LIGHT, light, slot + 1);
      recount(board, Piece.DARK, dark, slot + 3);
    }
    light.restore(slots, slot + 1);
    dark.restore(slots, slot + 3);
  }

  private void recount(Board board, int side, TermSums sums, int slot) {
    sums.clear();
    PawnTerms.countStructure(board, side, sums);
    sums.save(slots, slot);
  }

  private static long key(Board board) {
    long key = stir(64L * board.king(Piece.LIGHT) + board.king(Piece.DARK));
    return stir(stir(key ^ board.pieces(Piece.PAWN, Piece.LIGHT)) ^ board.pieces(Piece.PAWN));
  }

  private static long stir(long bits) {
    return (bits ^ bits >>> 32) * SearchBoard.GOLDEN_RATIO;
  }
}
