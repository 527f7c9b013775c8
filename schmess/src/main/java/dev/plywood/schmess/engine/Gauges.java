package dev.plywood.schmess.engine;

import dev.plywood.schmess.rules.Attacks;
import dev.plywood.schmess.rules.Board;

/** Sums up how active one side is, in a few small numbers for the {@link NetworkInputs}. */
final class Gauges {
  static final int COUNT = 8;

  /** Every reading is below this. */
  static final int LEVELS = 16;

  private Gauges() {}

  /** Writes the readings, once both sides' {@link AttackMap} is complete. */
  static void read(Board board, int side, AttackMap own, AttackMap enemy, int[] levels) {
    // How many squares each kind of piece can go to.
    long room = ~board.army(side) & ~enemy.byPawns;
    levels[0] = level(Long.bitCount(own.byKnights & room));
    levels[1] = level(Long.bitCount(own.byBishops & room));
    levels[2] = level(Long.bitCount(own.byRooks & room) * 2 / 3);
    levels[3] = level(Long.bitCount(own.byQueens & room & (~enemy.once | own.twice)) / 2);

    // The attacks on the squares around the enemy king.
    long ring = enemy.byKing;
    levels[4] = level(Long.bitCount(ring & own.once) + Long.bitCount(ring & own.twice));

    // A bit for each kind of piece that could attack that king from a safe square.
    long weak = KingTerms.weakSquares(own, enemy);
    long safe = ~board.army(side) & (~enemy.once | (weak & own.twice));
    long diagonal = enemy.diagonalsToKing & safe;
    long straight = enemy.straightsToKing & safe;
    levels[5] =
        any(Attacks.knight(board.king(side ^ 1)) & safe & own.byKnights)
            | any(diagonal & own.byBishops) << 1
            | any(straight & own.byRooks) << 2
            | any((diagonal | straight) & own.byQueens) << 3;

    // Its flight squares and weak squares, and how open the lines to it are.
    int flights = Long.bitCount(ring & ~own.once & ~board.army(side ^ 1));
    levels[6] = 4 * Math.min(3, flights) + Math.min(3, Long.bitCount(weak & ring));
    long lines = enemy.diagonalsToKing | enemy.straightsToKing;
    levels[7] = level(Long.bitCount(lines & ~board.occupied()) / 2);
  }

  private static int level(int count) {
    return Math.min(count, LEVELS - 1);
  }

  private static int any(long squares) {
    return (int) ((squares | -squares) >>> 63);
  }
}
