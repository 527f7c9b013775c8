package dev.plywood.schmess.engine;

import dev.plywood.schmess.rules.Board;
import dev.plywood.schmess.rules.Square;

/** Counts a passed pawn's prospects. Squares and sets are as its owner sees them. */
final class PassedTerms {
  private PassedTerms() {}

  static void count(Board board, int side, int pawn, long defended, long attacked, TermSums sums) {
    int rank = Square.rank(pawn);
    long step = 1L << (pawn + 8);
    long run = Square.FILE_A << (pawn + 8);
    long occupied = PawnTerms.upright(side, board.occupied());
    long hurdles = (attacked & ~defended) | PawnTerms.upright(side, board.army(side ^ 1));
    int toMove = board.side() == side ? 1 : 0;
    sums.add(Terms.PASSED + rank, 1);
    sums.add(Terms.PASSED_BLOCKED + rank, Long.bitCount(step & occupied));
    sums.add(Terms.PASSED_SAFE_STEP + rank, Long.bitCount(step & ~occupied & ~attacked));
    sums.add(Terms.PASSED_CLEAR_RUN + rank, (run & (occupied | attacked)) == 0 ? 1 : 0);
    sums.add(Terms.PASSED_ESCORTED + rank, Long.bitCount(step & defended));
    sums.add(Terms.PASSED_STEPS_NOW + rank, toMove * Long.bitCount(step & ~occupied & ~hurdles));
    sums.add(Terms.PASSED_HURDLES + rank, Long.bitCount(run & hurdles));
    sums.add(Terms.PASSED_DEFENDED + rank, Square.holds(defended, pawn));
    sums.add(Terms.PASSED_ATTACKED + rank, Square.holds(attacked, pawn));
    countBackers(board, side, pawn, occupied, sums);
    int king = Square.seenBy(side, board.king(side));
    int enemyKing = Square.seenBy(side, board.king(side ^ 1));
    sums.add(Terms.PASSED_OWN_KING + rank, Square.distance(king, pawn + 8));
    sums.add(Terms.PASSED_ENEMY_KING + rank, Square.distance(enemyKing, pawn + 8));
    if (board.officers(side ^ 1) == 0 && (run & occupied) == 0) {
      int chase = Square.distance(enemyKing, pawn | 56) - (1 - toMove);
      sums.add(Terms.UNSTOPPABLE, chase > Math.min(5, 7 - rank) ? 1 : 0);
    }
  }

  private static void countBackers(Board board, int side, int pawn, long occupied, TermSums sums) {
    long behind = Long.highestOneBit(occupied & Square.FILE_H >>> (71 - pawn));
    long backer = PawnTerms.upright(side, behind);
    int rank = Square.rank(pawn);
    sums.add(Terms.PASSED_BACKED, rank * Long.bitCount(backer & board.straightSliders(side)));
    sums.add(
        Terms.PASSED_BACKED + 1, rank * Long.bitCount(backer & board.straightSliders(side ^ 1)));
  }
}
