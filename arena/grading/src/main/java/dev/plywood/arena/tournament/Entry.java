package dev.plywood.arena.tournament;

import com.google.common.base.Suppliers;
import dev.plywood.arena.game.ArenaGame;
import dev.plywood.arena.game.Player;
import dev.plywood.arena.process.Misconduct;
import java.util.Optional;
import java.util.function.Supplier;

/** One entrant. One that cannot play stays in the table, so that nobody is silently left out. */
public final class Entry {
  /** What came of building an entry and asking it for a move. */
  sealed interface Readiness {}

  record Ready(Supplier<Player> players) implements Readiness {}

  record Unable(Misconduct obstacle) implements Readiness {}

  private final String name;
  private final String fingerprint;
  private final ArenaGame board;
  private final Supplier<Readiness> readiness;

  /** The entry is built only if it has a game to play. */
  Entry(String name, String fingerprint, ArenaGame board, Supplier<Readiness> readiness) {
    this.name = name;
    this.fingerprint = fingerprint;
    this.board = board;
    this.readiness = Suppliers.memoize(readiness::get);
  }

  /** Its name, which no other entry has. */
  public String name() {
    return name;
  }

  /** Changes when something new is handed in. */
  String fingerprint() {
    return fingerprint;
  }

  /** The set-up that it asks to play on. */
  public ArenaGame board() {
    return board;
  }

  Optional<Misconduct> obstacle() {
    return readiness.get() instanceof Unable unable
        ? Optional.of(unable.obstacle())
        : Optional.empty();
  }

  /** Only for an entry that has no obstacle. */
  Player newPlayer() {
    return ((Ready) readiness.get()).players().get();
  }
}
