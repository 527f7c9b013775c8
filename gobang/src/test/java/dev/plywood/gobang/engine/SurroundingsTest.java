package dev.plywood.gobang.engine;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plywood.gobang.rules.Board;
import org.junit.jupiter.api.Test;

class SurroundingsTest {
  private final Surroundings surroundings = new Surroundings();

  @Test
  void aStoneCountsOffItsLinesAndTwiceAtAKnightsMove() {
    surroundings.place(Board.point(0, 0), Board.LIGHT);
    int[][] counts = new int[5][5];
    for (int i = 0; i < 25; i++) {
      int tally = surroundings.tally(Board.point(i % 5, i / 5));
      counts[i / 5][i % 5] = Surroundings.count(tally, Board.LIGHT);
      assertThat(Surroundings.count(Surroundings.swapColours(tally), Board.LIGHT)).isZero();
    }
    assertThat(counts)
        .isDeepEqualTo(
            new int[][] {
              {0, 0, 0, 0, 0}, {0, 0, 2, 1, 0}, {0, 2, 0, 1, 0}, {0, 1, 1, 0, 0}, {0, 0, 0, 0, 0}
            });
  }

  @Test
  void aCrowdOfOneColourDoesNotSpillIntoTheOthersCount() {
    int middle = Board.point(7, 7);
    for (int offset : Surroundings.OFFSETS) {
      surroundings.place(middle + offset, Board.DARK);
    }
    assertThat(Surroundings.count(surroundings.tally(middle), Board.DARK)).isEqualTo(15);
    assertThat(Surroundings.count(surroundings.tally(middle), Board.LIGHT)).isZero();
  }
}
