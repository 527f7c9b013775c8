package dev.plywood.arena.results;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.collect.Maps;
import com.google.common.collect.Sets;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.UnaryOperator;

/**
 * All that must be equal for two games to belong in one table.
 *
 * @param settings go in the header of the results file
 * @param code a fingerprint of the {@link #GAME} and of each {@link #player}, which go in each
 *     record
 * @param replaysChanges whether games of other code are played again. If not, their file is refused
 * @param migration brings the settings in an earlier release's header up to date
 */
public record Conditions(
    Map<String, String> settings,
    Map<String, String> code,
    boolean replaysChanges,
    UnaryOperator<Map<String, String>> migration) {
  /** The key of the game's code. */
  public static final String GAME = "the game";

  /** The key of a player's code. */
  public static String player(String name) {
    return "player " + name;
  }

  /**
   * For a report on a match's files, which must agree with each other but not with today's code.
   */
  public Conditions forMerging() {
    return replaysChanges ? this : new Conditions(settings, Map.of(), false, migration);
  }

  /** Refuses the header of another run. */
  void check(Map<String, String> header) {
    Map<String, String> theirs = migration.apply(header);
    for (String key : new TreeSet<>(Sets.union(settings.keySet(), theirs.keySet()))) {
      String was = theirs.getOrDefault(key, "");
      String now = settings.getOrDefault(key, "");
      checkArgument(
          now.equals(was),
          "it holds another run, whose %s is '%s' and not '%s'; name a new file",
          key,
          was,
          now);
    }
  }

  /** The fingerprints that bear on one game. */
  Map<String, String> codeOf(GameRecord game) {
    Set<String> parts = new HashSet<>(Set.of(GAME));
    game.sides().forEach(side -> parts.add(player(side.name())));
    return new TreeMap<>(
        Maps.filterEntries(
            code, part -> parts.contains(part.getKey()) && !part.getValue().isEmpty()));
  }
}
