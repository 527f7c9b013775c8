package dev.plywood.arena.web;

import com.google.common.collect.Lists;
import dev.plywood.arena.game.ArenaGame;
import dev.plywood.arena.players.PlayerSpec;
import java.util.List;

/**
 * A game as the page lists it. With {@code hasBoard}, it has a {@link WebBoard}. Its {@code guests}
 * are the players that the user brought.
 */
record Listing(
    String name, List<String> sides, String setup, boolean hasBoard, List<String> guests) {
  Listing(ArenaGame game, List<PlayerSpec> guests) {
    this(
        game.name(),
        game.sides(),
        game.setup(),
        game.capability(WebBoard.class).isPresent(),
        Lists.transform(guests, PlayerSpec::name));
  }
}
