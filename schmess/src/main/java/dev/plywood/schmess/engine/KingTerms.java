package dev.plywood.schmess.engine;

import dev.plywood.schmess.rules.Attacks;
import dev.plywood.schmess.rules.Board;
import dev.plywood.schmess.rules.Piece;

/** Counts one side's attack on the enemy king, once both sides' {@link AttackMap} is complete. */
final class KingTerms {
  // What adds to a king's danger, beside the pressure on its zone. A little of it is normal.
  private static final int PER_WEAK_SQUARE = 5;
  private static final int PER_SAFE_CHECK = 10;
  private static final int PER_RISKY_CHECK = 3;
  private static final int PER_SHIELDING_PIECE = -2;
  private static final int NORMAL_DANGER = 4;
  private static final int MAX_DANGER = 80;

  private KingTerms() {}

  static void count(Board board, int side, AttackMap own, AttackMap enemy, TermSums sums) {
    int king = board.king(side ^ 1);
    int queen = board.pieces(Piece.QUEEN, side) == 0 ? 0 : 1;
    int toMove = board.side() == side ? 1 : 0;
    long ring = enemy.byKing;
    int flights = Long.bitCount(ring & ~own.once & ~board.army(side ^ 1));
    sums.add(Terms.FLIGHTS + flights, 1);
    // A king or a queen alone makes a poor defender.
    long weak = own.once & ~enemy.twice & (~enemy.once | ring | enemy.byQueens);
    sums.add(Terms.WEAK_SQUARES + 6 * queen + Math.min(5, Long.bitCount(weak & ring)), 1);
    long diagonal = enemy.diagonalsToKing & ~board.army(side);
    long straight = enemy.straightsToKing & ~board.army(side);
    sums.add(Terms.OPEN_LINES + queen, Long.bitCount((diagonal | straight) & ~board.occupied()));
    long byKnight = Attacks.knight(king) & ~board.army(side) & own.byKnights;
    long byBishop = diagonal & own.byBishops;
    long byRook = straight & own.byRooks;
    long byQueen = (diagonal | straight) & own.byQueens;
    long safe = ~enemy.once | (weak & own.twice);
    long checks = (byKnight | byBishop | byRook | byQueen) & safe;
    if (checks != 0) {
      int group = Terms.SAFE_CHECKS + 4 * queen;
      sums.add(group, Long.bitCount(byKnight & safe));
      sums.add(group + 1, Long.bitCount(byBishop & safe));
      sums.add(group + 2, Long.bitCount(byRook & safe));
      sums.add(group + 3, Long.bitCount(byQueen & safe));
      int closest = (byQueen & safe & ring) != 0 ? 2 : (checks & ~byQueen) != 0 ? 1 : 0;
      sums.add(Terms.CORNERED + 3 * (3 * toMove + closest) + Math.min(2, flights), 1);
    }
    int risky = Long.bitCount((byKnight | byBishop | byRook) & ~safe);
    sums.add(Terms.RISKY_CHECKS + queen, risky);
    long shield = ring & board.army(side ^ 1) & ~board.straightSliders(side ^ 1);
    int danger =
        own.pressure
            + PER_WEAK_SQUARE * Long.bitCount(weak & ring)
            + PER_SAFE_CHECK * Math.min(3, Long.bitCount(checks))
            + PER_RISKY_CHECK * risky
            + PER_SHIELDING_PIECE * Long.bitCount(shield);
    danger = Math.max(0, Math.min(MAX_DANGER, danger - NORMAL_DANGER));
    sums.add(Terms.DANGER + 2 * queen + toMove, danger * danger / 64);
  }
}
