package dev.plywood.arena.tree;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plywood.arena.Invocation;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Homework as it is set. */
class HomeworkTest {
  private static final String TEXTBOOK = "[[3,12,8],[2,4,6],[14,5,2]]";

  @Test
  void fromRightToLeftTheNodesKeepTheirLetters() {
    assertThat(tree("[[1,9],[8,5]]", "--right-to-left"))
        .startsWith(
            """
            A MAX = 5  [-∞, +∞]
            ├─ C MIN = 5  [-∞, +∞] *
            │  ├─ G = 5 *
            │  └─ F = 8
            └─ B MIN = 1  [5, +∞]
               ├─ E = 9
               └─ D = 1
            """);
  }

  @Test
  void aTiePrunesUnlessAskedNotTo() {
    assertThat(tree("[[3,5],[3,1]]")).contains("C MIN ≤ 3", "G pruned");
    assertThat(tree("[[3,5],[3,1]]", "--no-prune-on-ties")).contains("C MIN = 1", "G = 1");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "3 12 8 2 4 6 14 5 2 | 3 | " + TEXTBOOK,
        "[3, 12, 8, 2, 4, 6, 14, 5, 2] | 3 | " + TEXTBOOK,
        "3,12,8 2,4,6 14,5,2 | 3x3 | " + TEXTBOOK,
        "-3 1 -inf 4 5 6 | 3,2 | [[-3,1],[-∞,4],[5,6]]",
        "a=1 b=2 c=0 x | 2 | [[a=1,b=2],[c=0,x]]"
      })
  void aFlatRowIsGroupedByItsBranchingFactor(String row, String branching, String nested) {
    assertThat(tree(row, "--branching", branching)).isEqualTo(tree(nested));
  }

  @Test
  void prunedLeavesMayBeUnknown() {
    assertThat(tree("[[3,12],[2,x,y]]"))
        .contains("MAX = 3", "x pruned", "y pruned")
        .containsPattern("minimax +- +- +needs x\nalpha-beta +6 +3 +3 +B");
  }

  @Test
  void leavesMayBeInfinite() {
    assertThat(tree("[[3,∞],[-Inf,7],inf,9]"))
        .startsWith("A MAX = +∞")
        .contains("C MIN = -∞", "I pruned", "D = +∞ *", "E pruned");
  }

  @Test
  void aSheetsOwnNamesAreKept() {
    assertThat(tree("A[B[d=3,e=12],C[f=2,g=4]]"))
        .startsWith(
            """
            A MAX = 3  [-∞, +∞]
            ├─ B MIN = 3  [-∞, +∞] *
            │  ├─ d = 3 *
            │  └─ e = 12
            └─ C MIN ≤ 2  [3, +∞]
               ├─ f = 2
               └─ g pruned
            """)
        .doesNotContain("lettered")
        .isEqualTo(tree("A", "[B = [d = 3, e = 12], C (f=2 g=4)]"));
  }

  @Test
  void lettersAvoidTheNamesThatAreTaken() {
    assertThat(tree("[1,B=2]")).contains("C = 1", "B = 2");
  }

  @Test
  void chanceNodesAreAveraged() {
    assertThat(tree("[chance[0.5:2,0.5:4],chance[0.1:0,0.9:5]]"))
        .startsWith(
            """
            A MAX = 4.5
            ├─ B CHANCE = 3
            │  ├─ D (0.5) = 2
            │  └─ E (0.5) = 4
            └─ C CHANCE = 4.5 *
               ├─ F (0.1) = 0
               └─ G (0.9) = 5
            """)
        .containsPattern("expectimax +7 +4 +4.5 +C");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "[chance[[2,4],[7,4]],1] | MAX = 3",
        "[chance[max[2,4],max[7,4]],1] | MAX = 5.5",
        "[exp[1,2],exp[3,4]] | C CHANCE = 3.5",
        "[AVG[1,2],Average(3,4)] | MAX = 3.5",
        "[maximum[1,2],mean[0,1]] | MAX = 2",
        "[[3,12],[2,?,?]] | MAX = 3",
        "chance[1/3:1,2/3:2] | CHANCE = 1.6667",
        "chance[25%:4, 75%:-4] | CHANCE = -2",
        "chance[50%:2,50%:4] | CHANCE = 3",
        "[[3,12];[2,4]] | MAX = 3",
        "chance[0:5,1:4] | CHANCE = 4",
        "chance[0:inf,1:4] | CHANCE = 4",
        "[chance[-inf,9],0] | MAX = 0",
        "[1,chance[1,1,1]] | B = 1 *",
        "[[3,12], [2,4]] | MAX = 3",
        "[1,2,3, 4,5] | MAX = 5",
        "[3.5; 2.5] | MAX = 3.5"
      })
  void aTreeHasItsValue(String typed, String line) {
    assertThat(tree(typed)).contains(line);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "[[3,12],[4,x,y]] | | the alpha-beta search needs the value of x",
        "[[3,12],[4,?]] | | needs the value of G",
        "[[3,12],[2,x]] | --search=minimax | the minimax search needs the value of x",
        "[3,5; 2,5] | | the comma in 3,5 could be a decimal mark",
        "[[3,5 2],[1 4]] | | 3,5 could be a decimal mark",
        "[[3,5, 2,5], [1, 4]] | | 3,5 could be a decimal mark",
        "[2,5; [1,5]] | | 2,5 could be a decimal mark",
        "[1,05,2] | | 1,05 could be a decimal mark",
        "[a=1,5,b=2] | | 1,5 could be a decimal mark",
        "[chance[0,5:2,0,5:4]] | | 0,5 could be a decimal mark",
        "1,5 2,5 | --branching=2 | 1,5 could be a decimal mark",
        "1 2 3 4 5 6 | --branching=3 | the row has 6 leaves, but a tree that branches 3×3 has 9",
        "1 2 3 4 | | a row of leaves with a branching factor",
        "[[1,2],[3,4]] | --branching=2 | is for a flat row",
        "1 2 | --branching=1 | the branching factor is 2 or more",
        "chance[0.33:1,0.33:2,0.33:3] | | add up to 0.99, not 1",
        "chance[0.5:1, 2] | | every outcome",
        "chance[inf,-inf] | | have no average",
        "[B[1,2],B[3,4]] | | two nodes are called B; give each its own name, or none (at character 9)",
        "A[a=1,[2,a=3]] | | two nodes are called a",
        "[[3,12],[2,x,x]] | | two nodes are called x",
        "[a:1,b:2] | | a name takes =",
        "[1,2] | --search=expectimax | is for a tree with chance nodes"
      })
  void aMistakeIsNamed(String typed, String option, String cause) {
    Invocation run = Invocation.of("tree", typed, option == null ? List.of() : List.of(option));
    assertThat(run.status()).isEqualTo(2);
    assertThat(run.err().lines().findFirst().orElseThrow()).contains(cause);
  }

  @Test
  void aMistakeIsPointedAt() {
    assertThat(Invocation.of("tree", "[[1,2],\n [3,4O]]").err())
        .contains("(at line 2, character 5)\n  [[1,2],  [3,4O]]\n              ^\n");
  }

  /** Teachers hand seeds out, so these leaves must never change. */
  @Test
  void aSeedAlwaysGivesTheSameLeaves() {
    assertThat(tree("random", "--seed", 7).replace("The leaves are random, from seed 7.\n", ""))
        .isEqualTo(tree("-11 -13 1 2 -18 13 -3 -15", "--branching", 2));
  }

  private static String tree(Object... arguments) {
    Invocation run = Invocation.of("tree", List.of(arguments));
    assertThat(run.err()).isEmpty();
    return run.out();
  }
}
