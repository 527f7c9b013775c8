package dev.plywood.arena.web;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Iterables;
import com.google.common.collect.Maps;
import dev.plywood.arena.game.ArenaGame;
import dev.plywood.arena.game.GameState;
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
        .orElseGet(() -> of(GameFiles.read(text, served.all()), served));
  }

  private static SavedGames of(GameFiles.Contents file, ServedGames served) {
    Map<String, ArenaGame> games = Maps.uniqueIndex(served.all(), ArenaGame::name);
    return new SavedGames(
        file.games().stream()
            .map(saved -> entry(saved, saved.replay(requireNonNull(games.get(saved.game())))))
            .toList(),
        file.faults());
  }

  private static Entry entry(GameRecord saved, GameState end) {
    ArenaGame game = end.game();
    return new Entry(
        game.name(),
        game.setup(),
        player(saved, game, 0) + " v " + player(saved, game, 1),
        result(saved),
        end.moves(),
        null);
  }

  private static String player(GameRecord saved, ArenaGame game, int side) {
    return saved.name(side) + " (" + Iterables.get(game.sides(), side, "") + ")";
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
