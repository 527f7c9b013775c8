package dev.plywood.search;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ScoreTest {
  @ParameterizedTest
  @CsvSource({"0, false", "990000, false", "990001, true", "1000000, true"})
  void winsAndLossesLieBetweenTheEstimatesAndTheEndsOfTheScale(int score, boolean decisive) {
    assertThat(Score.isWin(Score.checked(score))).isEqualTo(decisive);
    assertThat(Score.isLoss(Score.checked(-score))).isEqualTo(decisive);
  }
}
