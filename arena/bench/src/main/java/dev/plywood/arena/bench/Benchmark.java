package dev.plywood.arena.bench;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** A part of {@code arena bench}. */
interface Benchmark {
  /**
   * Measures in a JVM that does nothing else. The JIT inlines a game into the search only while it
   * has seen no other, which is how the real programs run.
   */
  List<Figure> inOwnJvm();

  /** What that JVM needs, beyond the options of every launcher, to run as this game's does. */
  default List<String> jvmOptions() {
    return List.of();
  }

  /** Times whole programs, start-up included, given the folder that holds the modules. */
  default List<Figure> fromOutside(Path project) throws IOException {
    return List.of();
  }
}
