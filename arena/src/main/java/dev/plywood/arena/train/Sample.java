package dev.plywood.arena.train;

import java.util.List;

/**
 * A position to learn from.
 *
 * @param <S> what the evaluation sees in it
 * @param target the share of the points that the mover should expect
 */
record Sample<S>(S features, float target) {
  /**
   * Turns games into samples.
   *
   * @param <S> what the evaluation sees in a position
   */
  interface Source<S> {
    /** The samples of a game. Any random choice among them follows from the seed. */
    List<Sample<S>> samples(ScoredGame game, long seed);
  }
}
