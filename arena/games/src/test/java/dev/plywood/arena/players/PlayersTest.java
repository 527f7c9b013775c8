package dev.plywood.arena.players;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.plywood.arena.Invocation;
import dev.plywood.arena.Scripts;
import dev.plywood.arena.Sources;
import dev.plywood.arena.game.ArenaGame;
import dev.plywood.arena.games.Games;
import dev.plywood.arena.process.Misconduct;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Players that a user brings. */
class PlayersTest {
  private static final String AGENT =
      """
      public class Mine implements dev.plywood.search.Agent<Nim.Heap, Integer> {
        public Integer move(Nim.Heap heap, java.time.Duration time) {
          System.out.println("thinking");
          BODY
        }
      }
      """;

  @TempDir Path folder;
  private String nim;

  @BeforeEach
  void saveGame() throws IOException {
    nim = Sources.save(folder, Sources.NIM);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      int take = Math.max(1, heap.left % 4); heap.left = 0; return take; | Score: +1 =0 -0
      return 1 / (heap.left - 10); | at Mine.move(Mine.java:4)
      return 7; | played "#7"
      while (heap != null) {} return 1; | timeout x1: first was still thinking
      """)
  void anAgentHasItsOwnStateAndItsFaultsOnlyLoseTheGame(String body, String report)
      throws IOException {
    String agent =
        Sources.save(
            Files.createDirectory(folder.resolve("elsewhere")), AGENT.replace("BODY", body));

    assertThat(
            Invocation.of(
                    "match",
                    nim,
                    agent,
                    "random",
                    "--games=1",
                    "--opening-plies=0",
                    body.startsWith("while") ? "--move-time=1" : "--move-time=60000")
                .out())
        .contains(report);
  }

  @Test
  void aFileThatIsNoAgentForThisGameIsNamed() throws IOException {
    String other =
        Sources.save(folder, AGENT.replace("Nim.Heap", "String").replace("BODY", "return 1;"));

    assertThat(Invocation.of("match", nim, nim, "random").err())
        .contains("has no class that implements dev.plywood.search.Agent");
    assertThat(Invocation.of("match", nim, other, "random").err())
        .contains("an agent for another game");
  }

  @Test
  void aVersionBringsItsEvaluationButNotItsRules() throws IOException {
    String better =
        Sources.save(
            folder,
            "public class Better extends Nim { public int score(Heap heap, int ply) { return heap.left % 4 == 0 ? -9 : 9; } }");
    String edited =
        Sources.save(
            Files.createDirectory(folder.resolve("copy")),
            Sources.NIM.replace("Math.min(3, left)", "Math.min(left < 9 ? 2 : 3, left)"));
    List<String> rest = List.of("alpha-beta:9", "--games=1", "--opening-plies=0");

    assertThat(Invocation.of("match", nim, "alpha-beta:1@" + better, rest).out())
        .contains("Score: +1");
    assertThat(Invocation.of("match", nim, "alpha-beta:9@" + edited, rest).err())
        .contains("are not the game's: after the moves take 2", "only one of them allows take 3");
  }

  @Test
  void aSetUpReachesTheGamesConstructor() {
    assertThat(
            Invocation.of(
                    "solve", "../../common-search/examples/Kalah.java", "--setup=1", "--depth=1")
                .out())
        .contains("  1  1  1  1  1  1");
    assertThat(Invocation.of("solve", nim, "--setup=1").err())
        .contains("a constructor that takes a String");
  }

  @Test
  void anyPlayerSpeaksUgi() throws Misconduct {
    ArenaGame game = new Games().load(nim, List.of());
    StringWriter out = new StringWriter();
    String input =
        "ugi\nisready\nuginewgame\nposition  startpos moves take_3\nquery p1turn\ngo depth 9\n"
            + "position startpos moves take_3 take_3 take_3 take_1\nquery gameover\nquery result\nposition startpos moves take_9\n";

    new UgiEngine(game, Players.parse(game, "tournament"), 1, new PrintWriter(out))
        .run(new ByteArrayInputStream(input.getBytes(UTF_8)));

    assertThat(out.toString())
        .containsSubsequence(
            "ugiok",
            "response false",
            "bestmove take_3",
            "response true",
            "response p2win",
            "not a legal move");
  }

  @Test
  void aProgramInAnyLanguagePlaysByUgi() throws IOException {
    Path bot =
        Scripts.write(
            folder.resolve("bot"),
            """
        while read -r word rest; do
          case $word in
            ugi) printf 'option \\t name Style  type string\\nugiok\\n' ;;
            isready) echo readyok ;;
            go) echo bestmove take_1 ;;
            quit) exit ;;
          esac
        done""");

    assertThat(
            Invocation.of(
                    "match",
                    nim,
                    "ugi:" + bot,
                    "mcts:200:c=1",
                    "--games=2",
                    "--option-a",
                    "Style=x")
                .out())
        .contains("2 of 2 games")
        .doesNotContain("Forfeits:");
  }
}
