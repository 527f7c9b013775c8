package dev.plywood.arena.tree;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plywood.arena.Invocation;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TreeCommandTest {
  private static final String TEXTBOOK = "[[3,12,8],[2,4,6],[14,5,2]]";

  @Test
  void theTextbookTreeLosesTwoLeaves() {
    assertThat(Invocation.of("tree", TEXTBOOK).out())
        .startsWith(
            """
            A MAX = 3  [-∞, +∞]
            ├─ B MIN = 3  [-∞, +∞] *
            │  ├─ E = 3 *
            │  ├─ F = 12
            │  └─ G = 8
            ├─ C MIN ≤ 2  [3, +∞]
            │  ├─ H = 2
            │  ├─ I pruned
            │  └─ J pruned
            └─ D MIN = 2  [3, +∞]
               ├─ K = 14
               ├─ L = 5
               └─ M = 2

            search       nodes  leaves  value    move
            minimax         13       9  3        B
            alpha-beta      11       7  3        B
            ordered          9       5  3        B
            """);
  }

  @Test
  void minMayMoveFirst() {
    assertThat(Invocation.of("tree", "--min", "--search", "MiniMax", TEXTBOOK).out())
        .startsWith("A MIN = 6\n├─ B MAX = 12\n");
  }

  @Test
  void leavesMayBeFractionalNegativeOrHuge() {
    assertThat(Invocation.of("tree", "[[−0.50, 100000000000], [-.75], -3]").out())
        .startsWith("A MAX = -0.5 ")
        .contains("F = 100000000000");
  }

  @Test
  void graphvizDashesWhatWasPruned() {
    String graph = Invocation.of("tree", TEXTBOOK, "--format", "dot").out();
    assertThat(graph).startsWith("digraph search {").endsWith("}\n");
    assertThat(graph.lines().filter(line -> line.contains("->"))).hasSize(12);
    assertThat(graph)
        .contains("n5 [shape=invhouse, label=\"MIN ≤ 2\\n[3, +∞]\"]")
        .contains("n5 -> n7 [label=\"I\", style=dashed")
        .contains("n0 -> n1 [label=\"B\", penwidth=3]");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "\uFEFF [ [3, 12, 8],\r\n\t[2, 4, 6],\r\n[14, 5, 2], ]\r\n",
        "((3 12 8) (2 4 6) (14 5 2))",
        "{{3;12;8};{2;4;6};{14;5;2}}",
        "[[+3.0,\u00A012,8]，[2,4,6],[14,5,2]]"
      })
  void otherSpellingsMeanTheSameTree(String tree) {
    assertThat(Invocation.of("tree", tree)).isEqualTo(Invocation.of("tree", TEXTBOOK));
  }

  @Test
  void aNarrowedTreeSaysSoAndStillFindsTheWin() {
    assertThat(Invocation.of("tree", "gobang", "b2 a9 c2 c9 d2 e9 e2 a2").out())
        .contains("f2 = W1 *", "narrowed to 3 moves a position");
  }

  @Test
  void aWideEnoughTreeHasEveryMove() {
    assertThat(Invocation.of("tree", "schmess", "--depth", 2, "--width", 40).out())
        .containsPattern("minimax +421 +400")
        .doesNotContain("narrowed");
  }

  @Test
  void aUsersGameIsAveragedWhereChanceMoves() {
    assertThat(
            Invocation.of("tree", "dev.plywood.arena.web.DiceRace", "walk +1", "--depth", 2).out())
        .contains("MAX = ", "roll CHANCE = ", "one (1/2) = ", "two (1/2) = ", "scores for Blue");
  }

  @Test
  void movesMayShareAnArgument() {
    Invocation apart = Invocation.of("tree", "dots-and-boxes", "(0,1)", "(4,5)");
    assertThat(apart.status()).isZero();
    assertThat(Invocation.of("tree", "Dots-and-Boxes", "( 0, 1 ) 5,4")).isEqualTo(apart);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "[[1,2],[3] | is missing (at the end)",
        "[1,2) | is missing (at character 5)",
        "[1,,2] | a number is missing",
        "[1,2x] | '2x' is not a number",
        "[[],1] | a list needs at least one",
        "[1],[2] | the tree has ended",
        "7 | a tree is nested lists",
        "[1,2] --colour | Unknown option: '--colour'",
        "[1,2] --blank | --blank needs --format svg",
        "[1,2] --seed 1 | --seed is for a random tree",
        "random --depth 9 --branching 3 | 5000 nodes",
        "[1,2] --depth 2 | are for a game",
        "[1,2] --search best | must be minimax, alpha-beta, ordered or expectimax",
        "chess | 'chess' is not a .java file",
        "dots (0,1) | 'dots' is not a .java file",
        "gobang f6 f6 | move 2: f6 is already taken",
        "gobang --setup 99 | from 5 to 26",
        "gobang --depth 9 | from 1 to 8",
        "gobang --depth 8 --width 8 | over 5000 nodes",
        "gobang a1 a2 b1 b2 c1 c2 d1 d2 e1 | the game is over",
        "mouse-cats --setup 1,2 | SEED,CATS,CHEESES,SMARTNESS"
      })
  void aMistakeIsNamed(String arguments, String cause) {
    Invocation run = Invocation.of("tree", List.of(arguments.split(" ")));
    assertThat(run.status()).isEqualTo(2);
    assertThat(run.err().lines().findFirst().orElseThrow()).contains(cause);
    assertThat(run.out()).isEmpty();
  }

  @Test
  void aTypedTreeIsBoundedInDepthAndSize() {
    assertThat(Invocation.of("tree", "[".repeat(100_000)).err()).contains("20 levels deep");
    assertThat(Invocation.of("tree", "[" + "1,".repeat(5000) + "]").err()).contains("5000 nodes");
  }
}
