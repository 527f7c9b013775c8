package dev.plywood.arena;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plywood.arena.process.Deadline;
import dev.plywood.arena.process.Launch;
import dev.plywood.arena.process.Transcript;
import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The launcher and the packaged engines, as processes. */
class ArenaIT {
  private static final Path ROOT = Path.of("../..").toAbsolutePath().normalize();
  private static final Path ARENA = ROOT.resolve("arena/arena");
  private static final Duration PATIENCE = Duration.ofMinutes(2);

  @TempDir Path folder;

  @Test
  void refereesOurGobangThroughALinkInAPathWithSpaces() throws IOException {
    Path link = Files.createSymbolicLink(folder.resolve("my arena"), ARENA);
    String engine = "'" + ROOT.resolve("gobang/gobang") + "' --move-time 50";
    Transcript game =
        Launch.of(link.toString(), "referee", "random", engine)
            .in(folder)
            .separateErrors()
            .run("", PATIENCE);
    assertThat(game.output()).endsWith("Dark has five in a line.\nGame over!\nDark player wins!\n");
    assertThat(game.errors()).isEmpty();
    assertThat(game.status()).isZero();
  }

  @Test
  void ourGomocupEngineBeatsRandomWithBothColours() {
    Invocation match =
        Invocation.of(
            List.of("match", "gobang", ROOT.resolve("gobang/pbrain-gobang"), "random"),
            List.of("--games=2", "--move-time=20", "--grace=30000"),
            "--openings=../openings/gobang-openings-11.txt");
    assertThat(match.out()).contains("Score: +2 =0 -0").doesNotContain("Forfeits:");
  }

  @Test
  void ourUciEnginePlaysAWholeGame() {
    String engine = "'" + ROOT.resolve("schmess/schmess") + "' uci";
    Invocation match =
        Invocation.of(
            List.of("match", "schmess", engine, engine, "--option-a=Hash=4"),
            List.of("--games=1", "--move-time=1,5", "--grace=30000"),
            "--openings=../openings/schmess-openings.txt");
    assertThat(match.out()).contains("1 of 1 games").doesNotContain("Forfeits:");
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void aKilledRunLeavesNoProcessAndResumesWithNothingLostOrInvented(boolean outright)
      throws Exception {
    Path pid = folder.resolve("pid");
    String hangsOnceAsLight =
        "cd '%s'; [ -n \"$3\" ] || [ -f pid ] || { echo $$ > new; mv new pid; exec sleep 600; }\n";
    Path entry =
        Scripts.write(
            folder.resolve("entry"),
            hangsOnceAsLight.formatted(folder)
                + "echo 'Move played: z99'; echo 'Move played: z99'");
    Path results = folder.resolve("results.jsonl");
    Launch match =
        Launch.of(ARENA.toString(), "match", "gobang", entry.toString(), "random")
            .with("--games=4", "--results=" + results);
    Process run = new ProcessBuilder(match.command()).redirectError(Redirect.DISCARD).start();
    try {
      await(() -> Files.exists(pid));
      // The arena starts an entry's watchdog just after the entry.
      await(
          () ->
              run.children()
                  .anyMatch(child -> child.info().commandLine().orElse("").contains("kill -9")));
    } finally {
      if (outright) {
        run.destroyForcibly();
      } else {
        run.destroy();
      }
    }
    run.waitFor();
    await(() -> !Scripts.isRunning(pid));
    assertThat(Files.readAllLines(results)).hasSize(1 + 1);

    Invocation resumed = Invocation.of(match.command().subList(1, match.command().size()));
    assertThat(resumed.out()).contains("4 of 4 games", "entry, illegal x4");
    assertThat(Files.readAllLines(results)).hasSize(1 + 4);
  }

  @Test
  void benchmarksStayOutOfTheJar() throws IOException {
    try (ZipFile jar = new ZipFile("../target/arena.jar")) {
      assertThat(jar.stream())
          .noneMatch(entry -> entry.getName().matches("aima/.*|dev/plywood/arena/bench/.*"));
    }
  }

  private static void await(Callable<Boolean> condition) throws Exception {
    Deadline deadline = Deadline.after(PATIENCE);
    while (!condition.call()) {
      assertThat(deadline.hasPassed()).as("gave up waiting").isFalse();
      Thread.sleep(20);
    }
  }
}
