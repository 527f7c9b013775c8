package dev.plywood.arena.game;

import dev.plywood.arena.process.Misconduct;

/**
 * Whoever is asked for moves: a search, another program or a person. It plays one game at a time,
 * on one thread, and may remember from move to move. Close it when its last game is over.
 */
@FunctionalInterface
public interface Player extends AutoCloseable {
  /** Gets ready for a game, off the clock. A program starts here. */
  default void begin(GameState start, int side, TimeControl control) throws Misconduct {}

  /** Returns when it can be asked for a move. Its clock has not started yet. */
  default void awaitReady() {}

  /** Chooses for the side to move. The referee has yet to check the reply. */
  Reply move(Turn turn) throws Misconduct;

  /** Ends a game that was played out. */
  default void finish(GameState end) throws Misconduct {}

  /** Ends whatever is running. Another game would start it afresh. */
  @Override
  default void close() {}
}
