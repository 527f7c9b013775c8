package dev.plywood.schmess.console;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.plywood.schmess.rules.Board;
import dev.plywood.schmess.rules.Fen;
import dev.plywood.search.console.Arguments;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.util.List;
import java.util.OptionalInt;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DialogueTest {
  private static final String START = Diagram.of(Board.start());
  private static final String PROMPT = "Your move?\n";
  private static final String QUICK_WIN = "e2e4\nf7f6\nd1h5\na7a6\nh5e8\n";

  private final ByteArrayOutputStream bytes = new ByteArrayOutputStream();
  private final ByteArrayOutputStream log = new ByteArrayOutputStream();
  private final PrintStream out = new PrintStream(bytes, true, UTF_8);

  @Test
  void drawsTheBoardAsTheStarterDoes() throws IOException {
    try (InputStream expected = getClass().getResourceAsStream("/start-board.txt")) {
      assertThat(START.getBytes(UTF_8)).isEqualTo(expected.readAllBytes());
    }
  }

  @Test
  void aCapturedKingTakesItsArmyOffTheFinalBoard() {
    Board end = Fen.parse("4Q3/8/8/8/4P3/8/PPPP1PPP/RNB1KBNR b");
    assertThat(play(QUICK_WIN, "0", "0")).endsWith(PROMPT + Diagram.of(end) + "Light wins!\n");
  }

  @Test
  void anInvalidMoveIsExplainedAndAskedForAgain() {
    assertThat(play("i2i3\n" + QUICK_WIN, "0", "0"))
        .isEqualTo(
            play(QUICK_WIN, "0", "0")
                .replaceFirst("move\\?\n", "$0Invalid move: i2 is off the board.\n" + PROMPT));
  }

  @Test
  void untidyInputMeansWhatTidyInputDoes() {
    String untidy = "\uFEFF E2E4 \r\n\r\nf7 f6\r\n\td1H5\r\na7a6\r\nh5e8";
    assertThat(play(untidy, "0", "0")).isEqualTo(play(QUICK_WIN, "0", "0"));
  }

  @Test
  void aHugeLineIsRefusedAndTheGameGoesOn() {
    assertThat(play("x".repeat(2 << 20) + "\n" + QUICK_WIN, "0", "0"))
        .contains("over 1 MB long, so it was ignored.\n" + PROMPT)
        .endsWith("Light wins!\n");
  }

  @ParameterizedTest
  @ValueSource(strings = {"q\ne2e4\n", " Q\n", ""})
  void quittingOrEndOfInputIsQuiet(String input) {
    assertThat(play(input, "0", "3")).isEqualTo(START + PROMPT);
  }

  @Test
  void aSeedFixesTheGameAndAnotherSeedChangesIt() {
    String game = play("", "1", "2", "--seed", "5");
    assertThat(game).startsWith(START).endsWith(" wins!\n").doesNotContain(PROMPT);
    assertThat(play("", "--seed=5", "1", "2")).isEqualTo(game);
    assertThat(play("", "1", "2", "--seed", "6")).isNotEqualTo(game);
  }

  @Test
  void alphaBetaPlaysTheGameOfMinimaxFromFewerNodes() {
    String game = play("", "1", "3", "--seed", "5", "--search", "minimax", "--verbose");
    List<Long> minimax = nodesLogged();

    assertThat(play("", "1", "3", "--seed", "5", "--search", "alpha-beta", "--verbose"))
        .isEqualTo(game)
        .endsWith("Dark wins!\n");
    assertThat(minimax).startsWith(1L + 20).hasSize(game.split("\n8\\|", -1).length - 2);
    assertThat(nodesLogged().get(1)).isLessThan(minimax.get(1));
  }

  @Test
  void theLogIsOffUnlessAskedForAndLeavesTheDialogueAlone() {
    String game = play("", "2", "0", "--seed", "5");
    assertThat(log.size()).isZero();

    assertThat(play("", "2", "0", "--seed", "5", "--verbose")).isEqualTo(game);
    assertThat(log.toString(UTF_8)).matches("\\d+ nodes, depth 2, score -?\\d+, move \\w{4}\n");
  }

  @Test
  void aMachineOnTheClockIgnoresItsDepth() {
    assertThat(play("", "64", "0", "--time", "1")).startsWith(START).endsWith(PROMPT);
  }

  @Test
  void aSideThatCannotMoveLosesWithItsArmyOnTheBoard() {
    String stuck = "6bk/5prp/5PpP/6P1/8/8/8/K7 b";
    Player nobody = board -> OptionalInt.empty();
    new Game(nobody, nobody).play(Fen.parse(stuck), out);
    assertThat(bytes.toString(UTF_8)).isEqualTo(Diagram.of(Fen.parse(stuck)) + "Light wins!\n");
  }

  @Test
  void onlyTwoMachinesDrawAfterTwoHundredQuietPlies() {
    String standstill = "k7/8/8/8/8/8/8/K7 w - - 199";
    Player machine = board -> OptionalInt.of(board.parseMove("a1a2"));
    new Game(machine, machine).play(Fen.parse(standstill), out);
    assertThat(bytes.toString(UTF_8)).endsWith("G  H\nDraw.\n");
    new Game(machine, new Human(InputStream.nullInputStream(), out))
        .play(Fen.parse(standstill), out);
    assertThat(bytes.toString(UTF_8)).endsWith(PROMPT);
  }

  private List<Long> nodesLogged() {
    return log.toString(UTF_8).lines().map(line -> Long.valueOf(line.split(" ", 2)[0])).toList();
  }

  private String play(String input, String... words) {
    bytes.reset();
    log.reset();
    InputStream in = new ByteArrayInputStream(input.getBytes(UTF_8));
    CommandLine.play(new Arguments(words), in, out, new PrintStream(log, true, UTF_8));
    return bytes.toString(UTF_8);
  }
}
