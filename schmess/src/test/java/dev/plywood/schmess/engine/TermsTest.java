package dev.plywood.schmess.engine;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plywood.schmess.rules.Board;
import dev.plywood.schmess.rules.Fen;
import dev.plywood.schmess.rules.Piece;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TermsTest {
  @Test
  void negativeLanesLeaveTheirNeighboursAlone() {
    Weights weights =
        new Weights(
            Map.of(
                "base", new int[] {-7, 41},
                "base.interplay", new int[] {-64, 128, 192, -256, -320, -384}));
    TermSums three = new TermSums(weights.terms);
    TermSums one = new TermSums(weights.terms);
    three.add(Terms.BASE, 3);
    one.add(Terms.BASE, 1);

    assertThat(three.lead(one, TermSums.OPENING)).isEqualTo(-14);
    assertThat(three.lead(one, 0)).isEqualTo(82);
    assertThat(three.interplay(one)).isEqualTo(3 * (-2 - 12 + 30));
  }

  @ParameterizedTest
  @CsvSource({
    "r3k3/8/8/3N4/8/8/8/4K3 w,    threat.knightFork, 1, 1",
    "r3k3/8/1b6/3N4/8/8/8/4K3 w,  threat.knightFork, 1, 0",
    "4k3/8/8/n7/8/8/7Q/7K w,      threat.queenFork,  1, 1",
    "4k3/8/1p6/n7/8/8/7Q/7K w,    threat.queenFork,  1, 0",
    "4k3/7p/8/P7/8/8/8/R3K3 w,    passed.backed,     0, 4",
    "4k3/7p/8/P7/8/N7/8/R3K3 w,   passed.backed,     0, 0",
    "4k3/7p/8/P7/8/8/r7/4K3 w,    passed.backed,     1, 4",
    "4k3/1p6/8/8/PP6/8/8/4K3 w,   pawn.candidate,    3, 1",
    "4k3/8/8/1p6/PP6/8/8/4K3 w,   pawn.lever,        3, 1"
  })
  void lightCountsWhatAPlayerWouldSee(String fen, String group, int index, int count) {
    assertThat(lightCounts(Fen.parse(fen))[first(group) + index]).isEqualTo(count);
  }

  private static int[] lightCounts(Board board) {
    int[] counts = new int[Terms.COUNT];
    new Trace((side, term, count) -> counts[term] += side == Piece.LIGHT ? count : 0).count(board);
    return counts;
  }

  private static int first(String name) {
    assertThat(Terms.groups()).containsKey(name);
    return Terms.groups().entrySet().stream()
        .takeWhile(group -> !group.getKey().equals(name))
        .mapToInt(Map.Entry::getValue)
        .sum();
  }
}
