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
}
