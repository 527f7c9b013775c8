package dev.plywood.arena.game;

import com.google.common.base.Throwables;
import java.util.Arrays;
import java.util.stream.Collectors;

/**
 * A fault in a user's own game: it does not compile, or it threw. The message is all that its
 * programmer needs, over several lines: the place, or their frames and the moves that led there.
 */
public final class GameCodeException extends RuntimeException {
  /** The name of the class loader that loads a user's classes, which marks their stack frames. */
  public static final String LOADER = "game";

  private static final long serialVersionUID = 1;
  private static final int MAX_FRAMES = 12;

  /** A fault with this report. */
  public GameCodeException(String report) {
    super(report);
  }

  /** The user's own frames of a fault's root cause, each after a line break. */
  public static String usersFrames(Throwable fault) {
    return usersFrames(Throwables.getRootCause(fault).getStackTrace());
  }

  /** The same for any stack. */
  public static String usersFrames(StackTraceElement[] stack) {
    return Arrays.stream(stack)
        .filter(frame -> LOADER.equals(frame.getClassLoaderName()))
        .limit(MAX_FRAMES)
        .map(frame -> "\n    at " + frame.toString().replace(LOADER + "//", ""))
        .collect(Collectors.joining());
  }
}
