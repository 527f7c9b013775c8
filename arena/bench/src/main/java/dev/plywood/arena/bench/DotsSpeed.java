package dev.plywood.arena.bench;

import dev.plywood.arena.process.Launch;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** How long a grader waits for the robot's first turn. */
final class DotsSpeed implements Benchmark {
  @Override
  public List<Figure> inOwnJvm() {
    return List.of();
  }

  @Override
  public List<Figure> fromOutside(Path project) throws IOException {
    Launch firstTurn =
        Launch.of("python3", "-B", "-c", "import game; game.RobotPlayer('x').turn(([], []))")
            .in(project.resolve("dots-and-boxes"));
    return List.of(WholeRun.time("The robot's first turn, with start-up", 1, seed -> firstTurn));
  }
}
