package dev.plywood.arena.train;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plywood.arena.Arena;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TrainCommandTest {
  @TempDir Path folder;

  private final StringWriter said = new StringWriter();

  @Test
  void selfPlayKilledInTheMiddleOfALineResumesToTheSameFile() throws IOException {
    assertThat(train("play schmess @games --games 4 --nodes 100")).isZero();
    String whole = Files.readString(folder.resolve("games"));
    Files.writeString(folder.resolve("games"), whole.substring(0, whole.length() / 2));
    assertThat(train("play schmess @games --games 4 --nodes 100")).isZero();
    assertThat(folder.resolve("games")).hasContent(whole);
    assertThat(whole).hasLineCount(5);
  }

  @Test
  void aFileFromAnotherRunIsLeftAlone() throws IOException {
    Files.writeString(folder.resolve("notes"), "precious");
    assertThat(train("play schmess @notes")).isEqualTo(1);
    assertThat(said.toString()).contains("was not written with these settings");
    assertThat(folder.resolve("notes")).hasContent("precious");
  }

  @Test
  void aSecondRunOnTheSameFileIsRefused() throws IOException {
    Path path = folder.resolve("games");
    try (GameFile first = new GameFile(path, "schmess", "seed 1", game -> {})) {
      assertThat(train("play schmess @games --games 1 --nodes 100")).isEqualTo(1);
      first.append(ScoredGame.parse("1 0", 2));
    }
    assertThat(said.toString()).contains(path + ": another run is writing to it");
    assertThat(path).hasContent("plywood-games 1 schmess seed 1\n1 0\n");
  }

  @Test
  void aDamagedGameIsNamedWithItsFile() throws IOException {
    Path path = Files.writeString(folder.resolve("games"), "plywood-games 1 gobang x\n1 0 5\n");
    assertThat(train("fit gobang @games --out @new")).isEqualTo(1);
    assertThat(said.toString()).contains(path + ": line 2 is not a game");
  }

  @Test
  void weightsLearnedFromNothingBeatHavingNone() {
    train("play schmess @games --games 30 --nodes 100");
    assertThat(train("fit schmess @games --out @new --weights none --epochs 30")).isZero();
    assertThat(train("compare schmess @new none @match --nodes 100 --gain 100")).isZero();
    assertThat(said.toString()).contains("SPRT: the new weights are stronger");
    assertThat(folder.resolve("new.checkpoint")).doesNotExist();
  }

  @ParameterizedTest
  @CsvSource({
    "play chess @games,                     2, is not a .java file",
    "play schmess @games --nodes 0,         2, --nodes must be at least 1",
    "fit schmess @bad --out @new --hindsight 3, 2, from 0 to 1",
    "fit schmess @bad --out @new --width 100, 2, a multiple of 64",
    "fit schmess @bad --out @bad,           2, would write over",
    "fit schmess @bad --out @new,           1, is not a file of schmess games",
    "fit schmess @absent --out @new,        1, no such file",
    "play schmess @games --weights @bad,    1, [material] needs 10 numbers"
  })
  void badInputIsExplained(String command, int status, String fault) throws IOException {
    Files.writeString(folder.resolve("bad"), "[material]\n1 2 3\n");
    assertThat(train(command)).isEqualTo(status);
    assertThat(said.toString()).contains(fault);
  }

  /** Runs a command in which {@code @name} is a file in the test's folder. */
  private int train(String command) {
    String[] words =
        Arrays.stream(("train " + command).split(" "))
            .map(word -> word.replace("@", folder + "/"))
            .toArray(String[]::new);
    return Arena.run(new PrintWriter(said), new PrintWriter(said), words);
  }
}
