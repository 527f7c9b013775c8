package dev.plywood.arena.match;

import com.google.common.hash.HashCode;
import com.google.common.hash.Hashing;
import dev.plywood.arena.game.ArenaGame;
import dev.plywood.arena.results.GameRecord;
import dev.plywood.arena.results.Results;
import dev.plywood.arena.run.Forfeits;
import dev.plywood.arena.run.Table;
import dev.plywood.arena.stats.Interval;
import dev.plywood.arena.stats.Pairs;
import dev.plywood.arena.stats.Tally;
import java.io.PrintWriter;
import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;

/** What a match showed, with the conditions that it was played under. */
record MatchReport(Match match, Results results, Optional<SequentialTest> test) {
  void print(PrintWriter out) {
    List<GameRecord> games = match.games(results);
    ArenaGame game = match.game();
    String board = game.size() > 0 ? game.size() + "x" + game.size() : game.setup();
    out.printf(
        "%s, %s, %d of %d games%n",
        (game.name() + " " + board).strip(),
        match.openings().description(),
        games.size(),
        match.length());
    out.println("A: " + match.description(0));
    out.println("B: " + match.description(1));
    if (games.isEmpty()) {
      return;
    }
    Tally tally = match.tally(games);
    out.printf("%n%s%n", players(games, tally).asText());
    out.println(match.name(0) + " against " + match.name(1) + ", with 95% intervals:");
    Pairs pairs = pairs();
    Interval score = score(tally, pairs);
    long forfeits = games.stream().filter(played -> played.verdict().isForfeit()).count();
    String decided =
        forfeits == 0 ? "" : "; forfeits decided " + forfeits + " of " + games.size() + " games";
    out.println("Score: " + tally + ", " + score.asPercent() + decided);
    if (match.isSolitaire()) {
      out.printf("Mean scores: %.1f and %.1f%n", meanPoints(games, 0), meanPoints(games, 1));
    }
    out.println("Elo:   " + score.toElo().asSigned());
    out.println("Pairs: " + pairs.byPoints() + " with 0, 0.5, 1, 1.5 and 2 points");
    test.ifPresent(sprt -> out.println("SPRT:  " + sprt.summary()));
    long repeats = repeats(games);
    if (repeats > 0) {
      out.printf(
          "Repeated games: %d, so the intervals are too narrow; use more openings.%n", repeats);
    }
    out.print(Forfeits.summary(games));
  }

  private static double meanPoints(List<GameRecord> games, int side) {
    return games.stream().mapToInt(game -> game.sides().get(side).points()).average().orElseThrow();
  }

  private Table players(List<GameRecord> games, Tally tally) {
    Table table =
        new Table(
            List.of(
                "Player", "Won", "Drawn", "Lost", "Forfeits", "Seconds", "Mean ms", "Longest ms"));
    table.add(row(match.name(0), tally, games));
    table.add(row(match.name(1), tally.forOpponent(), games));
    return table;
  }

  private static List<?> row(String name, Tally tally, List<GameRecord> games) {
    List<GameRecord.Side> sides =
        games.stream().map(game -> game.sides().get(game.sideOf(name))).toList();
    long millis = sides.stream().mapToLong(GameRecord.Side::millis).sum();
    long turns = sides.stream().mapToLong(GameRecord.Side::turns).sum();
    return List.of(
        name,
        tally.wins(),
        tally.draws(),
        tally.losses(),
        Forfeits.count(games, name),
        BigDecimal.valueOf(Math.round(millis / 100.0), 1),
        Math.round(millis / (double) Math.max(1, turns)),
        sides.stream().mapToLong(GameRecord.Side::longestMillis).max().orElse(0));
  }

  private Pairs pairs() {
    Pairs pairs = Pairs.EMPTY;
    for (int pair = 0; pair < match.length() / 2; pair++) {
      pairs = match.withPair(pairs, pair, results).orElse(pairs);
    }
    return pairs;
  }

  /** A game without its partner counts towards the score, but does not narrow the interval. */
  private static Interval score(Tally tally, Pairs pairs) {
    double mean = tally.score();
    return new Interval(
        mean, Math.min(mean, pairs.score().low()), Math.max(mean, pairs.score().high()));
  }

  /** Games that go move for move like an earlier one with the same colours tell nothing new. */
  private long repeats(List<GameRecord> games) {
    List<HashCode> playedOut =
        games.stream()
            .filter(game -> !game.verdict().isForfeit())
            .map(game -> game.name(0) + game.setup() + results.withMoves(game).moves())
            .map(text -> Hashing.murmur3_128().hashUnencodedChars(text))
            .toList();
    return playedOut.size() - playedOut.stream().distinct().count();
  }
}
