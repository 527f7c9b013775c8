package dev.plywood.arena.released;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Every game's launcher still runs with all its released flags. */
class ReleasedLaunchersIT {
  @TempDir Path folder;

  @Timeout(120)
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          dots-and-boxes/game.py RobotPlayer RobotPlayer --boxes 1x1 --move-time 0.1 --verbose | | wins
          dots-and-boxes/dots-and-boxes solve 1x1 ([(0,1)],[]) --all-moves --memory 1 | | value: 1
          gobang/gobang -n 5 -l --move-time 1 --threads 1 --seed 1 | | Move played:
          gobang/pbrain-gobang | START 15 | OK
          schmess/schmess 1 0 --seed 1 --time 1 | q | Your move?
          schmess/schmess uci | uci | uciok
          mouse-cats/MiniMax_search 1 1 1 1 2 0.9 --headless --trace --max-rounds 2 --utility reference --png a.png --png-round 1 --verbose | | "mouse"
          mouse-cats/MiniMax_search 1 1 1 4 2 0.9 --headless --human --trace | | "mouse"
          """)
  void aReleasedCommandLineRuns(String line, String typed, String expected)
      throws IOException, InterruptedException {
    List<String> words = new ArrayList<>(List.of(line.split(" ")));
    words.set(0, Path.of("../..", words.get(0)).toAbsolutePath().toString());
    Path input = Files.writeString(folder.resolve("input"), typed == null ? "" : typed + "\n");
    Path output = folder.resolve("output");
    Process process =
        new ProcessBuilder(words)
            .directory(folder.toFile())
            .redirectInput(input.toFile())
            .redirectOutput(output.toFile())
            .redirectErrorStream(true)
            .start();
    try {
      int status = process.waitFor();
      assertThat(output).content().contains(expected);
      assertThat(status).isZero();
    } finally {
      process.destroyForcibly();
    }
  }
}
