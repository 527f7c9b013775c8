package dev.plywood.gobang.engine;

import dev.plywood.gobang.rules.Board;
import dev.plywood.search.Position;

/**
 * Looks for a victory by continuous fours. A four leaves the defender one move, so such a line can
 * be followed far beyond the search's horizon at little cost. A win that it finds is certain.
 */
final class FourSolver {
  /** Crowded boards hold many fours that lead nowhere, in every order; this caps one attempt. */
  private static final int MAX_FOURS = 48;

  /** An open four, any reply, and five. */
  private static final int OPEN_FOUR_PLIES = 3;

  private final int[] stack = new int[(MAX_FOURS + 1) * Board.POINTS];
  private int budget;

  /** The first move of the win last found. */
  private int winningFour;

  /** The first move of a win for {@code attacker}, who faces no five, or {@code NO_MOVE}. */
  int solve(ThreatMap map, int attacker) {
    return pliesToWin(map, attacker) > 0 ? winningFour : Position.NO_MOVE;
  }

  /** How long that win is, or 0 if there is none. */
  int pliesToWin(ThreatMap map, int attacker) {
    budget = MAX_FOURS;
    int end = map.collect(attacker, Threat.FOUR_THREE, stack, 0);
    end = map.collect(attacker, Threat.BUILDING_FOUR, stack, end);
    return firstWin(map, attacker, 0, end);
  }

  private int firstWin(ThreatMap map, int attacker, int start, int end) {
    for (int i = start; i < end && budget > 0; i++) {
      int plies = winBy(map, attacker, stack[i], end);
      if (plies > 0) {
        winningFour = stack[i];
        return plies;
      }
    }
    return 0;
  }

  private int winBy(ThreatMap map, int attacker, int four, int top) {
    budget--;
    int block = map.completion(four, attacker);
    if (map.threat(four, attacker) == Threat.FOUR_THREE
        && map.threat(block, 1 - attacker) < Threat.LONE_FOUR) {
      return 2 + OPEN_FOUR_PLIES;
    }
    map.place(four, attacker);
    map.place(block, 1 - attacker);
    int plies = winAfter(map, attacker, four, top);
    map.remove(block, 1 - attacker);
    map.remove(four, attacker);
    return plies > 0 ? 2 + plies : 0;
  }

  private int winAfter(ThreatMap map, int attacker, int lastFour, int top) {
    int defender = 1 - attacker;
    if (map.has(defender, Threat.FIVE)) {
      // The block made a four of its own. The attack goes on only if answering it is a four too.
      int forced = map.first(defender, Threat.FIVE);
      int threat =
          map.count(defender, Threat.FIVE) > 1 ? Threat.NONE : map.threat(forced, attacker);
      if (threat >= Threat.OPEN_FOUR) {
        return OPEN_FOUR_PLIES;
      }
      return threat >= Threat.LONE_FOUR && budget > 0 ? winBy(map, attacker, forced, top) : 0;
    }
    int plain = map.pliesToPlainWin(attacker);
    if (plain > 0) {
      return plain;
    }
    // Only fours in line with the last one are tried: the others were as good a move ago.
    int end = map.collect(attacker, Threat.FOUR_THREE, stack, top);
    if (map.has(attacker, Threat.BUILDING_FOUR)) {
      for (int offset : ThreatMap.OFFSETS) {
        if (map.threat(lastFour + offset, attacker) == Threat.BUILDING_FOUR) {
          stack[end++] = lastFour + offset;
        }
      }
    }
    return firstWin(map, attacker, top, end);
  }
}
