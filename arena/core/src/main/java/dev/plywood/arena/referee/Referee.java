package dev.plywood.arena.referee;

import static com.google.common.base.Preconditions.checkArgument;

import dev.plywood.arena.game.ArenaGame;
import dev.plywood.arena.game.GameState;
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
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;

/**
 * Plays one game. Whatever a player does, the game ends with a verdict that says why. Only {@link
 * Misconduct} counts against a player: any other fault is thrown on, and leaves no record.
 */
public final class Referee {
  private final GameState state;
  private final List<Seat> seats;
  private final List<Clock> clocks;
  private final Spectator spectator;
  private final List<String> moves;

  private Referee(GameState start, List<Seat> seats, Spectator spectator) {
    this.seats = seats;
    this.spectator = spectator;
    state = start.upTo(start.history().size());
    clocks = seats.stream().map(seat -> new Clock(seat.control())).toList();
    moves = new ArrayList<>(start.moves());
  }

  /** Plays a whole game that nobody watches, in which {@code ours} has this side. */
  public static GameRecord play(String id, ArenaGame game, int side, Seat ours, Seat theirs) {
    List<Seat> seats = side == 0 ? List.of(ours, theirs) : List.of(theirs, ours);
    return new Referee(new GameState(game), seats, Spectator.NONE).record(id, 1);
  }

  /**
   * Plays on from {@code start}, which is left as it was, with {@code first} as side 0. The caller
   * closes the players, or gives them another game.
   *
   * @param seed decides any moves that are chance's
   */
  public static GameRecord play(
      String id, GameState start, Seat first, Seat second, Spectator spectator, long seed) {
    return new Referee(start, List.of(first, second), spectator).record(id, seed);
  }

  private GameRecord record(String id, long seed) {
    int opening = moves.size();
    Verdict verdict = begin().orElseGet(() -> playOut(new SplittableRandom(seed)));
    if (verdict.isForfeit()) {
      // Either may be in the middle of an answer, so neither process can serve another game.
      seats.forEach(seat -> seat.player().close());
    } else {
      verdict = finish().orElse(verdict);
    }
    List<GameRecord.Side> sides =
        IntStream.of(0, 1)
            .mapToObj(side -> clocks.get(side).summary(seats.get(side).name(), state.points(side)))
            .toList();
    return GameRecord.of(id, state.game(), sides, verdict, opening, moves);
  }

  private Optional<Verdict> begin() {
    for (int side = 0; side < 2; side++) {
      try {
        seats.get(side).player().begin(state, side, seats.get(side).control());
      } catch (Misconduct fault) {
        return Optional.of(forfeit(state.game(), side, fault));
      }
    }
    return Optional.empty();
  }

  private Verdict playOut(RandomGenerator chance) {
    while (true) {
      Optional<Verdict> verdict = state.refereesVerdict();
      if (verdict.isPresent()) {
        return verdict.get();
      }
      int side = state.side();
      try {
        moves.add(state.isChance() ? state.playChance(chance) : takeTurn(side));
      } catch (Misconduct fault) {
        return forfeit(state.game(), side, fault);
      }
    }
  }

  private String takeTurn(int side) throws Misconduct {
    Clock clock = clocks.get(side);
    Deadline deadline = clock.start();
    Turn turn = new Turn(state, clocks, deadline, warning -> spectator.warned(side, warning));
    String answer;
    try {
      answer = seats.get(side).player().move(turn);
    } catch (Misconduct fault) {
      clock.stop(deadline);
      throw fault.kind() == Kind.TIMEOUT ? outOfTime(clock, fault) : fault;
    }
    Duration taken = clock.stop(deadline);
    String move = apply(answer);
    spectator.moved(side, move, taken, state);
    return move;
  }

  /** Plays a player's answer, and returns it in the usual notation. */
  private String apply(String answer) throws Misconduct {
    int before = state.history().size();
    try {
      checkArgument(!answer.isBlank(), "that is no move");
      state.playAll(answer);
      return String.join(" ", state.moves().subList(before, state.history().size()));
    } catch (IllegalArgumentException e) {
      String why = Excerpt.printable(String.valueOf(e.getMessage()));
      throw new Misconduct(Kind.ILLEGAL, "played " + Excerpt.of(answer) + ", but " + why);
    }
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
        player.finish(state);
      } catch (Misconduct fault) {
        player.close();
        forfeits.add(forfeit(state.game(), side, fault));
      }
    }
    return forfeits.size() == 1 ? Optional.of(forfeits.get(0)) : Optional.empty();
  }

  /** The verdict on a game in which this side misbehaved. */
  public static Verdict forfeit(ArenaGame game, int side, Misconduct fault) {
    String reason = game.sides().get(side) + " " + fault.getMessage();
    return new Verdict(Outcome.winFor(side ^ 1), fault.kind().label(), reason);
  }
}
