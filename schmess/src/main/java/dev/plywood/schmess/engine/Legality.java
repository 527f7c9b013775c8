package dev.plywood.schmess.engine;

import dev.plywood.schmess.rules.Attacks;
import dev.plywood.schmess.rules.Board;
import dev.plywood.schmess.rules.Move;
import dev.plywood.schmess.rules.Piece;
import dev.plywood.schmess.rules.Square;

/**
 * Tells which moves leave the mover's king open to capture. They are legal, but they lose on the
 * spot, and knowing it saves the search two plies on each.
 */
final class Legality {
  private long inspected;
  private int king;
  private long pinned;
  private long evasions;

  /** The pins and attacks of a position are worked out once, for all its moves. */
  private void inspect(Board board) {
    inspected = board.key();
    int side = board.side();
    king = board.king(side);
    pinned = pinned(board, side);
    long attackers = board.attackers(king, side ^ 1, board.occupied());
    if (attackers == 0) {
      evasions = -1L;
    } else if (Long.bitCount(attackers) == 1) {
      evasions = attackers | Attacks.between(king, Square.first(attackers));
    } else {
      evasions = 0;
    }
  }

  /** Every safe move ends on one of these squares. */
  long targets(Board board) {
    if (inspected != board.key()) {
      inspect(board);
    }
    return evasions | Attacks.king(king);
  }

  boolean isSafe(Board board, int move) {
    if (inspected != board.key()) {
      inspect(board);
    }
    int from = Move.from(move);
    int to = Move.to(move);
    if (from == king) {
      return board.attackers(to, board.side() ^ 1, board.occupied() ^ 1L << king) == 0;
    }
    return (evasions >>> to & 1) != 0
        && ((pinned >>> from & 1) == 0 || (Attacks.line(king, from) >>> to & 1) != 0);
  }

  /** This side's pieces that stand alone between its king and an enemy slider. */
  private static long pinned(Board board, int side) {
    int king = board.king(side);
    long sliders =
        (Attacks.diagonals(king) & board.diagonalSliders(side ^ 1))
            | (Attacks.straights(king) & board.straightSliders(side ^ 1));
    long pinned = 0;
    for (; sliders != 0; sliders &= sliders - 1) {
      long blockers = Attacks.between(king, Square.first(sliders)) & board.occupied();
      pinned |= (blockers & (blockers - 1)) == 0 ? blockers : 0;
    }
    return pinned & board.army(side);
  }

  /** Whether the piece that moves then attacks the enemy king, or uncovers one that does. */
  static boolean attacksKing(Board board, int move) {
    int side = board.side();
    int king = board.king(side ^ 1);
    int to = Move.to(move);
    int kind = Piece.kind(Move.arriving(move));
    long left = 1L << Move.from(move);
    long occupied = (board.occupied() ^ left) | 1L << to;
    long attacks = kind == Piece.PAWN ? Attacks.pawn(side, to) : Attacks.of(kind, to, occupied);
    return (attacks >>> king & 1) != 0
        || (((Attacks.diagonals(king) | Attacks.straights(king)) & left) != 0
            && board.attackers(king, side, occupied) != 0);
  }
}
