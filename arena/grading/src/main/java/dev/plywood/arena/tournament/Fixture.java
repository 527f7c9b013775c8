package dev.plywood.arena.tournament;

import dev.plywood.arena.game.ArenaGame;
import dev.plywood.arena.game.GameState;
import dev.plywood.arena.game.Outcome;
import dev.plywood.arena.game.Player;
import dev.plywood.arena.game.TimeControl;
import dev.plywood.arena.game.Verdict;
import dev.plywood.arena.process.Misconduct;
import dev.plywood.arena.referee.Referee;
import dev.plywood.arena.referee.Seat;
import dev.plywood.arena.results.GameRecord;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/** Game {@code number} of a match, in which {@code first} has the side that starts. */
public record Fixture(
    int number, ArenaGame board, Entry first, Entry second, Supplier<GameState> start) {
  /** A game from the board's own start. */
  public Fixture(int number, ArenaGame board, Entry first, Entry second) {
    this(number, board, first, second, () -> new GameState(board));
  }

  /** No file's name holds a slash, so no two games share an id. */
  String id() {
    return first.name() + "/" + second.name() + "/" + board.size() + "/" + number;
  }

  GameRecord play(TimeControl control) {
    Optional<Verdict> unplayed = forfeit();
    if (unplayed.isPresent()) {
      List<String> names = List.of(first.name(), second.name());
      return GameRecord.untimed(id(), board, names, unplayed.get(), List.of());
    }
    try (Player one = first.newPlayer();
        Player other = second.newPlayer()) {
      Seat starter = new Seat(first.name(), one, control);
      return Referee.play(
          id(),
          start.get(),
          List.of(starter, new Seat(second.name(), other, control)),
          (number + 1) / 2);
    }
  }

  /** An entry that cannot play forfeits. If neither can, both do, and nobody wins. */
  private Optional<Verdict> forfeit() {
    Optional<Misconduct> one = first.obstacle();
    Optional<Misconduct> other = second.obstacle();
    if (one.isPresent() && other.isPresent()) {
      String reason =
          "%s %s; %s %s"
              .formatted(
                  first.name(), one.get().getMessage(), second.name(), other.get().getMessage());
      return Optional.of(new Verdict(Outcome.TIE, one.get().kind(), reason));
    }
    return one.map(fault -> Referee.forfeit(board, 0, fault))
        .or(() -> other.map(fault -> Referee.forfeit(board, 1, fault)));
  }
}
