package dev.plywood.arena.games.custom;

import com.google.common.base.Throwables;
import dev.plywood.arena.game.GameCodeException;
import java.util.Arrays;
import java.util.function.Supplier;

/** Reports what a user's code threw, with their own stack frames and none of ours. */
final class UserCode {
  /** The name of the class loader that loads a user's classes. */
  static final String LOADER = "game";

  private static final int MAX_FRAMES = 12;

  private UserCode() {}

  /** Runs the user's code. {@code where} says when it failed, if it does. */
  static <T> T call(Supplier<T> code, Supplier<String> where) {
    try {
      return code.get();
    } catch (GameCodeException reported) {
      throw reported;
    } catch (RuntimeException | AssertionError | LinkageError | StackOverflowError e) {
      throw fault(e, where.get());
    }
  }

  static GameCodeException fault(Throwable thrown, String where) {
    Throwable cause = Throwables.getRootCause(thrown);
    StringBuilder report = new StringBuilder("the game threw " + cause);
    Arrays.stream(cause.getStackTrace())
        .filter(frame -> LOADER.equals(frame.getClassLoaderName()))
        .limit(MAX_FRAMES)
        .forEach(frame -> report.append("\n    at ").append(withoutLoader(frame)));
    return new GameCodeException(report + "\n" + where);
  }

  private static StackTraceElement withoutLoader(StackTraceElement frame) {
    return new StackTraceElement(
        frame.getClassName(), frame.getMethodName(), frame.getFileName(), frame.getLineNumber());
  }
}
