package dev.plywood.arena.referee;

import static com.google.common.base.Preconditions.checkArgument;

import dev.plywood.arena.common.Termination;
import dev.plywood.arena.game.ArenaGame;
import dev.plywood.arena.game.Clock;
import dev.plywood.arena.game.GameState;
import dev.plywood.arena.game.Outcome;
import dev.plywood.arena.game.Player;
import dev.plywood.arena.game.Reply;
import dev.plywood.arena.game.Turn;
import dev.plywood.arena.game.Verdict;
import dev.plywood.arena.process.Deadline;
import dev.plywood.arena.process.Excerpt;
import dev.plywood.arena.process.Misconduct;
import dev.plywood.arena.results.GameRecord;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.random.RandomGenerator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * The game loop, which plays one game for every tool. Whatever a player does, the game ends with a
 * verdict that says why. Only {@link Misconduct} counts against a player: any other fault is thrown
 * on, and leaves no record.
 */
public final class Referee {
  private final GameState state;
  private final List<Seat> seats;
  private final List<Clock> clocks;
  private final List<String> moves;
  private Spectator spectator = Spectator.NONE;
  private Function<GameState, Optional<Verdict>> adjudicator;
  private RandomGenerator dice = new SplittableRandom(1);

  /**
   * A game that goes on from {@code start}, which is left as it was. The caller closes the players,
   * or gives them another game.
   *
   * @param seats one for each side, side 0 first
   */
  public Referee(GameState start, List<Seat> seats) {
    this.seats = seats;
    state = start.upTo(start.history().size());
    clocks = seats.stream().map(seat -> new Clock(seat.control())).toList();
    moves = new ArrayList<>(start.moves());
    adjudicator = state.game()::adjudication;
  }

  /** Plays a whole game that nobody watches, in which {@code ours} has this side. */
  public static GameRecord play(String id, ArenaGame game, int side, Seat ours, Seat theirs) {
    List<Seat> seats = side == 0 ? List.of(ours, theirs) : List.of(theirs, ours);
    return new Referee(new GameState(game), seats).play(id);
  }

  /** Plays a game between two seats. In a solitaire each plays alone, on the same dice. */
  public static GameRecord play(String id, GameState start, List<Seat> seats, long dice) {
    if (start.game().sides().size() == 2) {
      return new Referee(start, seats).withDice(dice).play(id);
    }
    return seats.stream()
        .map(seat -> new Referee(start, List.of(seat)).withDice(dice).play(id))
        .reduce(GameRecord::comparedWith)
        .orElseThrow();
  }

  /** Plays the game, and records it under this id. */
  public GameRecord play(String id) {
    int opening = moves.size();
    Verdict verdict = begin().orElseGet(this::playOut);
    if (verdict.isForfeit()) {
      // Either may be in the middle of an answer, so neither process can serve another game.
      seats.forEach(seat -> seat.player().close());
    } else {
      verdict = finish().orElse(verdict);
    }
    List<GameRecord.Side> sides = IntStream.range(0, seats.size()).mapToObj(this::summary).toList();
    return GameRecord.of(id, state.game(), sides, verdict, opening, moves);
  }

  /** Sets who follows the game. */
  public Referee watchedBy(Spectator watcher) {
    spectator = watcher;
    return this;
  }

  /** Replaces the game's own {@linkplain ArenaGame#adjudication rule} for ending it early. */
  public Referee adjudicatedBy(Function<GameState, Optional<Verdict>> rule) {
    adjudicator = rule;
    return this;
  }

  /** Fixes the moves that are chance's. */
  public Referee withDice(long seed) {
    dice = new SplittableRandom(seed);
    return this;
  }

  /** The game as far as it has been played. */
  public GameState state() {
    return state;
  }

  private GameRecord.Side summary(int side) {
    Clock clock = clocks.get(side);
    return new GameRecord.Side(
        seats.get(side).name(),
        clock.turns(),
        clock.used().toMillis(),
        clock.longest().toMillis(),
        state.game().points(state, side));
  }

