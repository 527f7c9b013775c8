package dev.plywood.arena.process;

import dev.plywood.arena.common.Termination;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.concurrent.TimeUnit;

/** A moment to wait until, which remembers how long was allowed. */
public final class Deadline {
  /** On a machine that is this many times too slow, waiting longer proves nothing. */
  private static final int MAX_SLOWDOWN = 20;

  private final long start = System.nanoTime();
  private final Duration allowed;
  private long excusedNanos;

  private Deadline(Duration allowed) {
    this.allowed = allowed;
  }

  /** The moment that lies {@code allowed} from now. */
  public static Deadline after(Duration allowed) {
    return new Deadline(allowed);
  }

  /** A length of time as people write it: "0.25 s", "31 s". */
  public static String seconds(Duration time) {
    return BigDecimal.valueOf(time.toMillis(), 3).stripTrailingZeros().toPlainString() + " s";
  }

  /** The time since this deadline was set, less any that was excused. */
  public Duration elapsed() {
    return Duration.ofNanos(Math.max(0, System.nanoTime() - start - excusedNanos));
  }

  /** The time until the moment. */
  public Duration left() {
    return Duration.ofNanos(nanosLeft());
  }

  /** Whether the moment has come. */
  public boolean hasPassed() {
    return nanosLeft() <= 0;
  }

  /** Puts the moment off by time in which the machine kept a program from running. */
  void excuse(long nanos) throws Misconduct {
    excusedNanos += nanos;
    if (excusedNanos / MAX_SLOWDOWN > Math.max(allowed.toNanos(), TimeUnit.SECONDS.toNanos(1))) {
      throw new Misconduct(
          Termination.UNSUPPORTED, "got hardly any CPU time, as the machine is overloaded");
    }
  }

  long nanosLeft() {
    return allowed.toNanos() - elapsed().toNanos();
  }

  @Override
  public String toString() {
    return seconds(allowed);
  }
}
