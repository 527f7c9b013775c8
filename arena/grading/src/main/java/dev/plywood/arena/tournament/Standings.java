package dev.plywood.arena.tournament;

import dev.plywood.arena.results.GameRecord;
import dev.plywood.arena.results.Results;
import dev.plywood.arena.run.Forfeits;
import dev.plywood.arena.stats.Tally;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * The table: by matches, a draw being half a win; under Swiss pairing then by the opponents' scores
 * (Buchholz); then by games won, then by points.
 */
final class Standings {
  private final Contest contest;
  private final boolean isSwiss;
  private final Map<Entry, Line> lines = new LinkedHashMap<>();
  private final Comparator<Line> bestFirst =
      Comparator.comparingInt(Line::halves)
          .thenComparing(Line::canPlay)
          .thenComparingInt(this::buchholz)
          .thenComparingLong(line -> line.gamesWon)
          .thenComparingLong(line -> line.points)
          .reversed();

  /** An entry's sums. */
  private static final class Line {
    final Entry entry;
    final List<Pairing> pairings = new ArrayList<>();
    Tally matches = Tally.EMPTY;
    int byes;
    long games;
    long gamesWon;
    long forfeits;
    long millis;
    long points;
    long gamesLost;

    Line(Entry entry) {
      this.entry = entry;
    }

    boolean canPlay() {
      return games == 0 || forfeits < games;
    }

    /** A bye is a win, but not for an entry that has forfeited every game. */
    int wins() {
      return matches.wins() + (canPlay() ? byes : 0);
    }

    int halves() {
      return 2 * wins() + matches.draws();
    }
  }

  Standings(List<Entry> entries, Contest contest, boolean isSwiss) {
    this.contest = contest;
    this.isSwiss = isSwiss;
    entries.forEach(entry -> lines.put(entry, new Line(entry)));
  }

  /** Counts a match, as far as it has been played. */
  void add(Pairing pairing, Results results) {
    List<GameRecord> games = pairing.games(results);
    for (Entry entry : List.of(pairing.a(), pairing.b())) {
      Line line = line(entry);
      line.pairings.add(pairing);
      line.matches =
          pairing.isSettled(games) ? line.matches.plus(pairing.sign(games, entry)) : line.matches;
      line.games += games.size();
      line.gamesWon += pairing.wins(games, entry);
      line.forfeits += Forfeits.count(games, entry.name());
      line.gamesLost +=
          games.stream()
              .filter(
                  game ->
                      game.verdict().isForfeitBy(game.sideOf(entry.name()))
                          || contest.winningSide(game) == 1 - game.sideOf(entry.name()))
              .count();
      line.points += pairing.points(games, entry);
      games.forEach(game -> line.millis += game.sides().get(game.sideOf(entry.name())).millis());
    }
  }

  void addBye(Entry entry) {
    line(entry).byes++;
  }

  /** The entries, the best first, with equals in the given order. */
  List<Entry> ranking(Comparator<Entry> amongEquals) {
    return lines.values().stream()
        .sorted(bestFirst.thenComparing(line -> line.entry, amongEquals))
        .map(line -> line.entry)
        .toList();
  }

  /** The entries as the table lists them. */
  List<Entry> ranking() {
    return ranking(Comparator.comparing(Entry::name));
  }

  List<Pairing> matchesOf(Entry entry) {
    return line(entry).pairings;
  }

  List<String> heading() {
    List<String> heading =
        new ArrayList<>(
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
                contest.figureName()));
    if (isSwiss) {
      heading.add("Buchholz");
    }
    return heading;
  }

  List<?> row(Entry entry) {
    Line line = line(entry);
    long ahead =
        lines.values().stream().filter(other -> bestFirst.compare(other, line) < 0).count();
    return List.of(
            ahead + 1,
            entry.name(),
            line.wins(),
            line.matches.draws(),
            line.matches.losses(),
            line.gamesWon,
            line.gamesLost,
            line.forfeits,
            BigDecimal.valueOf(Math.round(line.millis / 100.0), 1),
            contest.figure(entry, line.points),
            BigDecimal.valueOf(5L * buchholz(line), 1))
        .subList(0, heading().size());
  }

  private int buchholz(Line line) {
    return isSwiss && line.canPlay()
        ? line.pairings.stream()
            .mapToInt(match -> line(match.opponentOf(line.entry)).halves())
            .sum()
        : 0;
  }

  private Line line(Entry entry) {
    return Objects.requireNonNull(lines.get(entry));
  }
}
