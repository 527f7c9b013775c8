package dev.plywood.arena.game;

import dev.plywood.search.Game;

/** A way to judge a game's positions, with the engine that plays by it. */
public interface Evaluation {
  /**
   * The rest of the game as a search sees it, for use on one thread. Each {@link Game#start} is a
   * new copy of the state's position, with the same numbers for its moves.
   */
  Game<?> analysis(GameState state);

  /**
   * The engine, new for one game. It also answers for a state that does not follow from the last.
   *
   * @param seed decides among moves that are about equally good
   * @param megabytes the size of its transposition table
   */
  Player engine(Level level, long seed, int megabytes);
}
