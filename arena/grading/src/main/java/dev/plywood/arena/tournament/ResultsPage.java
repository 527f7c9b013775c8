package dev.plywood.arena.tournament;

import com.google.common.collect.Lists;
import com.google.common.io.MoreFiles;
import com.google.common.net.UrlEscapers;
import dev.plywood.arena.game.ArenaGame;
import dev.plywood.arena.html.Template;
import dev.plywood.arena.results.GameRecord;
import dev.plywood.arena.results.Results;
import dev.plywood.arena.run.Output;
import dev.plywood.arena.web.ReplayPage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * The standings and the cross table as one page. Each entry's games are a page of their own in a
 * folder beside it, so neither we nor the browser ever hold them all.
 */
record ResultsPage(ArenaGame game, Standings standings, Results results) {
  /** A row of both tables. */
  private record Row(
      int place, String name, Object rank, List<?> figures, String games, List<Cell> cells) {}

  /**
   * One match in the cross table.
   *
   * @param result {@code won}, {@code drawn}, {@code lost}, or empty if it is not settled
   * @param first the number of its first game on the entry's page of games
   */
  private record Cell(String result, String score, String opponent, int first) {
    static final Cell NONE = new Cell("", "", "", 0);
  }

  void write(Path file, String summary) throws IOException {
    String folder = MoreFiles.getNameWithoutExtension(file) + "-games";
    Files.createDirectories(file.resolveSibling(folder));
    List<Entry> ranking = standings.ranking();
    List<Row> rows = new ArrayList<>();
    for (Entry entry : ranking) {
      List<GameRecord> games = new ArrayList<>();
      Map<Entry, Cell> cells = new HashMap<>();
      for (Pairing match : standings.matchesOf(entry)) {
        List<GameRecord> played = match.games(results);
        cells.put(match.opponentOf(entry), cell(match, played, entry, games.size() + 1));
        played.forEach(one -> games.add(results.withMoves(one)));
      }
      int place = rows.size() + 1;
      String page = "";
      if (!games.isEmpty()) {
        Path path = file.resolveSibling(folder).resolve(place + ".html");
        Output.write(path, ReplayPage.html("Games of " + entry.name(), game, games));
        page = UrlEscapers.urlPathSegmentEscaper().escape(folder) + "/" + place + ".html";
      }
      List<?> line = standings.row(entry);
      List<Cell> row = Lists.transform(ranking, other -> cells.getOrDefault(other, Cell.NONE));
      rows.add(new Row(place, entry.name(), line.get(0), line.subList(2, line.size()), page, row));
    }
    Map<String, ?> values =
        Map.of(
            "title",
            "The " + game.name() + " tournament",
            "summary",
            summary,
            "heading",
            standings.heading(),
            "rows",
            rows);
    Template.write(file, ResultsPage.class, "results.html", values);
  }

  private static Cell cell(Pairing match, List<GameRecord> games, Entry entry, int first) {
    if (games.isEmpty()) {
      return Cell.NONE;
    }
    Entry other = match.opponentOf(entry);
    String result =
        match.isSettled(games)
            ? List.of("lost", "drawn", "won").get(match.sign(games, entry) + 1)
            : "";
    return new Cell(
        result, match.wins(games, entry) + "-" + match.wins(games, other), other.name(), first);
  }
}
