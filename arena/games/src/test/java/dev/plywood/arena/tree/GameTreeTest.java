package dev.plywood.arena.tree;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plywood.arena.Invocation;
import dev.plywood.arena.game.GameState;
import dev.plywood.arena.games.Games;
import dev.plywood.search.AlphaBeta;
import dev.plywood.search.Game;
import dev.plywood.search.Position;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A game's tree is the same every time, and narrowing it leaves its value alone. */
class GameTreeTest {
  private static final String TIC_TAC_TOE = "../../common-search/examples/TicTacToe.java";

  @ParameterizedTest
  @ValueSource(strings = {"gobang f6 g7", "schmess e2e4", "dots-and-boxes (0,1)", "mouse-cats"})
  void aTreeIsTheSameOnEveryRun(String position) {
    Invocation first = Invocation.of("tree", position);
    assertThat(first.status()).isZero();
    assertThat(Invocation.of("tree", position)).isEqualTo(first);
  }

  @Test
  void theOnlySavingMoveIsKept() {
    assertThat(Invocation.of("tree", TIC_TAC_TOE, "5 1 3").out())
        .containsPattern("alpha-beta +\\d+ +\\d+ +0 +7\n");
  }

  @ParameterizedTest
  @CsvSource({"gobang, 7, 3", "schmess, '', 3", "dots-and-boxes, 2x3, 5", "mouse-cats, '', 6"})
  void aNarrowedTreeHasTheWholeTreesValue(String name, String setup, int depth) {
    Random random = new Random(1);
    var game = new Games().find(name).orElseThrow();
    GameState state = new GameState(setup.isEmpty() ? game : game.withSetup(setup));
    for (int ply = 0; ply < 16 && !state.position().isOver(); ply++) {
      Problem narrow = GameTree.of(state, depth, 1 + ply % 2, () -> false);
      assertThat(Explanation.of(narrow, Method.ALPHA_BETA, Conventions.USUAL).root().value())
          .as("after %s", state.moves())
          .isEqualTo(wholeValue(game(state), depth));
      List<String> legal = state.legalNotations();
      state.play(legal.get(random.nextInt(legal.size())));
    }
  }

  private static Game<?> game(GameState state) {
    return state.game().analysis(state);
  }

  private static <P extends Position> String wholeValue(Game<P> game, int depth) {
    return Value.ofScore(new AlphaBeta<>(game).search(game.start(), depth).score()).text();
  }

  @Test
  void withChanceANarrowedTreeHasTheWholeTreesValueToo() {
    List<Object> race = List.of("dev.plywood.arena.web.DiceRace", "--depth", 6, "--width");
    assertThat(Invocation.of("tree", race, 1).out().lines().findFirst())
        .isNotEmpty()
        .isEqualTo(Invocation.of("tree", race, 40).out().lines().findFirst());
  }

  @ParameterizedTest
  @CsvSource({
    "text, '\nThese are for a tree narrowed to 3 moves a position.'",
    "dot, 'nodes visited, in a tree narrowed to 3 moves a position'",
    "svg, narrowed to 3 moves a position</text>",
    "html, '\"caveat\":\"narrowed to 3 moves a position\"'"
  })
  void everyExportSaysThatItIsNarrowed(String format, String words) {
    assertThat(Invocation.of("tree", "schmess", "--format", format).out()).contains(words);
  }

  @Test
  void aTreeTooDeepToCheckSaysSo() {
    assertThat(Invocation.of("tree", "gobang f6 g7", "--depth", 7, "--width", 1).out())
        .contains("narrowed to 1 move a position, perhaps without the best");
  }
}
