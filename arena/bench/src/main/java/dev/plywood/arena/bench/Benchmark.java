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

  /** Times whole programs, start-up included, given the folder that holds the modules. */
  default List<Figure> fromOutside(Path project) throws IOException {
    return List.of();
  }
}
