package dev.plywood.arena.process;

import com.google.common.util.concurrent.Uninterruptibles;
import java.time.Duration;
import java.util.concurrent.locks.LockSupport;

/**
 * What happens on Ctrl-C, SIGTERM or a hang-up. We kill our children then, and a thread that saw
 * one die would record a forfeit that it does not deserve. So such threads are stopped first.
 */
public final class Shutdown {
  /** How long the JVM may take to act on a signal, on a busy machine. */
  private static final Duration SIGNAL_DELAY = Duration.ofSeconds(1);

  private static volatile boolean underWay;

  static {
    try {
      Runtime.getRuntime().addShutdownHook(new Thread(Shutdown::cleanUp));
    } catch (IllegalStateException alreadyExiting) {
      underWay = true;
    }
  }

  private Shutdown() {}

  /** Never returns once the JVM is exiting. Call it before blaming a program for anything. */
  public static void holdIfUnderWay() {
    while (underWay) {
      LockSupport.park();
    }
  }

  /**
   * Terminals and batch systems signal a whole job, so a child can die of a signal a moment before
   * we hear of it. This waits for that moment.
   */
  static void holdIfImminent() {
    Uninterruptibles.sleepUninterruptibly(SIGNAL_DELAY);
    holdIfUnderWay();
  }

  /** Whether an exit status is that of SIGHUP, SIGINT or SIGTERM. */
  static boolean isStopSignal(int status) {
    return status == 128 + 1 || status == 128 + 2 || status == 128 + 15;
  }

  private static void cleanUp() {
    underWay = true;
    ProcessTree.killAll();
    Scratch.deleteAll();
  }
}
