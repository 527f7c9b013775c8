package dev.plywood.arena.game;

import dev.plywood.arena.process.Deadline;
import dev.plywood.search.Limits;
import dev.plywood.search.Search;
import java.time.Duration;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;

/**
 * A request for a move, in a game that goes on and where the move is not chance's.
 *
 * @param state the game so far, which is only to be read
 * @param clocks one for each side
 * @param deadline when the mover loses on time
 * @param effort caps a search besides its time
 * @param stop says when a search must end at once, still with a legal move
 * @param progress hears what a search thinks so far
 * @param warnings takes remarks on conduct that has not lost the game yet
 */
public record Turn(
    GameState state,
    List<Clock> clocks,
    Deadline deadline,
    Effort effort,
    BooleanSupplier stop,
    Consumer<Reply> progress,
    Consumer<String> warnings) {

  /** The most plies and nodes to search. */
  public record Effort(int depth, long nodes) {
    public static final Effort ANY = new Effort(Search.MAX_DEPTH, Limits.NONE);
  }

  /** A request outside any refereed game, with this long to think. */
  public static Turn of(
      GameState state, Duration time, BooleanSupplier stop, Consumer<Reply> progress) {
    return of(state, TimeControl.casual(time), stop, progress);
  }

  /** The same with any clock. */
  public static Turn of(
      GameState state, TimeControl control, BooleanSupplier stop, Consumer<Reply> progress) {
    Clock clock = new Clock(control);
    return new Turn(
        state, List.of(clock, clock), clock.start(), Effort.ANY, stop, progress, warning -> {});
  }

  /** The same request with a cap on its effort. */
  public Turn with(Effort most) {
    return new Turn(state, clocks, deadline, most, stop, progress, warnings);
  }

  /** The same request, about another copy of the game. */
  public Turn on(GameState copy) {
    return new Turn(copy, clocks, deadline, effort, stop, progress, warnings);
  }

  /** The mover's clock. */
  public Clock clock() {
    return clocks.get(state.seat());
  }

  /** The limits of a search for this move. */
  public Limits limits(Level level) {
    return Limits.builder()
        .depth(Math.min(level.depth(), effort.depth()))
        .nodes(effort.nodes())
        .hardTime(clock().budget())
        .stopWhen(stop)
        .build();
  }

  /** The move just played, or the empty string before the first. */
  public String lastMove() {
    return state.history().isEmpty()
        ? ""
        : state.history().get(state.history().size() - 1).notation();
  }
}
