package dev.plywood.search.console;

import java.io.IOException;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/**
 * Tells whether a stream is a terminal. It asks the shell, since {@code System.console()} knows
 * nothing of standard error and answers differently from one version of Java to the next.
 */
public final class Tty {
  public static final int STANDARD_OUTPUT = 1;
  static final int STANDARD_ERROR = 2;

  private static final Map<Integer, Boolean> ANSWERS = new ConcurrentHashMap<>();

  private Tty() {}

  /** Whether this file descriptor is a terminal. The first call for each starts a process. */
  public static boolean isTerminal(int descriptor) {
    return ANSWERS.computeIfAbsent(descriptor, Tty::askShell);
  }

  private static boolean askShell(int descriptor) {
    try {
      Process test = new ProcessBuilder("sh", "-c", "test -t " + descriptor).inheritIO().start();
      return test.onExit().join().exitValue() == 0;
    } catch (IOException noShell) {
      return false;
    }
  }
}
