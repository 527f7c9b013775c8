package dev.plywood.arena.bench;

import com.google.common.math.Quantiles;
import dev.plywood.arena.process.Excerpt;
import dev.plywood.arena.process.Launch;
import dev.plywood.arena.process.Transcript;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.IntFunction;

/** Runs the programs that are measured. */
final class WholeRun {
  private static final Duration LIMIT = Duration.ofMinutes(30);
  private static final int RUNS = 5;

  private WholeRun() {}

  /** Times a program with each of five seeds. The slowest run must meet the goal. */
  public static Figure time(String what, int goalSeconds, IntFunction<Launch> withSeed)
      throws IOException {
    List<Double> seconds = new ArrayList<>();
    for (int seed = 1; seed <= RUNS; seed++) {
      seconds.add(of(withSeed.apply(seed)).elapsed().toMillis() / 1e3);
    }
    double slowest = Collections.max(seconds);
    double median = Quantiles.median().compute(seconds);
    return Figure.of(what, "%.2f s (slowest of %d: %.2f s)", median, RUNS, slowest)
        .against("under " + goalSeconds + " s", slowest < goalSeconds);
  }

  /** Runs a program that has to succeed. */
  public static Transcript of(Launch launch) throws IOException {
    Transcript transcript = launch.separateErrors().run("", LIMIT);
    if (!transcript.succeeded()) {
      String complaint = Excerpt.of(transcript.errors().strip());
      String cause = transcript.fault().map(Exception::getMessage).orElse("failed: " + complaint);
      throw new IOException(launch.command().get(0) + " " + cause);
    }
    return transcript;
  }
}
