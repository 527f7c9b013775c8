package dev.plywood.arena.web;

import dev.plywood.arena.results.Game;
import dev.plywood.arena.results.GameFiles;
import dev.plywood.arena.results.GameRecord;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What a file holds, as the page replays it.
 *
 * @param faults a line for each game that was left out, and for a file that is cut off
 */
public record SavedGames(List<Entry> games, List<String> faults) {
  /**
   * One game.
   *
   * @param result as the file gives it
   * @param row for a game from a {@link GameLog}, what its moves are worked out from
   */
  public record Entry(
      String game,
      String setup,
      String title,
      String result,
      List<String> moves,
      @Nullable Map<String, String> row) {}

  /** The games in any file that the arena reads. */
  static SavedGames read(String text, ServedGames served) {
    return served.all().stream()
        .flatMap(game -> game.capability(GameLog.class).flatMap(log -> log.read(text)).stream())
        .findFirst()
        .orElseGet(
            () ->
                new SavedGames(
                    GameFiles.read(text).stream().map(SavedGames::entry).toList(), List.of()));
  }

  private static Entry entry(GameRecord saved) {
    Game game = saved.game();
    boolean dots = game == Game.DOTS_AND_BOXES;
    String size = dots ? saved.size() + "x" + saved.size() : Integer.toString(saved.size());
    // A saved turn of dots-and-boxes may be several edges.
    List<String> moves =
        saved.moves().stream().flatMap(turn -> List.of(turn.split(" ", -1)).stream()).toList();
    return new Entry(
        game.toString(),
        game == Game.SCHMESS ? "" : size,
        player(saved, 0) + " v " + player(saved, 1),
        result(saved),
        moves,
        null);
  }

  private static String player(GameRecord saved, int side) {
    return saved.name(side) + " (" + saved.game().sideName(side) + ")";
  }

  private static String result(GameRecord saved) {
    String outcome =
        switch (saved.verdict().outcome()) {
          case FIRST -> saved.name(0) + " wins";
          case SECOND -> saved.name(1) + " wins";
          case TIE -> "A tie";
          case UNKNOWN -> "No result";
        };
    String reason = saved.verdict().reason();
    return reason.isBlank() ? outcome : outcome + ": " + reason;
  }
}
