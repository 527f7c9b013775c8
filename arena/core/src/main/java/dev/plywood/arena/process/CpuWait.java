package dev.plywood.arena.process;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import com.google.common.base.Splitter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLong;

/**
 * Measures how long a program was ready to run while the machine gave its cores to others, from
 * Linux's scheduler statistics. Elsewhere it measures nothing.
 */
final class CpuWait {
  private static final int CORES = Runtime.getRuntime().availableProcessors();

  private final AtomicLong withheld = new AtomicLong();
  private Map<Path, long[]> threads = Map.of();
  private long sampledAt = System.nanoTime();

  /** The nanoseconds withheld since the last call. Any thread may ask. */
  long take() {
    return withheld.getAndSet(0);
  }

  /** Adds the longest wait of any of these processes' threads since the last sample. */
  void sample(List<ProcessHandle> processes) {
    Map<Path, long[]> earlier = threads;
    threads = new HashMap<>();
    long ran = 0;
    long waited = 0;
    for (ProcessHandle process : processes) {
      for (Path thread : Folders.children(Path.of("/proc/" + process.pid() + "/task"))) {
        long[] now = ranAndWaited(thread);
        long[] before = earlier.getOrDefault(thread, new long[2]);
        threads.put(thread, now);
        ran += Math.max(0, now[0] - before[0]);
        waited = Math.max(waited, now[1] - before[1]);
      }
    }
    long interval = System.nanoTime() - sampledAt;
    sampledAt += interval;
    // A program with more threads than cores makes them wait itself, so that is not counted.
    withheld.addAndGet(Math.max(0, Math.min(waited, interval - ran / CORES)));
  }

  private static long[] ranAndWaited(Path thread) {
    try {
      return Splitter.on(' ')
          .splitToStream(Files.readString(thread.resolve("schedstat"), ISO_8859_1).strip())
          .mapToLong(Long::parseLong)
          .toArray();
    } catch (IOException | NumberFormatException gone) {
      return new long[2];
    }
  }
}
