package dev.plywood.arena.common;

import dev.plywood.search.console.UsageException;
import java.util.function.Supplier;

/** Checks what a user typed. Each method throws a {@link UsageException} that names the fault. */
public final class Usage {
  private Usage() {}

  /** Refuses an option's value that is below the least. */
  public static void atLeast(String option, long value, long least) {
    if (value < least) {
      throw new UsageException(option + " must be at least " + least + ", not " + value);
    }
  }

  /** Refuses an option's value that is out of range. */
  public static void between(String option, long value, long least, long most) {
    if (value < least || value > most) {
      throw new UsageException(
          option + " must be from " + least + " to " + most + ", not " + value);
    }
  }

  /** Runs code that reads the user's words, and whose illegal arguments are therefore theirs. */
  public static <T> T read(Supplier<T> reader) {
    try {
      return reader.get();
    } catch (IllegalArgumentException e) {
      throw new UsageException(String.valueOf(e.getMessage()));
    }
  }
}
