package dev.plywood.gobang.console;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.plywood.search.console.Arguments;
import dev.plywood.search.console.UsageException;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MainTest {
  /** Light's moves along the edge, which threaten little. */
  private static final String IDLE_MOVES = "a1\nc1\ne1\ng1\ni1\na3\na5\na7\na9\ni9\ni7\ni5\n";

  private record Run(String out, String err) {
    List<Long> nodes() {
      return err.lines().skip(1).map(line -> Long.valueOf(line.split(" nodes", 2)[0])).toList();
    }
  }

  @Test
  void alphaBetaPlaysTheGameOfMinimaxFromFewerNodes() {
    Run minimax = run("-n 9 -l --seed 3 --verbose --search minimax", IDLE_MOVES);
    Run alphaBeta = run("-n 9 -l --seed 3 --verbose --search alpha-beta --depth 2", IDLE_MOVES);

    assertThat(alphaBeta.out()).isEqualTo(minimax.out()).endsWith("Dark player wins!\n");
    assertThat(minimax.nodes()).startsWith(1L + 81 + 81 * 80, 1L + 79 + 79 * 78);
    assertThat(alphaBeta.nodes()).hasSameSizeAs(minimax.nodes());
    assertThat(alphaBeta.nodes().get(0)).isLessThan(minimax.nodes().get(0));
  }

  @Test
  void theUsualSearchLogsItsKernelsAndNodesOnlyWhenAsked() {
    assertThat(run("-l --move-time 1", "").err()).isEmpty();
    Run verbose = run("-l --move-time 1 --verbose", "");
    assertThat(verbose.err()).startsWith("network kernels: ");
    assertThat(verbose.nodes()).hasSize(1);
  }

  @Test
  void aClosedOutputEndsTheGameWithoutReadingAMove() {
    PrintStream closed = new PrintStream(new ByteArrayOutputStream());
    closed.close();
    ByteArrayInputStream in = new ByteArrayInputStream(IDLE_MOVES.getBytes(UTF_8));

    Main.run(new Arguments("--move-time", "1"), in, closed, closed);

    assertThat(in.available()).isEqualTo(IDLE_MOVES.length());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          --depth 3                       | --depth cannot be used without --search
          --search minimax --move-time 5  | --move-time cannot be used with --search
          --search minimax --depth 0      | --depth must be a whole number from 1 to 200
          --search negamax                | --search must be minimax or alpha-beta
          """)
  void optionsThatDoNotGoTogetherAreNamed(String commandLine, String cause) {
    assertThatThrownBy(() -> run(commandLine, ""))
        .isInstanceOf(UsageException.class)
        .hasMessageStartingWith(cause);
  }

  private static Run run(String commandLine, String input) {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    ByteArrayOutputStream err = new ByteArrayOutputStream();
    Main.run(
        new Arguments(commandLine.split(" ")),
        new ByteArrayInputStream(input.getBytes(UTF_8)),
        new PrintStream(out, true, UTF_8),
        new PrintStream(err, true, UTF_8));
    return new Run(out.toString(UTF_8), err.toString(UTF_8));
  }
}
