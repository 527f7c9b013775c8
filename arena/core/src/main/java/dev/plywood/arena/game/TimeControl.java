package dev.plywood.arena.game;

import dev.plywood.arena.process.Deadline;
import dev.plywood.search.console.UsageException;
import java.time.Duration;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * A player's allowance of wall time.
 *
 * @param grace how far it may overrun either limit before it loses; players are not told of it
 */
public record TimeControl(Optional<Duration> move, Optional<Duration> game, Duration grace) {
  /** The gobang course's: 30 s a move and 120 s a game, cut off at 31 s and 121 s. */
  public static final TimeControl COURSE =
      of(Duration.ofSeconds(30), Duration.ofSeconds(120), Duration.ofSeconds(1));

  private static final Duration FOREVER = ChronoUnit.YEARS.getDuration();

  /** For players whose effort is set by depth or nodes. */
  public static final TimeControl UNLIMITED = casual(FOREVER);

  /** Refuses limits that make no sense. */
  public TimeControl {
    if (move.or(() -> game).isEmpty()) {
      throw new UsageException("a clock needs a limit for the move or for the game");
    } else if (move.filter(TimeControl::isTooShort).isPresent()
        || game.filter(TimeControl::isTooShort).isPresent()) {
      throw new UsageException("a time limit must be at least 1 ms");
    } else if (grace.isNegative()) {
      throw new UsageException("the grace cannot be negative");
    }
  }

  /** A limit on both the move and the game. */
  public static TimeControl of(Duration move, Duration game, Duration grace) {
    return new TimeControl(Optional.of(move), Optional.of(game), grace);
  }

  /** A time to think about each move, which nobody loses by overrunning. */
  public static TimeControl casual(Duration move) {
    return new TimeControl(Optional.of(move), Optional.empty(), FOREVER);
  }

  private static boolean isTooShort(Duration limit) {
    return limit.toMillis() < 1;
  }

  @Override
  public String toString() {
    List<String> parts = new ArrayList<>();
    move.ifPresent(limit -> parts.add(Deadline.seconds(limit) + " a move"));
    game.ifPresent(limit -> parts.add(Deadline.seconds(limit) + " a game"));
    parts.add(Deadline.seconds(grace) + " of grace");
    return String.join(", ", parts);
  }
}
