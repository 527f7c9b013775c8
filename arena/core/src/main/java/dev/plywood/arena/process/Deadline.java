package dev.plywood.arena.process;

import java.math.BigDecimal;
import java.time.Duration;

/** A moment to wait until, which remembers how long was allowed. */
public final class Deadline {
  private final long start = System.nanoTime();
  private final Duration allowed;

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

  /** The time since this deadline was set. */
  public Duration elapsed() {
    return Duration.ofNanos(System.nanoTime() - start);
  }

  /** Whether the moment has come. */
  public boolean hasPassed() {
    return nanosLeft() <= 0;
  }

  long nanosLeft() {
    return allowed.toNanos() - (System.nanoTime() - start);
  }

  @Override
  public String toString() {
    return seconds(allowed);
  }
}
