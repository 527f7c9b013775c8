package dev.plywood.arena.referee;

import dev.plywood.arena.game.GameState;
import dev.plywood.arena.process.Misconduct;
import java.time.Duration;

/** Follows a game as it is played. */
public interface Spectator {
  /** Follows nothing. */
  Spectator NONE = new Spectator() {};

  /** A player is about to be asked for its move. */
  default void asking(GameState state) {}

  /** A side has made a legal move. */
  default void moved(int side, String move, Duration taken, GameState after) {}

  /** A side has misbehaved, which loses it the game. */
  default void forfeited(int side, Misconduct fault) {}

  /** Chance has moved. */
  default void rolled(String move) {}

  /** A side has done something that is likely to lose it the game. */
  default void warned(int side, String warning) {}
}
