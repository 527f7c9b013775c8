package dev.plywood.arena.tournament;

import dev.plywood.arena.games.gobang.GobangGame;
import dev.plywood.arena.referee.Player;
import java.util.function.Supplier;

/**
 * One entrant.
 *
 * @param size its preferred gobang board
 * @param players makes a player for each game, building the entry first if need be
 */
record Entry(String name, int size, Supplier<Player> players) {
  /** An entry that cannot play. It stays in the table, so that nobody is silently left out. */
  static Entry broken(String name, String reason) {
    return new Entry(name, GobangGame.USUAL.size(), () -> Player.absent(reason));
  }
}
