package dev.plywood.arena.match;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.hash.Hashing;
import dev.plywood.arena.game.ArenaGame;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Collectors;

/**
 * The opening of each pair of a match's games.
 *
 * @param description what the report calls them
 * @param fingerprint differs between openings that must not share a results file
 * @param forPair gives the same opening for a pair's number on any machine
 */
record Openings(String description, String fingerprint, IntFunction<Opening> forPair) {
  /** These openings in turn, starting again after the last. */
  static Openings of(ArenaGame game, List<Opening> book) {
    String all =
        book.stream()
            .map(each -> (each.game().equals(game) ? "" : each.game().setup()) + each.moves())
            .collect(Collectors.joining(", ", "[", "]"));
    int count = all.equals("[[]]") ? 0 : book.size();
    return new Openings(
        count == 1 ? "1 opening" : count + " openings",
        Hashing.sha256().hashString(all, UTF_8).toString().substring(0, 16),
        pair -> book.get(pair % book.size()));
  }

  /** A new opening for every pair. */
  static Openings random(ArenaGame game, int plies, long seed) {
    String description = "random openings of " + (plies == 1 ? "1 ply" : plies + " plies");
    return new Openings(
        description, description, pair -> RandomOpening.of(game, plies, (seed << 32) + pair));
  }
}
