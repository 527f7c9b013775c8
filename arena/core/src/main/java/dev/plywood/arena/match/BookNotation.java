package dev.plywood.arena.match;

import dev.plywood.arena.game.Capability;
import dev.plywood.arena.game.GameState;

/** The ways in which a game's opening books write an opening on one line. */
@FunctionalInterface
public interface BookNotation extends Capability {
  /**
   * The game after the opening on a line, which has no comment.
   *
   * @throws IllegalArgumentException saying what is wrong with it
   */
  GameState read(String line);
}
