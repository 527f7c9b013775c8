package dev.plywood.arena.games.schmess.train;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.plywood.arena.train.Tensor;
import dev.plywood.schmess.engine.Engine;
import dev.plywood.schmess.engine.Network;
import dev.plywood.schmess.engine.Weights;
import dev.plywood.schmess.rules.Board;
import dev.plywood.search.weights.WeightText;
import org.junit.jupiter.api.Test;

class TermLearnerTest {
  private final SchmessTrainee trainee = new SchmessTrainee();

  @Test
  void theEngineGivesTheScoreThatTheLearnerTrained() {
    TermLearner learner = new TermLearner(WeightText.beside(Weights.class, "weights.txt"));
    for (int step = 0; step < 50; step++) {
      learner.learn(features(trainee.opening(step)), 1);
      learner.step(1, 1);
    }
    Engine engine = Engine.tournament(1, 1, new Weights(learner.weights()));
    for (int seed = 0; seed < 50; seed++) {
      Board board = trainee.opening(seed);
      float trained = Network.SCORE_UNIT * learner.score(features(board));
      // The engine's weights are rounded to whole numbers.
      if (board.quietPlies() < 8) {
        assertThat((float) engine.evaluate(board)).isCloseTo(trained, within(20f));
      }
    }
  }

  @Test
  void gradientsAreTheSlopeOfTheLoss() {
    TermLearner learner = new TermLearner(WeightText.beside(Weights.class, "weights.txt"));
    TermCounts features = features(trainee.opening(1));
    learner.learn(features, 0);
    float nudge = 1e-3f;
    int moving = 0;
    for (Tensor row : learner.tensors()) {
      for (int i = 0; i < row.values.length; i++) {
        double before = learner.loss(features, 0);
        row.values[i] += nudge;
        double slope = (learner.loss(features, 0) - before) / nudge;
        row.values[i] -= nudge;
        assertThat(slope).isCloseTo(row.gradients[i], within(5e-4 + Math.abs(slope) / 20));
        moving += Math.abs(slope) > 1e-3 ? 1 : 0;
      }
    }
    assertThat(moving).isGreaterThan(50);
  }

  private static TermCounts features(Board board) {
    return new TermCounts.Reader().read(board, board.side());
  }
}
