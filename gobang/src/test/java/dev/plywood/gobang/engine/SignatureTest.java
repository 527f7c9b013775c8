package dev.plywood.gobang.engine;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plywood.gobang.rules.Board;
import dev.plywood.gobang.rules.Boards;
import dev.plywood.search.Limits;
import dev.plywood.search.Result;
import org.junit.jupiter.api.Test;

/**
 * The engine's signature: a fixed piece of work whose result changes only when its behaviour does.
 * A change that means to alter the search or the evaluation updates these figures, and no other
 * may.
 */
class SignatureTest {
  @Test
  void theEngineSearchesTheSameTreesInTheOpening() {
    Engine engine = Engine.builder().unvaried().tableMegabytes(1).build();
    Board board = Boards.after(15, "h8 i9 k6");
    long nodes = 0;
    for (int i = 0; i < 8; i++) {
      Result result = engine.think(board, Limits.builder().depth(9).build());
      nodes += result.nodes();
      board.make(result.move());
    }
    assertThat(nodes).isEqualTo(46_477);
  }
}
