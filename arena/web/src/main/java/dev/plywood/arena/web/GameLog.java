package dev.plywood.arena.web;

import dev.plywood.arena.game.Capability;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BooleanSupplier;

/** A table of one game's results, with a row for each game, which the page can replay. */
public interface GameLog extends Capability {
  /**
   * The moves of a row's game.
   *
   * @param note what the viewer should know about them, or the empty string
   * @param differs whether they are known not to be the game that was recorded
   */
  record Rerun(List<String> moves, String note, boolean differs) {}

  /**
   * The games in the text, each with its row and no moves, if it is such a table.
   *
   * @throws IllegalArgumentException if it is one, but cannot be read
   */
  Optional<SavedGames> read(String text);

  /** Works out a row's moves, which may mean playing its game again. */
  Rerun rerun(Map<String, String> row, BooleanSupplier stop);
}
