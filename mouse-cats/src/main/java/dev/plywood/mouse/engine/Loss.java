package dev.plywood.mouse.engine;

import dev.plywood.mouse.rules.Scene;

/** The ways in which a mouse comes to be caught. */
public enum Loss {
  /** The cats never stray, and no sequence of steps wins against them: there is a proof. */
  LOST_START,
  /** It had gone so long without cheese that it took a hopeless risk for one. */
  STARVED,
  /** A cat shut it in a dead end. */
  DEAD_END,
  /** It was on the loops, with cats closing in from more than one side. */
  SURROUNDED;

  /** Enough rounds to walk out of all but the very deepest dead ends. */
  private static final int LONGEST_RETURN = 20;

  /**
   * Names the cause of a loss.
   *
   * @param start the scene in which the game began
   * @param last the scene in which the mouse made its last step
   * @param sinceStarving the rounds since it was last {@linkplain Mouse#isStarving starving}
   */
  public static Loss of(Scene start, Scene last, int sinceStarving) {
    if (start.smartness() == 1 && new PuzzleSolver(new MouseMemory(start)).provesLoss()) {
      return LOST_START;
    }
    // A starving mouse often gets its cheese, and is caught on the way back out.
    if (sinceStarving <= LONGEST_RETURN) {
      return STARVED;
    }
    return new DeadEnds(last.maze()).depth(last.mouse()) > 0 ? DEAD_END : SURROUNDED;
  }
}
