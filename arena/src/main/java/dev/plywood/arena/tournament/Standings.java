package dev.plywood.arena.tournament;

import dev.plywood.arena.game.ArenaGame;
import dev.plywood.arena.games.gobang.GobangGame;
import dev.plywood.arena.results.GameRecord;
import dev.plywood.arena.results.Results;
import dev.plywood.arena.run.Forfeits;
import dev.plywood.arena.run.Table;
import dev.plywood.arena.stats.Tally;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** The table: by matches, a draw being half a win, then by games won, then by boxes. */
record Standings(ArenaGame game, Format format, List<Pairing> pairings, Results results) {
  private static final Comparator<Line> BEST_FIRST =
      Comparator.<Line>comparingInt(line -> 2 * line.matches().wins() + line.matches().draws())
          .thenComparingLong(Line::gamesWon)
          .thenComparingInt(Line::boxes)
          .reversed();

  private record Line(
      Entry entry, Tally matches, List<GameRecord> games, long gamesWon, int boxes) {}

  Table table(List<Entry> entries) {
    Table table =
        new Table(
            List.of(
                "Rank",
                "Entry",
                "Won",
                "Drawn",
                "Lost",
                "Games won",
                "Games lost",
                "Forfeits",
                "Seconds",
                game instanceof GobangGame ? "Size" : "Boxes"));
    List<Line> lines = entries.stream().map(this::line).sorted(BEST_FIRST).toList();
    for (Line line : lines) {
      long ahead = lines.stream().filter(other -> BEST_FIRST.compare(other, line) < 0).count();
      table.add(cells(ahead + 1, line));
    }
    return table;
  }

  private Line line(Entry entry) {
    String name = entry.name();
    Tally matches = Tally.EMPTY;
    List<GameRecord> games = new ArrayList<>();
    for (Pairing pairing : pairings) {
      List<GameRecord> played = pairing.has(name) ? pairing.games(results) : List.of();
      games.addAll(played);
      if (format.isSettled(played)) {
        matches =
            matches.plus(format.winner(played).map(who -> who.equals(name) ? 1 : -1).orElse(0));
      }
    }
    int boxes = game instanceof GobangGame ? 0 : HomeAndAway.boxes(games, name);
    return new Line(entry, matches, games, format.wins(games, name), boxes);
  }

  private List<?> cells(long rank, Line line) {
    String name = line.entry().name();
    long millis =
        line.games().stream().mapToLong(g -> g.sides().get(g.sideOf(name)).millis()).sum();
    return List.of(
        rank,
        name,
        line.matches().wins(),
        line.matches().draws(),
        line.matches().losses(),
        line.gamesWon(),
        line.games().size() - line.gamesWon(),
        Forfeits.count(line.games(), name),
        BigDecimal.valueOf(Math.round(millis / 100.0), 1),
        game instanceof GobangGame ? line.entry().size() : line.boxes());
  }
}
