package dev.plywood.arena.results;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;

import dev.plywood.arena.game.Verdict;
import java.util.List;

/**
 * A finished game. Its components are the fields of a line in a results file.
 *
 * @param id tells it from the other games of its run
 * @param size the length of the board's side
 * @param sides the side that moved first, then the other
 * @param moves as the game's rules write them, the opening included
 * @param opening how many of the moves were given rather than chosen
 */
public record GameRecord(
    String id,
    Game game,
    int size,
    List<Side> sides,
    Verdict verdict,
    int opening,
    List<String> moves) {

  /**
   * One player's part in a game.
   *
   * @param turns how many moves it was asked for
   * @param millis the time that they took in all
   * @param longestMillis the time that the slowest took
   * @param points the boxes that it won, in dots-and-boxes
   */
  public record Side(String name, int turns, long millis, long longestMillis, int points) {
    /** Refuses the gaps that a damaged file may have. */
    public Side {
      requireNonNull(name);
    }
  }

  /** Refuses the gaps that a damaged file may have. */
  public GameRecord {
    requireNonNull(id);
    requireNonNull(game);
    requireNonNull(verdict);
    checkArgument(sides.size() == 2, "a game has two sides");
    sides = List.copyOf(sides);
    moves = List.copyOf(moves);
  }

  /** A game from a file that tells nothing of its clocks. */
  static GameRecord untimed(
      String id, Game game, int size, List<String> names, Verdict verdict, List<String> moves) {
    List<Side> sides = names.stream().map(name -> new Side(name, 0, 0, 0, 0)).toList();
    return new GameRecord(id, game, size, sides, verdict, 0, moves);
  }

  /** Who played side 0 or 1. */
  public String name(int side) {
    return sides.get(side).name();
  }

  /** The side that this player had. */
  public int sideOf(String player) {
    return name(0).equals(player) ? 0 : 1;
  }
}
