package dev.plywood.search.console;

import static dev.plywood.search.example.Examples.CONNECT_FOUR;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.plywood.search.AlphaBeta;
import dev.plywood.search.Minimax;
import dev.plywood.search.MoveOrder;
import dev.plywood.search.Position;
import dev.plywood.search.Result;
import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The options that the games' consoles share. */
class SearchOptionsTest {
  private final Position game = CONNECT_FOUR.start();

  @Test
  void searchNamesTheTextbookSearchThatPlays() {
    assertThat(nodesOf("MiniMax")).isEqualTo(new Minimax<>(CONNECT_FOUR).search(game, 3).nodes());
    assertThat(nodesOf("alpha-beta"))
        .isEqualTo(new AlphaBeta<>(CONNECT_FOUR).search(game, 3, new Random(1)).nodes());
    assertThat(TextbookSearch.option(new Arguments(), new Random(1))).isEmpty();
    assertThatThrownBy(() -> nodesOf("best"))
        .hasMessage("--search must be minimax or alpha-beta, not 'best'");
  }

  @ParameterizedTest
  @CsvSource({"--depth=1, 1", "--depth=200, 200", "other, 4"})
  void depthTakesItsWholeRangeAndHasADefault(String word, int depth) {
    assertThat(TextbookSearch.depth(new Arguments(word), 4)).isEqualTo(depth);
  }

  @ParameterizedTest
  @CsvSource({
    "--verbose, -7, '99 nodes, depth 6, score -7, move 4'",
    "--verbose, 999995, '99 nodes, depth 6, wins at ply 5, move 4'",
    "--verbose, -999996, '99 nodes, depth 6, loses at ply 4, move 4'",
    "other, 0, ''"
  })
  void verboseLogsALineForEachMove(String word, int score, String line) {
    ByteArrayOutputStream err = new ByteArrayOutputStream();
    SearchMonitor monitor = SearchMonitor.option(new Arguments(word), new PrintStream(err));

    assertThat(monitor.chooseMove(game, () -> 0, () -> new Result(3, score, 6, 99))).isEqualTo(3);
    assertThat(err.toString().strip()).isEqualTo(line);
  }

  @Test
  void aSubcommandIsTakenOnlyFromTheFront() {
    Arguments arguments = new Arguments("SOLVE", "3x3");

    assertThat(arguments.command("3x3")).isFalse();
    assertThat(arguments.command("solve")).isTrue();
    assertThat(arguments.next("SIZE").text()).isEqualTo("3x3");
    assertThat(arguments.command("solve")).isFalse();
  }

  @Test
  void anOptionThatMeansNothingHereIsNamed() {
    Arguments arguments = new Arguments("--time=5");

    assertThatThrownBy(() -> arguments.forbid("with --search", "--threads", "--time"))
        .hasMessage("--time cannot be used with --search");
    assertThatThrownBy(() -> arguments.next("SIZE")).hasMessage("unknown option '--time=5'");
    assertThatThrownBy(arguments::finish).hasMessage("unknown option '--time=5'");
  }

  private long nodesOf(String name) {
    TextbookSearch search =
        TextbookSearch.option(new Arguments("--search", name), new Random(1)).orElseThrow();
    Result result = search.search(game, CONNECT_FOUR, MoveOrder.asGenerated(), 3);
    assertThat(search.nodes()).isEqualTo(result.nodes());
    return result.nodes();
  }
}
