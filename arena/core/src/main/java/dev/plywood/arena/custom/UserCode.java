package dev.plywood.arena.custom;

import com.google.common.base.Throwables;
import dev.plywood.arena.game.GameCodeException;
import java.util.function.Supplier;

/** Reports what a user's code threw, with their own stack frames and none of ours. */
final class UserCode {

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
    return fault("the game threw " + cause + GameCodeException.usersFrames(cause), where);
  }

  static GameCodeException fault(String what, String where) {
    return new GameCodeException(what + "\n" + where + "\n'arena verify' looks for the cause.");
  }
}
