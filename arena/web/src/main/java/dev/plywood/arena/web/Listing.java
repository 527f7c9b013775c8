package dev.plywood.arena.web;

import dev.plywood.arena.game.ArenaGame;
import java.util.List;

/** A game as the page lists it. With {@code hasBoard}, it has a {@link WebBoard}. */
record Listing(String name, List<String> sides, String setup, boolean hasBoard) {
  Listing(ArenaGame game) {
    this(game.name(), game.sides(), game.setup(), game.capability(WebBoard.class).isPresent());
  }
}