  private Optional<Verdict> begin() {
    for (int side = 0; side < seats.size(); side++) {
      try {
        seats.get(side).player().begin(state, side, seats.get(side).control());
      } catch (Misconduct fault) {
        return Optional.of(forfeit(side, fault));
      }
    }
    return Optional.empty();
  }

  private Verdict playOut() {
    while (true) {
      Optional<Verdict> verdict = state.verdict().or(() -> adjudicator.apply(state));
      if (verdict.isPresent()) {
        return verdict.get();
      }
      int side = state.seat();
      try {
        moves.add(state.isChance() ? roll() : takeTurn(side));
      } catch (Misconduct fault) {
        return forfeit(side, fault);
      }
    }
  }

  private String roll() {
    String move = state.playChance(dice);
    spectator.rolled(move);
    return move;
  }

  private String takeTurn(int side) throws Misconduct {
    spectator.asking(state);
    seats.get(side).player().awaitReady();
    Clock clock = clocks.get(side);
    Deadline deadline = clock.start();
    Reply reply;
    try {
      reply = ask(side, deadline);
    } catch (Misconduct fault) {
      clock.stop(deadline);
      throw fault.kind() == Termination.TIMEOUT ? outOfTime(clock, fault) : fault;
    }
    Duration taken = clock.stop(deadline);
    String move = apply(String.join(" ", reply.moves()));
    spectator.moved(side, move, taken, state);
    return move;
  }

  /** A program notices the deadline while it is waited for. A search has to be stopped. */
  private Reply ask(int side, Deadline deadline) throws Misconduct {
    AtomicBoolean stopped = new AtomicBoolean();
    BooleanSupplier stop =
        () -> {
          stopped.set(deadline.hasPassed());
          return stopped.get();
        };
    Turn turn =
        new Turn(
            state,
            clocks,
            deadline,
            Turn.Effort.ANY,
            stop,
            soFar -> {},
            warning -> spectator.warned(side, warning));
    Reply reply = seats.get(side).player().move(turn);
    if (stopped.get()) {
      throw new Misconduct(Termination.TIMEOUT, "was still searching after " + deadline);
    }
    return reply;
  }

  /** Plays a player's answer, and returns it in the usual notation. */
  private String apply(String answer) throws Misconduct {
    int before = state.history().size();
    try {
      checkArgument(!answer.isBlank(), "that is no move");
      state.playAll(answer);
      return state.history().subList(before, state.history().size()).stream()
          .map(GameState.Ply::notation)
          .collect(Collectors.joining(" "));
    } catch (IllegalArgumentException e) {
      String why = Excerpt.printable(String.valueOf(e.getMessage()));
      throw new Misconduct(Termination.ILLEGAL, "played " + Excerpt.of(answer) + ", but " + why);
    }
  }

  private static Misconduct outOfTime(Clock clock, Misconduct late) {
    return clock
        .exhausted()
        .map(limit -> "used up its " + Deadline.seconds(limit) + " for the game and ")
        .map(spent -> new Misconduct(Termination.TIMEOUT, spent + late.getMessage()))
        .orElse(late);
  }

  /** A player can still lose by what it leaves behind, unless its opponent is no better. */
  private Optional<Verdict> finish() {
    List<Verdict> forfeits = new ArrayList<>();
    for (int side = 0; side < seats.size(); side++) {
      Player player = seats.get(side).player();
      try {
        player.finish(state);
      } catch (Misconduct fault) {
        player.close();
        forfeits.add(forfeit(side, fault));
      }
    }
    return forfeits.size() == 1 ? Optional.of(forfeits.get(0)) : Optional.empty();
  }

  private Verdict forfeit(int side, Misconduct fault) {
    spectator.forfeited(side, fault);
    return forfeit(state.game(), side, fault);
  }

  /** The verdict on a game in which this side misbehaved. */
  public static Verdict forfeit(ArenaGame game, int side, Misconduct fault) {
    String reason = game.sides().get(side % game.sides().size()) + " " + fault.getMessage();
    return new Verdict(Outcome.winFor(side ^ 1), fault.kind(), reason);
  }
}
