package dev.plywood.search.tournament;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plywood.search.Limits;
import dev.plywood.search.Result;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TimeManagementTest {
  private static final long SOFT = 1000;

  /** Each case gives every depth's best move and score, and when the last depth is enough. */
  @ParameterizedTest
  @CsvSource({
    "the first depth, 1, 0, 0.5, 1470",
    "a stable move, 1 1 1 1, 0 0 0 0, 0.5, 1155",
    "a very stable move, 1 1 1 1 1 1 1 1 1, 0 0 0 0 0 0 0 0 0, 0.5, 840",
    "a changed move, 1 1 1 2, 0 0 0 0, 0.5, 1470",
    "an easy move, 1, 0, 1, 840",
    "a falling score, 1 2, 50 10, 0.5, 1764",
    "a fall that is fading, 1 2 3, 50 10 10, 0.5, 1617",
    "a collapse, 1 2, 50 -900, 0.5, 2205",
    "a rising score, 1 2, 50 900, 0.5, 1323"
  })
  void anEasyMoveGetsLessThanTheSoftLimitAndAHardOneMore(
      String what, String moves, String scores, double bestMoveShare, long nanos) {
    assertThat(isEnough(moves, scores, bestMoveShare, nanos - 1)).as(what).isFalse();
    assertThat(isEnough(moves, scores, bestMoveShare, nanos + 1)).as(what).isTrue();
  }

  @Test
  void aDistantWinGetsThreeMoreDepthsAndALossAllItsTime() {
    assertThat(isEnough("1 1 1 1", "0 999950 999950 999950", 0.5, 0)).isFalse();
    assertThat(isEnough("1 1 1 1", "999950 999950 999950 999950", 0.5, 0)).isTrue();
    assertThat(isEnough("1 1 1 1", "-999950 -999950 -999950 -999950", 0.5, 0)).isFalse();
  }

  @Test
  void withoutASoftLimitEvenAForcedMoveIsSearchedOn() {
    Result result = new Result(1, 0, 1, 0);

    assertThat(new TimeManagement(Limits.NONE, true).isEnough(result, 1, 0)).isFalse();
    assertThat(new TimeManagement(SOFT, true).isEnough(result, 1, 0)).isTrue();
  }

  private static boolean isEnough(String moves, String scores, double share, long nanos) {
    TimeManagement time = new TimeManagement(SOFT, false);
    String[] move = moves.split(" ");
    String[] score = scores.split(" ");
    boolean enough = false;
    for (int i = 0; i < move.length; i++) {
      Result result = new Result(Integer.parseInt(move[i]), Integer.parseInt(score[i]), i + 1, 0);
      enough = time.isEnough(result, share, nanos);
    }
    return enough;
  }
}
