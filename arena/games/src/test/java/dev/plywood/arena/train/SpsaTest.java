package dev.plywood.arena.train;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class SpsaTest {
  @Test
  void climbsToTheBestWeightsAndKeepsTheirSigns() {
    Spsa spsa = new Spsa(new double[] {1, -1}, 0.02);
    for (int step = 0; step < 500; step++) {
      spsa.step((one, other) -> merit(one) - merit(other));
    }
    assertThat(spsa.weights()[0]).isBetween(19.9, 20.1);
    assertThat(spsa.weights()[1]).isBetween(-0.51, -0.49);
  }

  private static double merit(double[] weights) {
    return -Math.pow(Math.log(weights[0] / 20), 2) - Math.pow(Math.log(weights[1] / -0.5), 2);
  }
}
