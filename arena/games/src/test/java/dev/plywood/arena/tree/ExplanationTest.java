package dev.plywood.arena.tree;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.plywood.arena.game.GameState;
import dev.plywood.arena.games.Games;
import dev.plywood.search.AlphaBeta;
import dev.plywood.search.Game;
import dev.plywood.search.Minimax;
import dev.plywood.search.Position;
import dev.plywood.search.Result;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What is recorded of a search is true of it. */
class ExplanationTest {
  private static final List<String> LEAVES = List.of("-inf", "-2", "-1", "0", "1", "2", "3", "inf");

  @Test
  void underEveryConventionEachValueAndBoundAgreesWithMinimax() {
    Random random = new Random(1);
    for (int i = 0; i < 400; i++) {
      Problem problem = Homework.typed(randomTree(random, 0), "", random.nextBoolean());
      Conventions conventions = new Conventions(random.nextBoolean(), random.nextBoolean());
      TreeNode truth = explain(problem, Method.MINIMAX).root();
      check(Explanation.of(problem, Method.ALPHA_BETA, conventions), truth);
      check(Explanation.of(problem, Method.ORDERED, conventions), truth);
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "dots-and-boxes | 2x2 | (0,1) (0,3) (1,4) (1,2) (2,5) (6,7) | 5",
        "schmess | 4k3/3r4/8/8/3Q4/8/2n5/4K3 w | e1d1 | 2",
        "mouse-cats | 7,2,3,0.8 | '' | 6"
      })
  void theLibrarysSearchesVisitAsManyNodesAndChooseTheSameMove(
      String game, String setup, String moves, int depth) {
    GameState state = state(game, setup, moves);
    Problem whole = GameTree.of(state, depth, GameTree.MAX_WIDTH, () -> false);
    compare(state.game().analysis(state), depth, explain(whole, Method.MINIMAX).totals());
  }

  private static <P extends Position> void compare(
      Game<P> game, int depth, List<Explanation.Total> totals) {
    List<Result> results =
        List.of(
            new Minimax<>(game).search(game.start(), depth),
            new AlphaBeta<>(game).search(game.start(), depth));
    for (int i = 0; i < results.size(); i++) {
      assertThat(totals.get(i).nodes()).isEqualTo(results.get(i).nodes());
      assertThat(totals.get(i).value()).isEqualTo(Value.ofScore(results.get(i).score()).text());
      assertThat(totals.get(i).move()).isEqualTo(game.start().notation(results.get(i).move()));
    }
    assertThat(totals.get(1).nodes()).isLessThan(totals.get(0).nodes());
  }

  @Test
  void aClosedBoxCountsForItsOwnerAndKeepsTheTurn() {
    GameState state = state("dots-and-boxes", "1x2", "(0,1) (0,3) (3,4) (1,2) (4,5)");
    TreeNode root = explain(GameTree.of(state, 2, 2, () -> false), Method.MINIMAX).root();
    assertThat(child(root, "(1,4)").kind()).isEqualTo(Kind.MAX);
    assertThat(child(root, "(1,4)").value()).isEqualTo("2");
    assertThat(child(root, "(2,5)").kind()).isEqualTo(Kind.MIN);
    assertThat(child(root, "(2,5)").value()).isEqualTo("-2");
  }

  @Test
  void theBestOrderVisitsKnuthAndMooresMinimalTree() {
    String row =
        new Random(2).ints(81, 0, 1000).mapToObj(String::valueOf).collect(Collectors.joining(" "));
    Explanation ordered = explain(Homework.typed(row, "3", false), Method.ORDERED);
    assertThat(ordered.totals().get(0).leaves()).isEqualTo(81);
    assertThat(ordered.totals().get(2).leaves()).isEqualTo(9 + 9 - 1);
  }

  @Test
  void aWindowNarrowsAsChildrenReport() {
    TreeNode root = explain(Homework.typed("[[5,3],[9,4,1]]", "", false), Method.ALPHA_BETA).root();
    assertThat(child(root, "C").states())
        .extracting(TreeNode.State::window)
        .containsExactly("[3, +∞]", "[3, 9]", "[3, 4]", "[3, 1]");
  }

  @Test
  void everyRandomExerciseHasACutOff() {
    for (int seed = 0; seed < 50; seed++) {
      Explanation explanation = explain(Homework.random(seed, 2, "2", false), Method.ALPHA_BETA);
      assertThat(explanation.total().leaves()).isEqualTo(3);
    }
  }

  @Test
  void aSearchCanBeStopped() {
    assertThatThrownBy(() -> GameTree.of(state("gobang", "11", ""), 1, 1, () -> true))
        .hasMessageContaining("took too long");
  }

  private static GameState state(String game, String setup, String moves) {
    GameState state = new GameState(new Games().find(game).orElseThrow().withSetup(setup));
    state.playAll(moves);
    return state;
  }

  private static Explanation explain(Problem problem, Method method) {
    return Explanation.of(problem, method, Conventions.USUAL);
  }

  private static TreeNode child(TreeNode node, String label) {
    return node.children().stream().filter(c -> c.label().equals(label)).findFirst().orElseThrow();
  }

  private static void check(Explanation explanation, TreeNode truth) {
    assertThat(explanation.root().relation()).isEqualTo("=");
    assertThat(explanation.root().size()).isEqualTo(truth.size());
    assertThat(visited(explanation.root(), truth)).isEqualTo(explanation.total().nodes());
  }

  /** Counts the nodes that were visited, and checks the claim that each makes. */
  private static int visited(TreeNode node, TreeNode truth) {
    if (node.pruned()) {
      return 0;
    }
    switch (node.relation()) {
      case "≤" -> assertThat(number(truth)).isLessThanOrEqualTo(number(node));
      case "≥" -> assertThat(number(truth)).isGreaterThanOrEqualTo(number(node));
      default -> assertThat(node.value()).isEqualTo(truth.value());
    }
    return 1 + node.children().stream().mapToInt(c -> visited(c, child(truth, c.label()))).sum();
  }

  private static double number(TreeNode node) {
    return Double.parseDouble(node.value().replace("∞", "Infinity"));
  }

  private static String randomTree(Random random, int depth) {
    if (depth > 0 && random.nextInt(5 - depth) == 0) {
      return LEAVES.get(random.nextInt(LEAVES.size()));
    }
    return Stream.generate(() -> randomTree(random, depth + 1))
        .limit(1 + random.nextInt(3))
        .collect(Collectors.joining(",", "[", "]"));
  }
}
