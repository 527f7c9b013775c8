package dev.plywood.arena.games.mouse.trials;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plywood.arena.Arena;
import dev.plywood.mouse.engine.Weight;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MiceCommandTest {
  private final StringWriter out = new StringWriter();
  private final StringWriter err = new StringWriter();

  @TempDir Path folder;

  @BeforeAll
  static void drawWithoutADisplay() {
    System.setProperty("java.awt.headless", "true");
  }

  @Test
  void writesARowForEachCombinationAndOneForThePlanner() throws IOException {
    Path csv = folder.resolve("table.csv");
    Path plot = folder.resolve("plot.png");
    assertThat(run("--settings 1:1:0 --depths 2,4 --seeds 3", "--csv=" + csv, "--plot=" + plot))
        .isZero();
    assertThat(out.toString()).containsPattern("1:1:0 +1 +4 paths +100.0% \\(43.9 to 100.0\\)");
    assertThat(Files.readAllLines(csv))
        .satisfiesExactly(
            row -> assertThat(row).startsWith("cats,cheeses,smartness,mode,depth,utility,games"),
            row -> assertThat(row).startsWith("1,1,0.0,1,2,paths,3,3,100.00,43.85,100.00,0,"),
            row -> assertThat(row).startsWith("1,1,0.0,1,4,paths,3,3,"),
            row -> assertThat(row).startsWith("1,1,0.0,4,,,3,3,"));
    assertThat(ImageIO.read(plot.toFile()).getWidth()).isEqualTo(900);
  }

  @Test
  void theGamesAreTheSameOnAnyNumberOfThreads() throws IOException {
    List<List<String>> results = new ArrayList<>();
    for (int threads : List.of(1, 3)) {
      Path games = folder.resolve(threads + ".csv");
      run("--settings 2:2:0.8 --depths 4 --seeds 4 --threads " + threads, "--games=" + games);
      results.add(Files.readAllLines(games));
    }
    assertThat(results.get(0)).hasSize(9).isEqualTo(results.get(1));
  }

  @Test
  void aStalledGameIsNotWon() throws IOException {
    Path games = folder.resolve("games.csv");
    run("--settings 1:10:0 --modes 4 --seeds 1 --first-seed 7 --max-rounds 5", "--games=" + games);
    assertThat(out.toString()).contains(" 0.0% (0.0 to 79.3)");
    assertThat(Files.readAllLines(games).get(1)).matches("1,10,0.0,4,,,7,stalled,5,\\d+,[NESW]{5}");
  }

  @Test
  void countsTheStartsThatNoMouseCouldWin() throws IOException {
    Path games = folder.resolve("games.csv");
    run("--settings 3:5:1 --modes 4 --seeds 2 --first-seed 10011", "--games=" + games);
    assertThat(Files.readAllLines(games))
        .extracting(row -> row.split(",", -1)[7])
        .containsExactly("ending", "won", "lost_start");
  }

  @Test
  void fittingPrintsEveryWeight() {
    assertThat(run("fit --pairs 1")).isZero();
    assertThat(out.toString().lines())
        .hasSize(Weight.values().length)
        .allMatch(line -> line.matches("[A-Z_]+ [0-9.]+"));
  }

  @ParameterizedTest
  @CsvSource({
    "--settings 2:5, CATS:CHEESES:SMARTNESS",
    "--settings 2:5:8, SMARTNESS must be",
    "--modes 5, --modes must be",
    "--depths 0, --depths must be",
    "--utilities mine, paths or reference",
    "--seeds 0, --seeds must be",
    "fit --pairs 0, --pairs must be",
    "--csv no/such/folder.csv, there is no folder",
    "--csv same.csv --games same.csv, would write over"
  })
  void refusesABadOptionBeforePlaying(String line, String cause) {
    assertThat(run(line)).isEqualTo(2);
    assertThat(err.toString().lines().findFirst().orElseThrow()).contains(cause);
    assertThat(out.toString()).isEmpty();
  }

  private int run(String line, String... more) {
    List<String> words = new ArrayList<>(List.of(("mice " + line).split(" ")));
    words.addAll(List.of(more));
    return Arena.run(new PrintWriter(out), new PrintWriter(err), words.toArray(String[]::new));
  }
}
