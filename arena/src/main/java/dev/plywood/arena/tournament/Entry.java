package dev.plywood.arena.tournament;

import com.google.common.base.Suppliers;
import dev.plywood.arena.game.ArenaGame;
import dev.plywood.arena.process.Misconduct;
import dev.plywood.arena.referee.Player;
import java.util.Optional;
import java.util.function.Supplier;

/** One entrant. One that cannot play stays in the table, so that nobody is silently left out. */
public final class Entry {
  /**
   * What came of building an entry and asking it for a move.
   *
   * @param obstacle why it cannot play, in which case the players are not to be used
   */
  record Readiness(Supplier<Player> players, Optional<Misconduct> obstacle) {
    static Readiness unable(Misconduct obstacle) {
      return new Readiness(() -> Player.absent(obstacle.getMessage()), Optional.of(obstacle));
    }
  }

  private final String name;
  private final ArenaGame board;
  private final Supplier<Readiness> readiness;

  /** The entry is built only if it has a game to play. */
  Entry(String name, ArenaGame board, Supplier<Readiness> readiness) {
    this.name = name;
    this.board = board;
    this.readiness = Suppliers.memoize(readiness::get);
  }

  /** Its name, which no other entry has. */
  public String name() {
    return name;
  }

  /** The set-up that it asks to play on. */
  public ArenaGame board() {
    return board;
  }

  Optional<Misconduct> obstacle() {
    return readiness.get().obstacle();
  }

  Player newPlayer() {
    return readiness.get().players().get();
  }
}
