package dev.plywood.arena.tournament;

import dev.plywood.arena.game.ArenaGame;
import dev.plywood.arena.game.GameState;
import dev.plywood.arena.referee.Player;
import dev.plywood.arena.referee.Referee;
import dev.plywood.arena.referee.Seat;
import dev.plywood.arena.referee.TimeControl;
import dev.plywood.arena.results.GameRecord;

/** Game {@code number} of a match, in which {@code first} has the side that starts. */
record Fixture(int number, ArenaGame setup, Entry first, Entry second) {
  /** No file's name holds a slash, so no two games share an id. */
  String id() {
    return first.name() + "/" + second.name() + "/" + setup.size() + "/" + number;
  }

  GameRecord play(TimeControl control) {
    try (Player one = first.players().get();
        Player other = second.players().get()) {
      return Referee.play(
          id(),
          new GameState(setup),
          new Seat(first.name(), one, control),
          new Seat(second.name(), other, control));
    }
  }
}
