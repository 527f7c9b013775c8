package dev.plywood.arena.bench;

import dev.plywood.arena.game.ArenaGame;
import dev.plywood.arena.game.Capability;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** A part of {@code arena bench}. */
public interface Benchmark extends Capability {
  /** What the command line calls this part of a game's. */
  default String name(ArenaGame game) {
    return game.name();
  }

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
