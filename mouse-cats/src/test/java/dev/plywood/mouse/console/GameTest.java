package dev.plywood.mouse.console;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.plywood.mouse.rules.Direction;
import dev.plywood.mouse.rules.Maze;
import dev.plywood.mouse.rules.Scene;
import dev.plywood.mouse.rules.World;
import dev.plywood.search.console.Arguments;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GameTest {
  private static final String START =
      "Cat locations:\n19, 31\nCheese locations:\n1, 19\nMouse is at:\n12, 16\n";

  private record Run(int status, String out, String err) {}

  @Test
  void tracesTheStartAndEachRoundUntilTheLimit() {
    Run run = run("2415 1 1 1 4 0 --trace --max-rounds 1 --human", "s\ns\n");
    assertThat(run.out())
        .isEqualTo(
            """
            {"mouse":[12,16],"cats":[[19,31]],"cheeses":[[1,19]]}
            {"mouse":[12,17],"cats":[[20,31]],"cheeses":[[1,19]]}
            """);
    assertThat(run.err())
        .isEqualTo(START + "Stopped after 1 round without an ending (see --max-rounds).\n");
  }

  @Test
  void aLostGameGetsTheCoursesTwoLinesAndSucceeds() {
    Run run = run("2013 5 10 1 10 0.9", "");
    assertThat(run.err()).endsWith("\nMouse lunch!\nOh no! poor poor mouse!\n");
    assertThat(run.status()).isZero();
  }

  @Test
  void theDebugModeAnnouncesTheMovedCheese() {
    assertThat(run("2415 1 1 2 6 0", "").err()).contains("Cheese locations:\n13, 17\n");
  }

  @Test
  void theReferenceMousePacesUntilItIsStopped() {
    assertThat(run("1 1 3 1 2 0 --utility reference", "").err())
        .contains("Stopped after 5000 rounds");
  }

  @Test
  void aPersonCanWinFromAnUntidyFile() {
    Scene start = new World(2415, 1, 1, 0).scene();
    Maze maze = start.maze();
    int cheese = start.cheeses().get(0);
    StringBuilder steps = new StringBuilder("\uFEFF");
    for (int cell = start.mouse(); cell != cheese; cell = maze.pursue(cell, cheese)) {
      String name = Direction.name(maze.toward(cell, cheese));
      steps.append(' ').append(Character.toUpperCase(name.charAt(0))).append(" \r\n\r\n");
    }
    assertThat(run("2415 1 1 1 4 0 --human", steps.toString()).err())
        .isEqualTo(START + "Happy, well-fed mouse!\n");
  }

  @Test
  void aBadStepIsExplainedAndCostsNoRound() {
    Run run = run("2415 1 1 1 4 0 --human --trace", "jump\nnorth\ndown\n");
    assertThat(run.err()).contains("'jump' is not a step", "There is a wall to the north.");
    assertThat(run.out().lines()).hasSize(2);
    assertThat(run.status()).isZero();
  }

  @ParameterizedTest
  @CsvSource({
    "2415 1 1 1 10, SMARTNESS is missing",
    "x 1 1 1 10 1, SEED must be",
    "1 11 1 1 10 1, CATS must be",
    "1 1 0 1 10 1, CHEESES must be",
    "1 1 1 5 10 1, MODE must be",
    "1 1 1 1 0 1, DEPTH must be",
    "1 1 1 1 10 1.5, SMARTNESS must be",
    "1 1 1 1 10 NaN, SMARTNESS must be",
    "1 1 1 1 10 1 7, unexpected argument",
    "1 1 1 1 10 1 --fast, unknown option",
    "1 1 1 1 10 1 --utility mine, --utility must be paths or reference",
    "1 1 1 4 10 1 --utility reference, is for modes 0 to 3",
    "1 1 1 1 10 1 --max-rounds -1, --max-rounds must be",
    "1 1 1 1 10 1 --png-round 3, needs --png",
    "1 1 1 1 10 1 --png no/such/folder.png, --png must be a file in a folder that exists"
  })
  void aWrongCommandLineNamesItsCause(String line, String cause) {
    Run run = run(line, "");
    assertThat(run.status()).isEqualTo(2);
    assertThat(run.err().lines().findFirst().orElseThrow()).contains(cause);
    assertThat(run.err()).endsWith(Options.USAGE);
  }

  @Test
  void aClosedStandardErrorEndsTheGameBeforeItsFirstRound() {
    ByteArrayOutputStream trace = new ByteArrayOutputStream();
    PrintStream closed = new PrintStream(new ByteArrayOutputStream());
    closed.close();
    Options options = new Options(new Arguments("2415 1 1 1 4 0 --trace".split(" ")));
    Game game = new Game(options, new PrintStream(trace, true, UTF_8), closed);

    game.announce();
    game.play(new PlainScreen(new ByteArrayInputStream(new byte[0]), closed, false));

    assertThat(trace.toString(UTF_8)).hasLineCount(1);
  }

  private static Run run(String line, String input) {
    ByteArrayOutputStream outBytes = new ByteArrayOutputStream();
    ByteArrayOutputStream errBytes = new ByteArrayOutputStream();
    PrintStream out = new PrintStream(outBytes, true, UTF_8);
    PrintStream err = new PrintStream(errBytes, true, UTF_8);
    int status =
        Main.PROGRAM.run(
            line.split(" "),
            arguments -> {
              Game game = new Game(new Options(arguments), out, err);
              game.announce();
              game.play(
                  new PlainScreen(new ByteArrayInputStream(input.getBytes(UTF_8)), err, false));
              game.conclude();
            },
            out,
            err);
    return new Run(status, outBytes.toString(UTF_8), errBytes.toString(UTF_8));
  }
}
