package dev.plywood.search.solver;

import dev.plywood.search.Score;

/**
 * What a solver has proved about a position's value so far, and what it should ask next. Every
 * question is "is the value at least this goal?", and every answer raises the lower bound or lowers
 * the upper one, until they meet.
 */
final class ValueBounds {
  /** Stands for the absence of a question worth asking. */
  static final int NO_GOAL = Score.UNKNOWN;

  /** Each search for a win looks this many plies further than the last. */
  private static final int DISTANCE_STEP = 4;

  /** This near the end of the game, a search for a win saves too little to be worth its cost. */
  private static final int ENDGAME_PLIES = 12;

  private int lower = Score.lossAt(0);
  private int upper = Score.winAt(0);
  private int guess;

  ValueBounds(int firstGuess) {
    guess = Score.isDecisive(firstGuess) ? 0 : firstGuess;
  }

  int lower() {
    return lower;
  }

  boolean isExact() {
    return lower >= upper;
  }

  /** Takes in the bound that a search for this goal returned. */
  void narrow(int goal, int bound) {
    if (bound >= goal) {
      lower = bound;
    } else {
      upper = bound;
    }
    guess = Score.isDecisive(bound) ? guess : bound;
  }

  /** MTD(f): asks about the latest bound, which is usually near the value, or the first guess. */
  int goalNearGuess() {
    return Math.min(Math.max(guess, lower + 1), upper);
  }

  /**
   * Asks whether one side wins within some number of plies. Mate-distance pruning cuts every line
   * off there, so a near win costs only a shallow search. The distances grow, and the two sides
   * take turns.
   *
   * @param length how many plies the game can last
   * @return the goal, or {@link #NO_GOAL} if no win is left to look for
   */
  int goalByDistance(int length) {
    if (Score.isWin(lower) || Score.isLoss(upper)) {
      // The winner is known, and the only question left is whether it can win sooner.
      return goalNearGuess();
    }
    // An upper bound that is a win says how soon the mover can win at best. Likewise for a loss.
    int soonestWin = Score.isWin(upper) ? Score.plyOf(upper) : length;
    int soonestLoss = Score.isLoss(lower) ? Score.plyOf(lower) : length;
    if (Math.min(soonestWin, soonestLoss) >= length - ENDGAME_PLIES) {
      return NO_GOAL;
    }
    return soonestWin <= soonestLoss
        ? Score.winAt(soonestWin + DISTANCE_STEP)
        : Score.lossAt(soonestLoss + DISTANCE_STEP) + 1;
  }
}
