package dev.plywood.search.example;

import static dev.plywood.search.example.Examples.load;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.entry;

import dev.plywood.search.AlphaBeta;
import dev.plywood.search.ChancePosition;
import dev.plywood.search.Contract;
import dev.plywood.search.Expectimax;
import dev.plywood.search.Game;
import dev.plywood.search.Limits;
import dev.plywood.search.Perft;
import dev.plywood.search.Position;
import dev.plywood.search.Result;
import dev.plywood.search.Score;
import dev.plywood.search.TournamentSearch;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The games in the examples folder, and the code in the docs. */
class ExamplesTest {

  private static final Limits TO_END = Limits.builder().toEnd().build();

  @Test
  void theManualsProgramCompiles(@TempDir Path folder) throws IOException {
    Path demo = Files.writeString(folder.resolve("Demo.java"), javaIn("docs/own-game.md"));
    Examples.compile(List.of(demo), folder);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Nim",
        "TicTacToe",
        "ConnectFour",
        "TwentyOne",
        "Othello",
        "Kalah",
        "Hex",
        "Breakthrough",
        "EinStein",
        "Tiles"
      })
  void keepsTheContract(String name) {
    Contract.of(load(name)).games(2).check();
  }

  @Test
  void nimIsWonByLeavingAMultipleOfFour() {
    Game<Position> nim = load("Nim");

    Result result = solve(nim, nim.start());

    assertThat(nim.start().notation(result.move())).isEqualTo("2");
    assertThat(result.score()).isEqualTo(Score.winAt(5));
  }

  @Test
  void ticTacToeIsADrawUnlessTheCentreIsAnsweredOnAnEdge() {
    Game<Position> game = load("TicTacToe");

    assertThat(solve(game, game.start()).score()).isZero();
    assertThat(solve(game, after(game, "5 2")).score()).isEqualTo(Score.winAt(5));
    assertThat(Perft.count(game.start(), 6)).isEqualTo(54_720);
    assertThat(game.picture(after(game, "5 2"))).isEqualTo("1 O 3\n4 X 6\n7 8 9\n");
  }

  @Test
  void inConnectFourThreeOpenAtBothEndsWins() {
    Game<Position> game = load("ConnectFour");
    Position board = after(game, "3 3 4 4");

    Result result = new AlphaBeta<>(game).search(board, 6);

    assertThat(board.notation(result.move())).isEqualTo("5");
    assertThat(result.score()).isEqualTo(Score.winAt(3));
    assertThat(game.picture(board)).endsWith(". . O O . . .\n. . X X . . .\n1 2 3 4 5 6 7");
  }

  @Test
  void inTwentyOneATieAtNineteenIsWorthMoreThanARoll() {
    Game<ChancePosition> game = load("TwentyOne");
    String nineteen = "roll 6 roll 6 roll 6 roll 1";
    Limits everyMove = Limits.builder().toEnd().everyMove().build();

    Result result =
        new Expectimax<>(game).search(after(game, nineteen + " stick " + nineteen), everyMove);

    // Two faces win and four go bust.
    assertThat(result.moveScores()).containsExactly(entry(0, -33), entry(1, 0));
    assertThat(new Expectimax<>(game).search(game.start(), TO_END).isSolved()).isTrue();
  }

  @Test
  void theReadmeShowsNimWhole() throws IOException {
    assertThat(javaIn("README.md"))
        .isEqualToIgnoringWhitespace(Files.readString(Examples.FOLDER.resolve("Nim.java")));
  }

  /** A page's first block of Java. */
  private static String javaIn(String page) throws IOException {
    String text = Files.readString(Path.of("..", page));
    int start = text.indexOf("```java") + "```java".length();
    return text.substring(start, text.indexOf("```", start));
  }

  private static Result solve(Game<Position> game, Position position) {
    Result result =
        TournamentSearch.builder(game).tableMegabytes(1).build().search(position, TO_END);
    assertThat(result.isSolved()).isTrue();
    return result;
  }

  private static <P extends Position> P after(Game<P> game, String moves) {
    P position = game.start();
    for (String move : moves.split(" ")) {
      position.make(position.parseMove(move));
    }
    return position;
  }
}
