package dev.plywood.search.example;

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
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * The games in the examples folder and the code in the docs, compiled as a user would compile them.
 */
class ExamplesTest {
  private static final Path EXAMPLES = Path.of("examples");
  private static final Limits TO_END = Limits.builder().toEnd().build();

  private static URLClassLoader loader;

  @BeforeAll
  static void compile(@TempDir Path classes) throws Exception {
    Path library = Path.of(Game.class.getProtectionDomain().getCodeSource().getLocation().toURI());
    List<String> arguments = new ArrayList<>(List.of("-Xlint:all", "-Werror", "-proc:none"));
    arguments.addAll(List.of("-cp", library.toString(), "-d", classes.toString()));
    try (Stream<Path> files = Files.list(EXAMPLES)) {
      files.map(Path::toString).filter(name -> name.endsWith(".java")).forEach(arguments::add);
    }
    Path demo = classes.resolve("Demo.java");
    arguments.add(Files.writeString(demo, javaIn("docs/own-game.md")).toString());
    int status =
        ToolProvider.getSystemJavaCompiler()
            .run(null, null, null, arguments.toArray(String[]::new));
    assertThat(status).isZero();
    loader = new URLClassLoader(new URL[] {classes.toUri().toURL()}, Game.class.getClassLoader());
  }

  @AfterAll
  static void close() throws IOException {
    loader.close();
  }

  @ParameterizedTest
  @ValueSource(strings = {"Nim", "TicTacToe", "ConnectFour", "TwentyOne"})
  void keepsTheContract(String name) throws Exception {
    Contract.of(load(name)).games(2).check();
  }

  @Test
  void nimIsWonByLeavingAMultipleOfFour() throws Exception {
    Game<Position> nim = load("Nim");

    Result result = solve(nim, nim.start());

    assertThat(nim.start().notation(result.move())).isEqualTo("2");
    assertThat(result.score()).isEqualTo(Score.winAt(5));
  }

  @Test
  void ticTacToeIsADrawUnlessTheCentreIsAnsweredOnAnEdge() throws Exception {
    Game<Position> game = load("TicTacToe");

    assertThat(solve(game, game.start()).score()).isZero();
    assertThat(solve(game, after(game, "5 2")).score()).isEqualTo(Score.winAt(5));
    assertThat(Perft.count(game.start(), 6)).isEqualTo(54_720);
    assertThat(game.picture(after(game, "5 2"))).isEqualTo("1 O 3\n4 X 6\n7 8 9\n");
  }

  @Test
  void inConnectFourThreeOpenAtBothEndsWins() throws Exception {
    Game<Position> game = load("ConnectFour");
    Position board = after(game, "3 3 4 4");

    Result result = new AlphaBeta<>(game).search(board, 6);

    assertThat(board.notation(result.move())).isEqualTo("5");
    assertThat(result.score()).isEqualTo(Score.winAt(3));
    assertThat(game.picture(board)).endsWith(". . O O . . .\n. . X X . . .\n1 2 3 4 5 6 7");
  }

  @Test
  void inTwentyOneATieAtNineteenIsWorthMoreThanARoll() throws Exception {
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
        .isEqualToIgnoringWhitespace(Files.readString(EXAMPLES.resolve("Nim.java")));
  }

  /** A page's first block of Java. */
  private static String javaIn(String page) throws IOException {
    String text = Files.readString(Path.of("..", page));
    int start = text.indexOf("```java") + "```java".length();
    return text.substring(start, text.indexOf("```", start));
  }

  @SuppressWarnings("unchecked")
  private static <P extends Position> Game<P> load(String name) throws Exception {
    return (Game<P>) loader.loadClass(name).getConstructor().newInstance();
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
