package dev.plywood.arena.match;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Lists;
import dev.plywood.arena.Invocation;
import dev.plywood.arena.Sources;
import dev.plywood.arena.games.Games;
import dev.plywood.arena.results.GameFiles;
import dev.plywood.arena.results.GameRecord;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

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
        .contains("minimax:20, timeout x1: Light was still searching after 0.001 s");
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

  private static List<GameRecord> games(Path results, String game) throws IOException {
    return GameFiles.read(Files.readString(results), List.of(new Games().load(game, List.of())))
        .games();
  }
}
