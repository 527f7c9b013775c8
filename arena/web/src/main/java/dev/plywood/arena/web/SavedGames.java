package dev.plywood.arena.web;

import dev.plywood.arena.game.GameState;
import dev.plywood.arena.game.Outcome;
import dev.plywood.arena.game.Verdict;
import dev.plywood.arena.results.GameFiles;
import dev.plywood.arena.results.GameRecord;
import java.util.ArrayList;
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
   * @param names who played each side
   * @param verdict as the file gives it
   * @param row for a game from a {@link GameLog}, what its moves are worked out from
   */
  public record Entry(
      String game,
      String setup,
      List<String> names,
      Verdict verdict,
      List<String> moves,
      @Nullable Map<String, String> row) {
    static Entry of(GameRecord saved, Verdict verdict, GameState end) {
      List<String> names = saved.sides().stream().map(GameRecord.Side::name).toList();
      return new Entry(saved.game(), end.game().setup(), names, verdict, end.moves(), null);
    }
  }

  /** The games in any file that the arena reads. */
  static SavedGames read(String text, ServedGames served) {
    return served.all().stream()
        .flatMap(game -> game.capability(GameLog.class).flatMap(log -> log.read(text)).stream())
        .findFirst()
        .orElseGet(() -> of(GameFiles.read(text, served.all()), served));
  }

  private static SavedGames of(GameFiles.Contents file, ServedGames served) {
    List<Entry> games = new ArrayList<>();
    List<String> faults = new ArrayList<>(file.faults());
    for (GameRecord saved : file.games()) {
      GameState end = saved.replay(served.named(saved.game()));
      Verdict verdict = saved.verdict();
      Verdict played = end.verdict().orElse(verdict);
      if (!verdict.isForfeit()
          && verdict.outcome() != Outcome.UNKNOWN
          && verdict.outcome() != played.outcome()) {
        faults.add(
            "game "
                + (games.size() + 1)
                + ": its result contradicts its moves, which are believed: "
                + played.reason());
        verdict = played;
      }
      games.add(Entry.of(saved, verdict, end));
    }
    return new SavedGames(games, faults);
  }
}
