package dev.plywood.gobang.engine;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plywood.gobang.rules.Board;
import dev.plywood.gobang.rules.Boards;
import java.util.Arrays;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ShortlistTest {
  private final Board board = Boards.after(15, "f8 c3 g8 d4 i6 o15 i7 a15");
  private final SearchBoard position = Engine.builder().tableMegabytes(1).build().position(board);
  private final int[] points = new int[Board.POINTS];
  private final int count = position.nearbyPoints(points);

  @Test
  void threesToMakeAndToBlockComeBeforeIdlePoints() {
    int picked = new Shortlist().pick(position, points, count, 16);
    assertThat(picked).isBetween(16, count / 2);
    assertThat(names(picked)).contains("i8", "e8", "e5").doesNotContain("n15", "b14");
  }

  @Test
  void noCandidateIsLost() {
    int[] before = Arrays.copyOf(points, count);
    for (int wanted = 1; wanted <= count + 1; wanted++) {
      assertThat(new Shortlist().pick(position, points, count, wanted))
          .isBetween(Math.min(wanted, count), count);
      assertThat(Arrays.copyOf(points, count)).containsExactlyInAnyOrder(before);
    }
  }

  private Stream<String> names(int length) {
    return Arrays.stream(points, 0, length).mapToObj(Board::name);
  }
}
