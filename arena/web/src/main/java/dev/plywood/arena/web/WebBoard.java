package dev.plywood.arena.web;

import dev.plywood.arena.game.Capability;
import dev.plywood.arena.game.GameState;

/**
 * A game's own board on the page, in place of its text picture. The resources {@code page/board.js}
 * and {@code page/board.css}, in the package of the class that implements this, draw it.
 */
public interface WebBoard extends Capability {
  /** What stands on the board. The script gets it as JSON, in {@code view.picture}. */
  Record picture(GameState state);

  /** A legal move as the game's players usually write it. */
  default String write(GameState state, int move) {
    return state.position().notation(move);
  }

  /**
   * The move that a person typed, or an {@link IllegalArgumentException} that says why there is
   * none.
   */
  default int read(GameState state, String text) {
    return state.position().parseMove(text);
  }
}
