package dev.plywood.search;

import java.time.Duration;

/**
 * A player of your own, which every arena command takes as {@code FILE.java}. Its constructor takes
 * nothing, the game, or the game and a depth. One instance plays one game.
 *
 * @param <S> a {@link StateGame}'s state, or any other {@link Game}'s position
 * @param <M> a {@link StateGame}'s move, or {@link Integer}
 */
@FunctionalInterface
public interface Agent<S, M> {
  /** Chooses a legal move for the side to move, in about this much time at most. */
  M move(S state, Duration time);
}
