package dev.plywood.arena.referee;

import dev.plywood.arena.game.Outcome;
import dev.plywood.arena.game.Verdict;
import dev.plywood.arena.process.Deadline;
import dev.plywood.arena.process.Excerpt;
import dev.plywood.arena.process.Misconduct;
import dev.plywood.arena.process.Misconduct.Kind;
import dev.plywood.arena.results.GameRecord;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Plays one game. Whatever a player does, the game ends with a verdict that says why. */
public final class Referee {
  private final Setup setup;
  private final List<Seat> seats;
  private final List<Clock> clocks;
  private final Spectator spectator;
  private final Rules rules;
  private final List<String> moves = new ArrayList<>();

  private Referee(Setup setup, List<Seat> seats, Spectator spectator) {
    this.setup = setup;
    this.seats = seats;
    this.spectator = spectator;
    clocks = seats.stream().map(seat -> new Clock(seat.control())).toList();
    rules = setup.newRules();
    setup.opening().forEach(move -> moves.add(rules.play(move)));
  }

  /**
   * Plays a game in which {@code first} has the side that starts: dark, in gobang. The caller
   * closes the players, or gives them another game.
   */
  public static GameRecord play(String id, Setup setup, Seat first, Seat second) {
    return play(id, setup, first, second, Spectator.NONE);
  }

  /** The same, with someone watching. */
  public static GameRecord play(
      String id, Setup setup, Seat first, Seat second, Spectator spectator) {
    return new Referee(setup, List.of(first, second), spectator).record(id);
  }

  private GameRecord record(String id) {
    Verdict verdict = begin().orElseGet(this::playOut);
    if (verdict.isForfeit()) {
      // Either may be in the middle of an answer, so neither process can serve another game.
      seats.forEach(seat -> seat.player().close());
    } else {
      verdict = finish().orElse(verdict);
    }
    List<GameRecord.Side> sides =
        IntStream.of(0, 1)
            .mapToObj(side -> clocks.get(side).summary(seats.get(side).name(), rules.points(side)))
            .toList();
    return new GameRecord(
        id, setup.game(), setup.size(), sides, verdict, setup.opening().size(), moves);
  }

  private Optional<Verdict> begin() {
    for (int side = 0; side < 2; side++) {
      try {
        seats.get(side).player().begin(setup, side, seats.get(side).control());
      } catch (Misconduct fault) {
        return Optional.of(forfeit(side, fault));
      }
    }
    return Optional.empty();
  }

  private Verdict playOut() {
    Optional<Verdict> verdict = rules.verdict();
    while (verdict.isEmpty()) {
      int side = rules.side();
      try {
        takeTurn(side);
        verdict = rules.verdict();
      } catch (Misconduct fault) {
        verdict = Optional.of(forfeit(side, fault));
      }
    }
    return verdict.get();
  }

  private void takeTurn(int side) throws Misconduct {
    Clock clock = clocks.get(side);
    Deadline deadline = clock.start();
    Turn turn =
        new Turn(setup, moves, side, clocks, deadline, warning -> spectator.warned(side, warning));
    String move;
    try {
      move = seats.get(side).player().move(turn);
    } catch (Misconduct fault) {
      clock.stop(deadline);
      throw fault.kind() == Kind.TIMEOUT ? outOfTime(clock, fault) : fault;
    }
    Duration taken = clock.stop(deadline);
    try {
      moves.add(rules.play(move));
    } catch (IllegalArgumentException e) {
      String why = Excerpt.printable(String.valueOf(e.getMessage()));
      throw new Misconduct(Kind.ILLEGAL, "played " + Excerpt.of(move) + ", but " + why);
    }
    spectator.moved(side, turn.lastMove(), taken);
  }

  private static Misconduct outOfTime(Clock clock, Misconduct late) {
    return clock
        .exhausted()
        .map(limit -> "used up its " + Deadline.seconds(limit) + " for the game and ")
        .map(spent -> new Misconduct(Kind.TIMEOUT, spent + late.getMessage()))
        .orElse(late);
  }

  /** A player can still lose by what it leaves behind, unless its opponent is no better. */
  private Optional<Verdict> finish() {
    List<Verdict> forfeits = new ArrayList<>();
    for (int side = 0; side < 2; side++) {
      Player player = seats.get(side).player();
      try {
        player.finish(moves);
      } catch (Misconduct fault) {
        player.close();
        forfeits.add(forfeit(side, fault));
      }
    }
    return forfeits.size() == 1 ? Optional.of(forfeits.get(0)) : Optional.empty();
  }

  private Verdict forfeit(int side, Misconduct fault) {
    String reason = setup.game().sideName(side) + " " + fault.getMessage();
    return new Verdict(Outcome.winFor(side ^ 1), fault.kind().label(), reason);
  }
}
