package dev.plywood.search;

import static dev.plywood.search.example.Examples.CONNECT_FOUR;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import org.junit.jupiter.api.Test;

class PerftTest {
  @Test
  void countsConnectFoursLinesLessThoseThatOverfillAColumn() {
    Position game = CONNECT_FOUR.start();

    assertThat(Perft.count(game, 0)).isEqualTo(1);
    assertThat(Perft.count(game, 1)).isEqualTo(7);
    assertThat(Perft.count(game, 7)).isEqualTo(7 * 7 * 7 * 7 * 7 * 7 * 7 - 7);
    assertThat(game.key()).isZero();
  }

  @Test
  void aGameThatEndsSoonerAddsNoLine() {
    assertThat(Perft.count(new Matches(), 9)).isEqualTo(1);
    assertThat(Perft.count(new Matches(), Search.MAX_DEPTH)).isZero();
  }

  @Test
  void refusesADepthOutOfRange() {
    assertThatIllegalArgumentException().isThrownBy(() -> Perft.count(new Matches(), -1));
    assertThatIllegalArgumentException().isThrownBy(() -> Perft.count(new Matches(), 201));
  }
}
