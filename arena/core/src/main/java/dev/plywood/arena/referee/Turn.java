package dev.plywood.arena.referee;

import dev.plywood.arena.game.GameState;
import dev.plywood.arena.process.Deadline;
import java.util.List;
import java.util.function.Consumer;

/**
 * A request for a move.
 *
 * @param state the game so far, which is only to be read
 * @param clocks side 0's and side 1's
 * @param warnings takes remarks on conduct that has not lost the game yet
 */
public record Turn(
    GameState state, List<Clock> clocks, Deadline deadline, Consumer<String> warnings) {

  /** The mover's clock. */
  public Clock clock() {
    return clocks.get(state.side());
  }

  /** The move just played, or the empty string before the first. */
  public String lastMove() {
    return state.history().isEmpty()
        ? ""
        : state.history().get(state.history().size() - 1).notation();
  }
}
