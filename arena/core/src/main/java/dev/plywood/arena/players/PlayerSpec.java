package dev.plywood.arena.players;

import dev.plywood.arena.game.Capability;
import dev.plywood.arena.game.Player;
import java.util.function.LongFunction;
import java.util.function.Supplier;

/**
 * What a PLAYER argument names. A game offers players of its own by listing these.
 *
 * @param name what to call it in a report
 * @param description all that sets it apart: its command, options and folder
 * @param fingerprint changes with its code
 * @param players makes a player from a seed, which a program ignores
 */
public record PlayerSpec(
    String name,
    String description,
    Supplier<String> fingerprint,
    Kind kind,
    LongFunction<Player> players)
    implements Capability {
  /** What a match needs to know to choose a player's clock and openings. */
  public enum Kind {
    /** It chooses at random or nearly so, which makes its games differ. */
    RANDOM,
    /** A search to a fixed depth, or of a fixed number of playouts. */
    FIXED_SEARCH,
    /** A search that thinks for as long as it is given. */
    TIMED_SEARCH,
    /** A program that can be given options, clocks and openings. */
    ENGINE,
    /** A program that speaks a course's dialogue. */
    COURSE_PROGRAM
  }

  /** A player inside the arena whose games differ with its seed. */
  public static PlayerSpec random(String name, LongFunction<Player> players) {
    return new PlayerSpec(name, name, () -> "", Kind.RANDOM, players);
  }

  /** A new player. */
  public Player player(long seed) {
    return players.apply(seed);
  }

  /** Whether it is another program, which is worth keeping from one game to the next. */
  public boolean isProgram() {
    return kind == Kind.ENGINE || kind == Kind.COURSE_PROGRAM;
  }

  /** Whether it would play much the same game every time. */
  public boolean isSearch() {
    return kind == Kind.FIXED_SEARCH || kind == Kind.TIMED_SEARCH;
  }

  /** Whether it uses all the time that it is given. */
  public boolean isTimed() {
    return kind == Kind.TIMED_SEARCH || kind == Kind.ENGINE;
  }

  /** The same player under another name. */
  public PlayerSpec named(String newName) {
    return new PlayerSpec(newName, description, fingerprint, kind, players);
  }
}
