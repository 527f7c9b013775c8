package dev.plywood.search;

import java.util.Optional;
import java.util.function.IntConsumer;
import java.util.function.UnaryOperator;

/**
 * A whole game: where it starts, and how good a position is. That is enough for every search, for
 * {@link Contract}, and for the arena's commands. The other methods add polish or speed.
 *
 * <p>A game holds no state of play. The arena makes one for each thread, with a constructor that
 * takes no arguments.
 *
 * @param <P> the game's position
 */
public interface Game<P extends Position> extends Utility<P> {
  /** A new position at the start of the game, which the caller is free to change. */
  P start();

  /** What people call the game. By default that is the name of its class. */
  default String name() {
    return getClass().isAnonymousClass() ? "Game" : getClass().getSimpleName();
  }

  /** What people call side 0 or side 1. */
  default String sideName(int side) {
    return side == 0 ? "first" : "second";
  }

  /**
   * The position as lines of text, for a fixed-width font. By default that is its {@code
   * toString()}, or the empty string if its class has not defined one.
   */
  default String picture(P position) {
    String text = position.toString();
    return text.startsWith(position.getClass().getName() + "@") ? "" : text;
  }

  /**
   * What a {@link LearnedGame} sees in a position: any numbers that stand for facts about it, such
   * as the mover's piece on a square. It is not told whose turn it is. If none are given, it reads
   * the state's fields, which is slower.
   */
  default void features(P position, IntConsumer features) {}

  /** A new policy for one thread of a {@link TournamentSearch}. The default keeps it exact. */
  default Policy<P> policy() {
    return new Policy<>() {};
  }

  /** How to copy a position, so that a search can run on several threads. By default it cannot. */
  default Optional<UnaryOperator<P>> copier() {
    return Optional.empty();
  }
}
