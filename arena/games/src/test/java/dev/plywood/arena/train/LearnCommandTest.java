package dev.plywood.arena.train;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plywood.arena.Invocation;
import dev.plywood.arena.custom.CustomGame;
import dev.plywood.arena.custom.GameLoader;
import dev.plywood.search.AlphaBeta;
import dev.plywood.search.Game;
import dev.plywood.search.LearnedGame;
import dev.plywood.search.Position;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** {@code arena learn} and {@code arena tune} on a user's game. */
class LearnCommandTest {
  private static final String EXAMPLES = "../../common-search/examples/";

  /** Nim that is too long to search, whose estimate has the right idea and gets it drowned. */
  private static final String HEAP =
      """
      import dev.plywood.search.*;
      import java.util.List;
      public class Heap implements StateGame<Heap.Pile, Integer> {
        int insight = 0 INSIGHT, noise = 30;
        record Pile(int left, int side) {}
        public Pile initialState() { return new Pile(62, 0); }
        public int side(Pile p) { return p.side; }
        public boolean isOver(Pile p) { return p.left == 0; }
        public List<Integer> moves(Pile p) { return List.of(1, 2, 3).subList(0, Math.min(3, p.left)); }
        public Pile next(Pile p, Integer take) { return new Pile(p.left - take, 1 - p.side); }
        public int utility(Pile p, int ply) {
          return isOver(p) ? Score.lossAt(ply) : (p.left % 4 == 0 ? -insight : insight) + noise * (p.left % 7 - 3);
        }
      }
      """;

  @TempDir Path temp;

  private Path heap(int insight) throws IOException {
    return Files.writeString(temp.resolve("Heap.java"), HEAP.replace("0 INSIGHT", "" + insight));
  }

  private Invocation learn(Object game, String out, int rounds) {
    return Invocation.of(
        "learn",
        game,
        "--out",
        temp.resolve(out),
        "--rounds",
        rounds,
        "--games",
        600,
        "--nodes",
        12,
        "--jobs",
        2,
        "--minutes",
        0.02);
  }

  @Test
  void learnsFromTheRulesReproduciblyAndResumes() throws IOException {
    Path game = heap(0);
    Path weights = temp.resolve("a");
    assertThat(learn(game, "a", 5).out()).contains("Round 5", "Against mcts");
    learn(game, "b", 5);

    assertThat(weights).hasSameTextualContentAs(temp.resolve("b"));
    assertThat(temp.resolve("a.png")).isNotEmptyFile();
    assertThat(
            Invocation.of("match", game, "alpha-beta:1@" + weights, "alpha-beta:1", "--games", 40)
                .out())
        .containsPattern("Score: \\+(3\\d|40) ");
    assertThat(learn(game, "a", 6).out()).startsWith("Round 6");
    assertThat(
            Invocation.of("match", EXAMPLES + "Nim.java", "tournament@" + weights, "random").err())
        .contains("are for Heap, and not for Nim");
  }

  @Test
  void aGameThatSearchAloneSolvesLearnsNothingAndSaysSo() {
    Path weights = temp.resolve("nim");
    Invocation run =
        Invocation.of(
            "learn",
            EXAMPLES + "Nim.java",
            "--out",
            weights,
            "--rounds",
            1,
            "--games",
            20,
            "--nodes",
            5000);

    assertThat(run.out()).contains("Nothing better was learned");
    assertThat(weights).doesNotExist();
  }

  @Test
  void aGameOfChanceGoesThroughTheSameRounds() {
    assertThat(learn(EXAMPLES + "TwentyOne.java", "dice", 1).out()).startsWith("Round 1");
    assertThat(temp.resolve("dice.work/1.weights")).content().contains("[plywood-network]");
  }

  @Test
  void tuningNamesAFieldThatItCannotUse() throws IOException {
    assertThat(Invocation.of("tune", heap(0), "insight").err()).contains("insight is 0");
    assertThat(Invocation.of("tune", heap(1), "colour").err()).contains("has no field");
    assertThat(Invocation.of("tune", EXAMPLES + "Othello.java", "PER_DISC").err())
        .contains("is final");
  }

  @Test
  void tuningPrintsValuesToPasteIn() throws IOException {
    assertThat(Invocation.of("tune", heap(10), "insight", "noise", "--minutes", 0.01).out())
        .contains("on other openings")
        .containsPattern("insight = \\d+;\\s+noise = \\d+;");
  }

  @Test
  void aGameMayListItsFeaturesAndJavaReadsItsWeights() throws IOException {
    Path file = heap(0);
    Files.writeString(
        file,
        Files.readString(file)
            .replace(
                "record Pile",
                "public void features(StatePosition<Pile, Integer> p, java.util.function.IntConsumer facts) { facts.accept(p.state().left % 4); } record Pile"));
    learn(file, "own", 5);
    CustomGame heap =
        (CustomGame) GameLoader.load(file.toString(), List.of(), any -> List.of()).orElseThrow();

    assertThat(firstMove(LearnedGame.read(heap.instance(), temp.resolve("own")))).isEqualTo("2");
  }

  private static <P extends Position> String firstMove(Game<P> game) {
    P start = game.start();
    return start.notation(new AlphaBeta<>(game).search(start, 1).move());
  }
}
