package dev.plywood.search.example;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plywood.search.Position;
import dev.plywood.search.Result;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** A user's own search, outside the library's package, can make its results. */
class OwnSearchTest {
  @Test
  void aResultStartsWithItsMoveAlone() {
    Result result = new Result(4, -25, 3, 99);

    assertThat(result).hasToString("depth 3, score -25, 99 nodes, line [4]");
    assertThat(result.isSolved()).isFalse();
    assertThat(result.moveScores()).isEmpty();
    assertThat(new Result(Position.NO_MOVE, 0, 0, 0).line()).isEmpty();
  }

  @Test
  void eachAdditionKeepsTheRest() {
    Result result =
        new Result(4, -25, 3, 99)
            .withSolved(true)
            .withMoveScores(Map.of(5, -25))
            .withLine(List.of(5, 6));

    assertThat(result).hasToString("depth 3, score -25, 99 nodes, line [5, 6]");
    assertThat(result.move()).isEqualTo(5);
    assertThat(result.isSolved()).isTrue();
    assertThat(result.moveScores()).isEqualTo(Map.of(5, -25));
  }
}
