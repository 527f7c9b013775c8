package dev.plywood.arena.tournament;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.hash.Hashing;
import dev.plywood.arena.game.TimeControl;
import dev.plywood.arena.results.GameRecord;
import dev.plywood.arena.results.Results;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The match between two entries, of which {@code a} comes first by name. */
record Pairing(Entry a, Entry b, Contest contest, long seed) {
  static Pairing of(Entry one, Entry other, Contest contest, long seed) {
    boolean inOrder = one.name().compareTo(other.name()) < 0;
    return new Pairing(inOrder ? one : other, inOrder ? other : one, contest, seed);
  }

  /** A random number that depends on the seed and the text alone, so every shard draws the same. */
  static int lot(long seed, String text) {
    return Hashing.sha256().hashString(seed + "/" + text, UTF_8).asInt();
  }

  /** The games that count so far. */
  List<GameRecord> games(Results results) {
    List<GameRecord> games = new ArrayList<>();
    for (Fixture fixture : fixtures()) {
      Optional<GameRecord> game = results.find(fixture.id());
      if (game.isEmpty() || isSettled(games)) {
        break;
      }
      games.add(game.get());
    }
    return games;
  }

  boolean isSettled(List<GameRecord> games) {
    return games.stream().anyMatch(Pairing::isVoid) || contest.isSettled(games);
  }

  /** Plays the games that are still needed. */
  void settle(Results results, TimeControl control) {
    for (List<GameRecord> games = games(results); !isSettled(games); games = games(results)) {
      results.add(fixtures().get(games.size()).play(control));
    }
  }

  Entry opponentOf(Entry entry) {
    return entry.equals(a) ? b : a;
  }

  /** How many of these games are awarded to an entry. */
  long wins(List<GameRecord> games, Entry entry) {
    return games.stream()
        .filter(game -> !isVoid(game) && contest.winningSide(game) == game.sideOf(entry.name()))
        .count();
  }

  long points(List<GameRecord> games, Entry entry) {
    return games.stream().mapToLong(game -> contest.points(game, game.sideOf(entry.name()))).sum();
  }

  /** 1 if the entry won this settled match, 0 for a draw, and -1 if it lost, as both may have. */
  int sign(List<GameRecord> games, Entry entry) {
    if (games.stream().allMatch(Pairing::isVoid)) {
      return -1;
    }
    Entry other = opponentOf(entry);
    long lead = wins(games, entry) - wins(games, other);
    return Long.signum(lead != 0 ? lead : points(games, entry) - points(games, other));
  }

  private List<Fixture> fixtures() {
    return contest.fixtures(a, b, lot(seed, a.name() + "/" + b.name()) < 0);
  }

  private static boolean isVoid(GameRecord game) {
    return game.verdict().isForfeitBy(0) && game.verdict().isForfeitBy(1);
  }
}
