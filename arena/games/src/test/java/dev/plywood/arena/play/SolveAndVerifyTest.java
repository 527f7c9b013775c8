package dev.plywood.arena.play;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plywood.arena.Invocation;
import dev.plywood.arena.Sources;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SolveAndVerifyTest {
  @TempDir Path folder;

  @Test
  void givesTheValueTheBestLineAndEachMove() throws IOException {
    assertThat(Invocation.of("solve", Sources.save(folder, Sources.NIM), "take", 1, "take 3").out())
        .contains("first to move\nvalue: 999997\nWith best play, first wins in 3 plies.\n")
        .containsPattern("best line: take 2 take \\d take \\d\n")
        .containsPattern("take 2 +999997 +wins in 3\n")
        .containsPattern("take 1 +-999996 +loses in 4\n");
  }

  @Test
  void countsRewardsAndExtraTurns() {
    assertThat(Invocation.of("solve", "dots-and-boxes", "--setup=2x2").out())
        .contains("value: 2\nWith best play, x wins by 2.");
  }

  @Test
  void averagesOverChance() throws IOException {
    String coin = Sources.COIN.replace("? 6 :", "? 20 :");
    assertThat(Invocation.of("solve", Sources.save(folder, coin), "bank").out())
        .contains("value: 5\n", "best line: toss\n");
  }

  @ParameterizedTest
  @CsvSource({"--nodes=500, 500 nodes", "--depth=2, 2 plies", "--time=20, 0.02 s"})
  void saysWhichLimitKeptItFromAProof(String option, String limit) {
    assertThat(Invocation.of("solve", "schmess", "e2e4", option).out())
        .contains("Not solved: the limit of " + limit, "estimate: ")
        .doesNotContain("value:");
  }

  @Test
  void aMoveThatIsTooHardLeavesTheOthersProved() {
    assertThat(
            Invocation.of("solve", "gobang", "--setup=6", "b1 a1 c1 c5 d1 f4 e1 a6", "--nodes=5000")
                .out())
        .contains("value: 999999\n", "Not every move's value is proved")
        .containsPattern("f1 +999999 +wins in 1\n")
        .containsPattern("f6 +\\?");
  }

  @Test
  void aGameWithoutEndIsNotSolved() throws IOException {
    assertThat(
            Invocation.of("solve", Sources.save(folder, Sources.ENDLESS), "--nodes=100000").out())
        .contains("Not solved")
        .doesNotContain("value:");
  }

  @Test
  void theGamesOwnPolicyGuidesTheSearchAndItsFaultsAreTraced() throws IOException {
    String policy =
        """
        public Policy<Heap> policy() {
          return new Policy<>() {
            public void generate(Heap heap, Node node, int stage, MoveList moves) {
              for (int take = 1; take <= 3; take++) moves.add(take, 1 / (heap.left - 7));
            }
          };
        }
        """;
    String game = Sources.NIM.replace("public Heap start", policy + "public Heap start");
    assertThat(Invocation.of("solve", Sources.save(folder, game)).err())
        .contains("generate(Nim.java:", "after the moves: take");
  }

  @Test
  void aWrongUnmakeGetsAnErrorAndNotAFalseProof() throws IOException {
    Invocation solve =
        Invocation.of(
            "solve", Sources.save(folder, Sources.NIM.replace("left += take;", "left += 1;")));
    assertThat(solve.err()).contains("unmake must undo", "after the moves: take 2");
    assertThat(solve.out()).doesNotContain("value:");
  }

  @Test
  void aSoundGameIsVerifiedAndCounted() throws IOException {
    Invocation verified = Invocation.of("verify", Sources.save(folder, Sources.NIM));
    assertThat(verified.out())
        .contains("keeps the contract", "perft 1: 3\nperft 2: 9\nperft 3: 27\n")
        .endsWith("perft 10: 1\nperft 11: 0\n");
    assertThat(verified.status()).isZero();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "left += take; | left += 1; | take",
        "left -= take; | left -= take; take /= left; | at Nim$Heap.make(Nim.java:"
      })
  void aFaultExitsWithOneAndShowsWhere(String right, String wrong, String shown)
      throws IOException {
    Invocation verified =
        Invocation.of("verify", Sources.save(folder, Sources.NIM.replace(right, wrong)));
    assertThat(verified.status()).isEqualTo(1);
    assertThat(verified.out()).contains("breaks the contract", shown);
  }
}
