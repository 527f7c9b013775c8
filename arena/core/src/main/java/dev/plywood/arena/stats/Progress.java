package dev.plywood.arena.stats;

import java.time.Duration;
import java.util.Optional;
import me.tongfei.progressbar.DelegatingProgressBarConsumer;
import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarBuilder;
import me.tongfei.progressbar.ProgressBarStyle;

/**
 * Shows long work on standard error: as a bar on a terminal, and otherwise as a plain line every
 * half minute, which suits a log. Any thread may call it.
 */
public final class Progress implements AutoCloseable {
  private static final int WIDTH = 79;
  private static final long LINE_NANOS = Duration.ofSeconds(30).toNanos();

  private final String task;
  private final long total;
  private final Optional<ProgressBar> bar;
  private long done;
  private String note = "";
  private long lastLine = System.nanoTime();

  // Java 22 to 24 have a console without a terminal too, and the bar then goes to the log.
  @SuppressWarnings("SystemConsoleNull")
  private Progress(String task, long done, long total) {
    this.task = task;
    this.done = done;
    this.total = total;
    bar = System.console() == null ? Optional.empty() : Optional.of(bar(task, done, total));
  }

  /** Starts a task of {@code total} steps. */
  public static Progress start(String task, long total) {
    return new Progress(task, 0, total);
  }

  /** Takes up a task of which {@code done} steps were finished earlier. */
  public static Progress resume(String task, long done, long total) {
    return new Progress(task, done, total);
  }

  /** Counts one step. */
  public void step() {
    step(1);
  }

  /** Counts several steps. */
  public synchronized void step(long count) {
    done += count;
    bar.ifPresent(shown -> shown.stepTo(done));
    if (bar.isEmpty() && System.nanoTime() - lastLine > LINE_NANOS) {
      lastLine = System.nanoTime();
      System.err.println((task + ": " + done + "/" + total + " " + note).strip());
    }
  }

  /** Sets a few words to show beside the count. */
  public synchronized void note(String text) {
    note = text;
    bar.ifPresent(shown -> shown.setExtraMessage(text));
  }

  @Override
  public void close() {
    if (bar.isPresent()) {
      bar.get().close();
      System.err.println();
    }
  }

  private static ProgressBar bar(String task, long done, long total) {
    return new ProgressBarBuilder()
        .setTaskName(task)
        .setInitialMax(total)
        .startsFrom(done, Duration.ZERO)
        .setStyle(ProgressBarStyle.ASCII)
        .setUpdateIntervalMillis(250)
        .continuousUpdate()
        .setConsumer(
            new DelegatingProgressBarConsumer(line -> System.err.print("\r" + line), WIDTH))
        .build();
  }
}
