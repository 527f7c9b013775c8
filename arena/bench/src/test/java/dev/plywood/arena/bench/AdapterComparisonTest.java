package dev.plywood.arena.bench;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plywood.search.Perft;
import org.junit.jupiter.api.Test;

class AdapterComparisonTest {
  @Test
  void theImmutableGameIsConnectFour() {
    // Depth 8 is the first that a finished game affects.
    assertThat(Perft.count(new ImmutableFourInARow(7, 6).start(), 8))
        .isEqualTo(Perft.count(new FourInARow(), 8));
  }

  @Test
  void bothLibrariesChooseTheSameMove() {
    ImmutableFourInARow game = new ImmutableFourInARow(7, 6);
    for (int depth = 1; depth <= 6; depth++) {
      assertThat(AdapterComparison.oursToDepth(game, depth).move())
          .isEqualTo(AdapterComparison.theirs(game, depth).move());
    }
  }
}
