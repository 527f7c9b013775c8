package dev.plywood.arena.game;

import com.google.common.collect.Comparators;
import dev.plywood.arena.process.Deadline;
import java.time.Duration;
import java.util.Optional;
import java.util.stream.Stream;

/** One player's clock during one game. */
public final class Clock {
  private static final int MOVES_TO_GO = 20;

  private final TimeControl control;
  private Duration used = Duration.ZERO;
  private Duration longest = Duration.ZERO;
  private int turns;

  /** A clock with no time used. */
  public Clock(TimeControl control) {
    this.control = control;
  }

  /** The limits that it keeps. */
  public TimeControl control() {
    return control;
  }

  /** What remains of the game's limit, if there is one. */
  public Optional<Duration> left() {
    return control.game().map(limit -> Comparators.max(limit.minus(used), Duration.ofMillis(1)));
  }

  /** How long a player that plans no further should think about this move. */
  public Duration budget() {
    return shortest(control.move(), left().map(time -> time.dividedBy(MOVES_TO_GO)));
  }

  /** Starts a turn, which is lost at the nearer of the two limits. */
  public Deadline start() {
    Duration allowed = shortest(control.move(), control.game().map(limit -> limit.minus(used)));
    return Deadline.after(allowed.plus(control.grace()));
  }

  /** Ends a turn, and returns how long it took. */
  public Duration stop(Deadline turn) {
    Duration taken = turn.elapsed();
    used = used.plus(taken);
    longest = Comparators.max(longest, taken);
    turns++;
    return taken;
  }

  /** The game's limit, if it has been overrun. */
  public Optional<Duration> exhausted() {
    return control.game().filter(limit -> used.compareTo(limit.plus(control.grace())) >= 0);
  }

  /** How many turns it has timed. */
  public int turns() {
    return turns;
  }

  /** The time that they took in all. */
  public Duration used() {
    return used;
  }

  /** The time that the slowest took. */
  public Duration longest() {
    return longest;
  }

  private static Duration shortest(Optional<Duration> one, Optional<Duration> other) {
    return Stream.of(one, other).flatMap(Optional::stream).min(Duration::compareTo).orElseThrow();
  }
}
