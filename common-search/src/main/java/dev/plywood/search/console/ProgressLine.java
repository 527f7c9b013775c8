package dev.plywood.search.console;

import java.time.Duration;
import java.util.Timer;
import java.util.TimerTask;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** Tells a person who is kept waiting that the program is still thinking. */
public final class ProgressLine {
  private static final Duration DELAY = Duration.ofSeconds(2);
  private static final Timer TIMER = new Timer("progress", true);

  private final Consumer<String> display;
  private final Duration delay;

  /** Each text that {@code display} is given replaces the last, and an empty one clears it. */
  public ProgressLine(Consumer<String> display) {
    this(display, DELAY);
  }

  ProgressLine(Consumer<String> display, Duration delay) {
    this.display = display;
    this.delay = delay;
  }

  /** A line on standard error that shows only if that is a terminal. */
  public static ProgressLine onStandardError() {
    return new ProgressLine(new StatusLine(System.err, () -> Tty.isTerminal(Tty.STANDARD_ERROR)));
  }

  /**
   * Does the work on this thread. If it lasts, the seconds so far and then {@code detail} are shown
   * from another thread until it is done.
   */
  public <T> T during(Supplier<String> detail, Supplier<T> work) {
    Ticker ticker = new Ticker(detail);
    TIMER.schedule(ticker, delay.toMillis(), delay.toMillis() / 2);
    try {
      return work.get();
    } finally {
      ticker.finish();
    }
  }

  /** Synchronized, so that no update can follow the clearing of the line. */
  private final class Ticker extends TimerTask {
    private final Supplier<String> detail;
    private final long start = System.nanoTime();
    private boolean shown;
    private boolean finished;

    Ticker(Supplier<String> detail) {
      this.detail = detail;
    }

    @Override
    public synchronized void run() {
      if (!finished) {
        shown = true;
        long seconds = Duration.ofNanos(System.nanoTime() - start).toSeconds();
        display.accept("thinking for " + seconds + " s" + detail.get());
      }
    }

    synchronized void finish() {
      finished = true;
      cancel();
      if (shown) {
        display.accept("");
      }
    }
  }
}
