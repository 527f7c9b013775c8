package dev.plywood.arena.match;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Lists;
import dev.plywood.arena.Invocation;
import dev.plywood.arena.Sources;
import dev.plywood.arena.games.Games;
import dev.plywood.arena.results.GameFiles;
import dev.plywood.arena.results.GameRecord;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class OwnGameMatchTest {
  private static final String TIC_TAC_TOE = "../../common-search/examples/TicTacToe.java";

  @TempDir Path folder;

  @Test
  void randomOpeningsVaryTheGamesWithoutDecidingThem() throws IOException {
    Path results = folder.resolve("results.jsonl");
    Invocation match =
        Invocation.of(
            "match",
            TIC_TAC_TOE,
            "alpha-beta:9",
            "tournament",
            "--games=8",
            "--move-time=60000",
            "--results",
            results);
    assertThat(match.out()).contains("random openings of 2 plies", "Score: +0 =8 -0");
    List<List<String>> openings =
        games(results, TIC_TAC_TOE).stream()
            .map(game -> game.moves().subList(0, game.opening()))
            .toList();
    assertThat(Lists.partition(openings, 2))
        .allSatisfy(pair -> assertThat(pair.get(0)).isEqualTo(pair.get(1)));
    assertThat(Set.copyOf(openings)).hasSizeGreaterThan(2);
  }

  @Test
  void aDiceGameThatIsResumedIsTheSameAsOneRun() throws IOException {
    String coin = Sources.save(folder, Sources.COIN);
    List<Object> match = List.of("match", coin, "mcts:1", "random", "--results");
    Invocation.of(match, folder.resolve("whole"), "--games=30");
    Invocation.of(match, folder.resolve("resumed"), "--games=7");
    Invocation.of(match, folder.resolve("resumed"), "--games=30");
    List<List<String>> whole =
        games(folder.resolve("whole"), coin).stream().map(GameRecord::moves).toList();
    assertThat(games(folder.resolve("resumed"), coin).stream().map(GameRecord::moves))
        .containsExactlyElementsOf(whole);
    assertThat(whole.stream().flatMap(List::stream)).contains("heads", "tails");
  }

  @Test
  void aSearchThatIsTooDeepForItsClockForfeits() {
    assertThat(
            Invocation.of(
                    "match",
                    "schmess",
                    "minimax:20",
                    "random",
                    "--games=1",
                    "--move-time=1",
                    "--grace=0",
                    "--opening-plies=0")
                .out())
        .contains(
            "minimax:20, timeout x1: Light was still searching after 0.001 s",
            "forfeits decided 1 of 1 games");
  }

  @Test
  void aFaultInTheGamesCodeStopsTheMatchAndCountsAgainstNobody() throws IOException {
    String broken = Sources.NIM.replace("left -= take;", "left -= take; take /= left;");
    Path results = folder.resolve("results.jsonl");
    Invocation match =
        Invocation.of(
            "match", Sources.save(folder, broken), "random", "random", "--results", results);
    assertThat(match.status()).isEqualTo(1);
    assertThat(match.err()).contains("at Nim$Heap.make(Nim.java:", "after the moves: take");
    assertThat(results).content().hasLineCount(1);
  }

  @Test
  void scratchSpaceInAGameGivesTheSameGamesForAnyJobs() throws IOException {
    String scratch =
        Sources.save(
            folder,
            Sources.NIM
                .replace("left = 10", "left = 40")
                .replace(
                    "public Heap start()",
                    "static int[] shared = {0}; int[] own = {0}; public Heap start()")
                .replace(
                    "{ return heap.isOver() ? Score.lossAt(ply) : 0; }",
                    "{ own[0] = shared[0] = heap.left % 5; Thread.yield(); return own[0] + shared[0]; }"));
    List<Object> match =
        List.of("match", scratch, "alpha-beta:5", "mcts:20", "--games=20", "--results");
    Invocation.of(match, folder.resolve("one"));
    Invocation.of(match, folder.resolve("four"), "--jobs=4");

    assertThat(
            games(folder.resolve("four"), scratch).stream().map(game -> game.id() + game.moves()))
        .containsExactlyInAnyOrderElementsOf(
            games(folder.resolve("one"), scratch).stream()
                .map(game -> game.id() + game.moves())
                .toList());
  }

  @Test
  void inASolitaireEachPlaysAloneAndTheHigherScoreWins() throws IOException {
    String alone =
        Sources.save(
            folder,
            Sources.NIM
                .replace("side ^= 1;", "")
                .replace("heap.isOver() ? Score.lossAt(ply) : 0", "0")
                .replace(
                    "public int side()",
                    "public int reward(int take) { return take * take; } public int side()"));

    String report =
        Invocation.of(
                "match", alone, "alpha-beta:10", "minimax:10", "--games=3", "--opening-plies=0")
            .out();
    assertThat(report).contains("Score: +0 =3 -0", "Mean scores: 28.0 and 28.0");
    assertThat(
            Invocation.of(
                    "match", alone, "random", "alpha-beta:10", "--games=6", "--opening-plies=0")
                .out())
        .containsPattern("Score: \\+0 =\\d -[3-6]");
  }

  @Test
  void aMatchIsNotResumedAfterTheGameHasChanged() throws IOException {
    Path results = folder.resolve("results.jsonl");
    List<Object> match = List.of("match", Sources.save(folder, Sources.NIM), "random", "random");
    Invocation.of(match, "--results", results);
    Sources.save(folder, Sources.NIM.replace("left = 10", "left = 11"));

    assertThat(Invocation.of(match, "--results", results).err())
        .contains("the code of the game has changed");
    assertThat(Invocation.of(match, "--merge", results).out()).contains("10 of 10 games");
  }

  @ParameterizedTest
  @ValueSource(strings = {"UTF-16", "windows-1252"})
  void aSourceAndItsNeighboursMayBeInAnyEncoding(String encoding) throws IOException {
    Charset charset = Charset.forName(encoding);
    String comment = "// Le d\u00e9 est d\u00e9j\u00e0 jet\u00e9\n";
    Files.writeString(
        folder.resolve("Rules.java"), comment + "class Rules { static int left = 10; }", charset);
    Path game =
        Files.writeString(
            folder.resolve("Nim.java"),
            comment + Sources.NIM.replace("left = 10", "left = Rules.left"),
            charset);

    assertThat(Invocation.of("solve", game).out()).contains("wins in 5 plies");
  }

  private static List<GameRecord> games(Path results, String game) throws IOException {
    return GameFiles.read(Files.readString(results), List.of(new Games().load(game, List.of())))
        .games();
  }
}
