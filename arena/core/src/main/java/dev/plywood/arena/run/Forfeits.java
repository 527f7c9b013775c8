package dev.plywood.arena.run;

import dev.plywood.arena.process.Excerpt;
import dev.plywood.arena.results.GameRecord;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** Tells who forfeited and why. */
public final class Forfeits {
  private Forfeits() {}

  /** How many of these games, all of them its own, the player forfeited. */
  public static long count(List<GameRecord> games, String player) {
    return games.stream().filter(game -> game.verdict().isForfeitBy(game.sideOf(player))).count();
  }

  /** A line for each player and kind of forfeit, with the first as an example; or nothing. */
  public static String summary(List<GameRecord> games) {
    Map<String, List<GameRecord>> groups =
        games.stream()
            .filter(game -> game.verdict().isForfeit())
            .collect(Collectors.groupingBy(Forfeits::group, TreeMap::new, Collectors.toList()));
    StringBuilder text = new StringBuilder(groups.isEmpty() ? "" : "\nForfeits:\n");
    groups.forEach(
        (group, lost) -> {
          String line = group + " x" + lost.size() + ": " + lost.get(0).verdict().reason();
          line.lines()
              .forEach(part -> text.append("  ").append(Excerpt.printable(part)).append('\n'));
        });
    return text.toString();
  }

  private static String group(GameRecord game) {
    if (game.verdict().isForfeitBy(0) && game.verdict().isForfeitBy(1)) {
      return "both sides";
    }
    return game.name(game.verdict().isForfeitBy(0) ? 0 : 1)
        + ", "
        + game.verdict().ending().label();
  }
}
