package dev.plywood.arena.games.schmess.train;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.plywood.arena.games.schmess.train.NetworkLearner.Sight;
import dev.plywood.schmess.engine.Engine;
import dev.plywood.schmess.engine.Network;
import dev.plywood.schmess.engine.Weights;
import dev.plywood.schmess.rules.Board;
import dev.plywood.schmess.rules.Move;
import dev.plywood.schmess.rules.Piece;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class NetworkLearnerTest {
  private static final int POSITIONS = 12;
  private static final int QUIET_MOVE = Move.of(1, 18, Piece.of(Piece.KNIGHT, Piece.LIGHT), 0);

  private final SchmessTrainee trainee = new SchmessTrainee();
  private final NetworkLearner learner =
      (NetworkLearner) trainee.newNetwork(trainee.standardWeights(), 64);

  @BeforeEach
  void learnADifferentTargetForEachPosition() {
    learner.refresh();
    for (int step = 0; step < 40; step++) {
      for (int seed = 0; seed < POSITIONS; seed++) {
        learner.learn(inputs(seed), target(seed));
      }
      learner.step(2 * (1 - step / 40f), 1);
      learner.refresh();
    }
  }

  @Test
  void theEngineGivesTheScoresThatWereLearned() {
    Engine engine = Engine.tournament(1, 1, new Weights(learner.weights()));
    // Saved weights are whole numbers, so the engine is compared with a learner that has read them.
    NetworkLearner rounded = (NetworkLearner) trainee.learner(learner.weights());
    rounded.refresh();
    for (int seed = 0; seed < POSITIONS; seed++) {
      assertThat(rounded.loss(inputs(seed), target(seed))).isLessThan(0.005);
      assertThat((float) engine.evaluate(trainee.opening(seed)))
          .isCloseTo(Network.SCORE_UNIT * rounded.score(inputs(seed)), within(5f));
    }
  }

  @Test
  void aLearnerGoesOnFromTheWeightsThatItIsGiven() {
    NetworkLearner next = (NetworkLearner) trainee.learner(learner.weights());
    next.refresh();
    assertThat(next.weights()).containsExactlyEntriesOf(learner.weights());
  }

  @Test
  void aWiderNetworkStartsWithWhatTheNarrowOneKnows() {
    NetworkLearner wider = (NetworkLearner) trainee.newNetwork(learner.weights(), 128);
    wider.refresh();
    assertThat(Network.width(wider.weights())).isEqualTo(128);
    for (int seed = 0; seed < POSITIONS; seed++) {
      assertThat(wider.loss(inputs(seed), target(seed))).isLessThan(0.005);
    }
  }

  private static float target(int seed) {
    return 0.2f + 0.6f * seed / POSITIONS;
  }

  private Sight inputs(int seed) {
    Board board = trainee.opening(seed);
    return learner.sample(board, QUIET_MOVE, 0).orElseThrow();
  }
}
