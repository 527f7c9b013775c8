package dev.plywood.dots.console;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Drives {@code game.py} and the shell launcher as processes, from another directory. */
class LauncherIT {
  private static final Path MODULE = Path.of("").toAbsolutePath();
  private static final String GAME = MODULE.resolve("game.py").toString();

  @TempDir private Path folder;

  private record Run(int status, String out, String err) {}

  @Test
  void gamePyPlaysAWholeGame() throws Exception {
    Run run = run("", "python3", GAME, "RobotPlayer", "RobotPlayer");
    assertThat(run).isEqualTo(new Run(0, run.out(), ""));
    assertThat(run.out()).endsWith("\no wins 6-3\n");
  }

  @Test
  void aLargerBoardIsPlayedOutAndLoggedOnlyOnStandardError() throws Exception {
    Run run =
        run(
            "",
            "python3",
            GAME,
            "RobotPlayer",
            "RobotPlayer",
            "--boxes=5x5",
            "--move-time=0.01",
            "--verbose");
    assertThat(run.out()).containsPattern("\n[xo] wins \\d+-\\d+\n$").doesNotContain("nodes");
    assertThat(run.err()).contains("nodes");
  }

  @Test
  void minimaxLogsEveryNodeOfItsTree() throws Exception {
    Run run =
        run("", "python3", GAME, "RobotPlayer", "HumanPlayer", "--search=minimax", "--verbose");
    assertThat(run.err())
        .hasLineCount(1)
        .contains(" " + (1 + 24 + 24 * 23 + 24 * 23 * 22) + " nodes");
  }

  @Test
  void wrongArgumentsExitWithTwo() throws Exception {
    Run run = run("", "python3", GAME, "RobotPlayer");
    assertThat(run.status()).isEqualTo(2);
    assertThat(run.err()).startsWith("game.py: TYPE2 is missing\nusage: game.py");
  }

  @Test
  void theLauncherSolvesThroughASymlinkInAPathWithSpaces() throws Exception {
    Path link =
        Files.createSymbolicLink(folder.resolve("my dots"), MODULE.resolve("dots-and-boxes"));
    assertThat(run("", link.toString(), "solve", "2x3").out())
        .startsWith("value: -2\nbest turn: (");
  }

  @Test
  void beforeTheBuildBothLaunchersSayToRunIt() throws Exception {
    for (String name : new String[] {"game.py", "dots-and-boxes"}) {
      Path copy =
          Files.copy(
              MODULE.resolve(name), folder.resolve(name), StandardCopyOption.COPY_ATTRIBUTES);
      Run run = run("", copy.toString(), "RobotPlayer", "RobotPlayer");
      assertThat(run.status()).isEqualTo(1);
      assertThat(run.err()).contains("mvn package").hasLineCount(1);
    }
  }

  @Test
  void importedPlayersTakeAndReturnTuplesWithTheJarBesideThem() throws Exception {
    Files.copy(MODULE.resolve("game.py"), folder.resolve("game.py"));
    Files.copy(MODULE.resolve("target/dots-and-boxes.jar"), folder.resolve("dots-and-boxes.jar"));
    String script =
        """
        import game
        start = ([], [])
        board, players = start, [game.RobotPlayer("x"), game.RobotPlayer("o")]
        while len(board[0]) < 24:
            board = players[0].turn(board)
            players.reverse()
        print(start, type(board).__name__, board[0][:3], "".join(sorted(o for o, _ in board[1])))
        for fault in (lambda: game.RobotPlayer("z"), lambda: game.Player("x"),
                      lambda: players[0].turn(([(0, 5)], []))):
            try:
                fault()
            except Exception as e:
                print(type(e).__name__)
        human = game.HumanPlayer("o", boxes="1x1")
        print(human.turn(([(1, 0), (0, 2), (1, 3)], [])))
        human.turn(start)
        print("not reached")
        """;
    Run run = run("\ufeff0 3\r\n\r\n3 2\r\n", "python3", "-c", script);
    assertThat(run).isEqualTo(new Run(0, run.out(), ""));
    assertThat(run.out())
        .startsWith("([], []) tuple [(0, 1), (0, 4), (1, 2)] ooooooxxx")
        .contains("\nRuntimeError\nTypeError\nValueError\n*-*\n| |\n* *\n")
        .contains("dots 0 and 3 are not neighbours")
        .contains("\n([(0, 1), (0, 2), (1, 3), (2, 3)], [('o', 0)])\n")
        .doesNotContain("not reached");
  }

  private Run run(String input, String... command) throws IOException, InterruptedException {
    Path out = folder.resolve("out.txt");
    Path err = folder.resolve("err.txt");
    ProcessBuilder builder =
        new ProcessBuilder(command)
            .directory(folder.toFile())
            .redirectInput(Files.writeString(folder.resolve("in.txt"), input).toFile())
            .redirectOutput(out.toFile())
            .redirectError(err.toFile());
    // The JVM would announce these on standard error.
    builder.environment().remove("JAVA_TOOL_OPTIONS");
    Process process = builder.start();
    try {
      assertThat(process.waitFor(2, TimeUnit.MINUTES)).as("ends by itself").isTrue();
      return new Run(process.exitValue(), Files.readString(out), Files.readString(err));
    } finally {
      process.destroyForcibly();
    }
  }
}
