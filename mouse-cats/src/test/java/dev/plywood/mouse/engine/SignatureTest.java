package dev.plywood.mouse.engine;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plywood.mouse.rules.World;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * The engine's signature: a fixed piece of work whose result changes only when its behaviour does.
 * A change that means to alter the search or the evaluation updates these figures, and no other
 * may.
 */
class SignatureTest {
  @ParameterizedTest
  @CsvSource({"MINIMAX, 41300", "ALPHA_BETA, 5225", "EXPECTIMAX, 40447", "PLANNER, 17902"})
  void aMouseSearchesTheSameTreesForTwentyRounds(Mode mode, long signature) {
    World world = new World(2415, 2, 5, 0.8);
    Mouse mouse = Mouse.of(mode, 7, UtilityKind.PATHS, world.scene());
    long nodes = 0;
    while (world.round() < 20) {
      Decision decision = mouse.decide(world.scene());
      nodes += decision.nodes();
      world.play(decision.direction());
    }
    assertThat(nodes).isEqualTo(signature);
  }
}
