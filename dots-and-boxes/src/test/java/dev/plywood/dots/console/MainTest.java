package dev.plywood.dots.console;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.plywood.search.console.Arguments;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.NullSource;
import org.junit.jupiter.params.provider.ValueSource;

class MainTest {
  private record Run(int status, String out, String err) {}

  private static Run run(String commandLine, String input) {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    ByteArrayOutputStream err = new ByteArrayOutputStream();
    PrintStream toOut = new PrintStream(out, true, UTF_8);
    PrintStream toErr = new PrintStream(err, true, UTF_8);
    Terminal terminal = Terminal.of(new ByteArrayInputStream(input.getBytes(UTF_8)), toOut);
    int status =
        Main.program("dots")
            .run(commandLine.split(" "), words -> Main.run(words, terminal, toErr), toOut, toErr);
    return new Run(status, out.toString(UTF_8), err.toString(UTF_8));
  }

  @ParameterizedTest
  @NullSource
  @ValueSource(strings = {"z", "X", "", "xo"})
  void aPlayerIsXOrO(String symbol) {
    assertThatIllegalArgumentException().isThrownBy(() -> new RobotPlayer(symbol));
    assertThatIllegalArgumentException().isThrownBy(() -> new HumanPlayer(symbol));
  }

  @ParameterizedTest
  @CsvSource({"3x3,o wins 6-3", "2X2,x wins 3-1", "1x2,tie 1-1"})
  void twoRobotsReachThePerfectResult(String size, String result) {
    assertThat(run("RobotPlayer robotplayer --boxes " + size, "").out())
        .endsWith("*\n" + result + "\n");
  }

  @Test
  void theTextbookSearchesPlayTheSameGameForASeed() {
    String robots = "RobotPlayer RobotPlayer --depth 3 --search ";
    String game = run(robots + "minimax --seed 1", "").out();

    assertThat(run(robots + "alpha-beta --seed 1", "").out()).isEqualTo(game).contains(" wins ");
    assertThat(run(robots + "alpha-beta --seed 2", "").out()).isNotEqualTo(game);
  }

  @Test
  void alphaBetaToTheEndOfTheGameIsPerfect() {
    assertThat(run("RobotPlayer RobotPlayer --boxes 2x2 --search alpha-beta --depth 12", "").out())
        .endsWith("x wins 3-1\n");
  }

  @ParameterizedTest
  @ValueSource(strings = {"RobotPlayer", "HumanPlayer"})
  @Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
  void aClosedOutputEndsTheGame(String first) {
    PrintStream closed = new PrintStream(new ByteArrayOutputStream());
    closed.close();
    ByteArrayInputStream in = new ByteArrayInputStream("0 1\n".getBytes(UTF_8));
    Arguments endless = new Arguments(first, "RobotPlayer", "--boxes=9x9", "--move-time=3600");

    Main.run(endless, Terminal.of(in, closed), closed);

    assertThat(in.available()).isEqualTo(4);
  }

  @Test
  void anIllegalTurnIsExplainedAndAskedForAgain() {
    String input = "\ufeff0 3\r\n\r\n([(0,1)],[])\r\n1 0\r\n(0,2)\r\n1 3\r\n2 3\r\n";
    Run run = run("HumanPlayer HumanPlayer --boxes 1x1", input);
    assertThat(run.out())
        .contains("dots 0 and 3 are not neighbours", "edge (0,1) is already drawn")
        .endsWith("*-*\n|o|\n*-*\no wins 1-0\n");
  }

  @Test
  void aLongTurnMayBeTypedOneEdgeAtATime() {
    Run run = run("HumanPlayer HumanPlayer --boxes 1x2", "0 1\n1 2\n3 4\n4 5\n0 3\n1 4\n2 5\n");
    assertThat(run.out()).contains("must draw again", "o draws (1,4) (2,5)");
    assertThat(run.out()).endsWith("o wins 2-0\n");
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "Q\n0 1\n"})
  void quittingAndTheEndOfInputAreQuiet(String input) {
    Run run = run("HumanPlayer RobotPlayer", input);
    assertThat(run).isEqualTo(new Run(0, run.out(), ""));
    assertThat(run.out()).endsWith("x left the game.\n");
  }

  @Test
  void solveGivesTheValueABestTurnAndEveryMove() {
    Run run = run("solve 1x2 ([(0,1), (0,3), (3,4), (1,2), (4,5)], []) --all-moves", "");
    assertThat(run.out()).isEqualTo("value: 2\nbest turn: (1,4) (2,5)\n(1,4): 2\n(2,5): -2\n");
  }

  @Test
  void everyOpeningOfTheCoursesBoardLosesByThree() {
    assertThat(run("solve 3x3 --all-moves --memory 1", "").out().lines())
        .filteredOn(line -> line.startsWith("("))
        .hasSize(24)
        .allMatch(line -> line.endsWith(": -3"));
  }

  @Test
  void aFullBoardIsWorthNothing() {
    assertThat(run("solve 1x1 ([(0,1),(0,2),(1,3),(2,3)],[(x,0)])", "").out())
        .isEqualTo("value: 0\nbest turn: none, the board is full\n");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "RobotPlayer | TYPE2 is missing",
        "Robot RobotPlayer | TYPE1 must be HumanPlayer or RobotPlayer",
        "RobotPlayer RobotPlayer extra | unexpected argument",
        "RobotPlayer RobotPlayer --boxes 11x2 | each 1 to 10",
        "RobotPlayer RobotPlayer --move-time soon | --move-time must be a number",
        "RobotPlayer RobotPlayer --depth 2 | --depth cannot be used without --search",
        "RobotPlayer RobotPlayer --search minimax --move-time 1 | cannot be used with --search",
        "solve | ROWSxCOLS is missing",
        "solve 3x3 --memory 0 | --memory must be a whole number",
        "solve 3x3 ([(0,5)],[]) | dots 0 and 5 are not neighbours"
      })
  void wrongArgumentsGetTheCauseAndTheUsage(String commandLine, String cause) {
    Run run = run(commandLine, "");
    assertThat(run.status()).isEqualTo(2);
    assertThat(run.out()).isEmpty();
    assertThat(run.err()).contains(cause, "usage: dots TYPE1 TYPE2");
  }
}
