package dev.plywood.arena.match;

import dev.plywood.arena.referee.Player;
import dev.plywood.arena.referee.TimeControl;
import java.util.function.LongFunction;

/**
 * One of a match's two players.
 *
 * @param conditions its command, options, folder and clock
 * @param players makes a player from a seed, which only a bot uses
 */
record Contestant(
    String name, Kind kind, String conditions, TimeControl control, LongFunction<Player> players) {

  /** What sort of player it is. */
  enum Kind {
    /** A bot that chooses at random or nearly so, which makes its games differ. */
    RANDOM_BOT,
    /** One of the library's searches. */
    SEARCH_BOT,
    /** A program that can be given options, clocks and openings. */
    ENGINE,
    /** A program that speaks a course's dialogue. */
    COURSE_PROGRAM
  }

  /** A bot needs a new seed for each game, where a program is kept from one to the next. */
  boolean isBot() {
    return kind == Kind.RANDOM_BOT || kind == Kind.SEARCH_BOT;
  }

  Contestant renamed(String newName) {
    return new Contestant(newName, kind, conditions, control, players);
  }
}
