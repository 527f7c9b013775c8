package dev.plywood.arena.play;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.plywood.arena.Invocation;
import dev.plywood.arena.Sources;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PlayCommandTest {
  @TempDir static Path folder;
  private static String nim;

  @BeforeAll
  static void saveGame() throws IOException {
    nim = Sources.save(folder, Sources.NIM);
  }

  @Test
  void aPersonIsAskedAgainAfterABadMoveAndLosesToPerfectPlay() {
    Invocation game = typing("\uFEFFtake 9\r\n\r\n?\r\n TAKE 1 \r\ntake 1\ntake 1\n", "play", nim);
    assertThat(game.out())
        .startsWith("\n||||||||||\nfirst to move (take 1, take 2, take 3): Try again: 'take 9'")
        .contains("first plays take 1\n\n|||||||||\nsecond plays take 1\n")
        .endsWith("second wins\n");
    assertThat(game.status()).isZero();
  }

  @ParameterizedTest
  @CsvSource({"gobang, Q", "schmess, ''", "dots-and-boxes, quit", "mouse-cats, q"})
  void qOrTheEndOfInputQuits(String game, String input) {
    Invocation quit = typing(input, "play", game, "human");
    assertThat(quit.out()).contains(" to move").doesNotContain("plays", "Try again");
    assertThat(quit.status()).isZero();
  }

  @Test
  void theEndOfInputIsNeverTakenForAMove() throws IOException {
    String source =
        Sources.NIM
            .replace("Nim", "Quitting")
            .replace("\"take \" + take", "take == 1 ? \"quit\" : \"take \" + take");
    Invocation game = typing("", "play", Sources.save(folder, source), "human", "random");
    assertThat(game.out()).contains("to move (quit, take 2").doesNotContain("plays");
  }

  @Test
  void minimaxAndAlphaBetaPlayTheSameGameFromOneSeed() {
    List<String> game = List.of("play", "dots-and-boxes", "--setup=2x2", "--seed=3");
    assertThat(Invocation.of(game, "minimax:3", "mcts:50").out())
        .contains("Points: x ")
        .isEqualTo(Invocation.of(game, "alpha-beta:3", "mcts:50").out());
  }

  @ParameterizedTest
  @ValueSource(strings = {"minimax:4", "alpha-beta:4", "mcts:500", "tournament"})
  void noSearchChoosesItsOwnDice(String player) throws IOException {
    String game =
        Invocation.of(
                "play", Sources.save(folder, Sources.COIN), player, "random", "--move-time=60000")
            .out();
    assertThat(game).startsWith("first plays bank\n");
  }

  @Test
  void twoMachinesThatGoRoundInCirclesDraw() throws IOException {
    assertThat(
            Invocation.of("play", Sources.save(folder, Sources.ENDLESS), "random", "random").out())
        .endsWith("the same position came up three times\n");
  }

  @Test
  void anExceptionDeepInASearchShowsTheUsersFramesAndTheMoves() throws IOException {
    String broken =
        Sources.NIM
            .replace("Nim", "Broken")
            .replace("left -= take;", "left -= take; take /= left;");
    Invocation game = Invocation.of("play", Sources.save(folder, broken), "alpha-beta:9", "random");
    assertThat(game.status()).isEqualTo(1);
    assertThat(game.err())
        .contains("ArithmeticException", "at Broken$Heap.make(Broken.java:")
        .containsPattern("after the moves: (take \\d ?){4,}")
        .doesNotContain("dev.plywood");
  }

  private static Invocation typing(String input, Object... arguments) {
    InputStream keyboard = System.in;
    System.setIn(new ByteArrayInputStream(input.getBytes(UTF_8)));
    try {
      return Invocation.of(arguments);
    } finally {
      System.setIn(keyboard);
    }
  }
}
