package dev.plywood.arena.referee;

import dev.plywood.arena.game.Player;
import dev.plywood.arena.game.TimeControl;

/** A player, with the name that it is recorded under and the clock that it gets. */
public record Seat(String name, Player player, TimeControl control) {
  /** A seat for a player that sets its own effort, in a game whose record needs no names. */
  public static Seat untimed(Player player) {
    return new Seat("", player, TimeControl.UNLIMITED);
  }
}
