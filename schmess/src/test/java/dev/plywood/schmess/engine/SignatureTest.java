package dev.plywood.schmess.engine;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plywood.schmess.rules.Fen;
import dev.plywood.search.Limits;
import java.util.Random;
import org.junit.jupiter.api.Test;

/**
 * The engine's signature: a fixed piece of work whose result changes only when its behaviour does.
 * A change that means to alter the search or the evaluation updates these figures, and no other
 * may.
 */
class SignatureTest {
  @Test
  void theTournamentEngineSearchesTheSameTree() {
    assertThat(Bench.run(9, () -> false)).isEqualTo(80_485);
  }

  @Test
  void theCoursesPlayerSearchesTheSameTree() {
    Engine engine = Engine.fullWidth(new Random(1));
    Limits limits = Limits.builder().depth(4).build();
    long nodes = 0;
    for (String fen : Bench.POSITIONS) {
      nodes += engine.search(Fen.parse(fen), limits).nodes();
    }
    assertThat(nodes).isEqualTo(66_271);
  }
}
