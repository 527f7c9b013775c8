package dev.plywood.arena.games.gobang.train;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.google.common.primitives.Ints;
import dev.plywood.arena.games.gobang.train.Sampler.Sight;
import dev.plywood.gobang.engine.Candidates;
import dev.plywood.gobang.engine.Engine;
import dev.plywood.gobang.engine.MoveModel;
import dev.plywood.gobang.engine.Network;
import dev.plywood.gobang.engine.SearchBoard;
import dev.plywood.gobang.engine.Weights;
import dev.plywood.gobang.rules.Board;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** Teaches a new network a score and a move for each of a few positions. */
class GobangLearnerTest {
  private static final int POSITIONS = 8;
  private static final GobangTrainee TRAINEE = new GobangTrainee();
  private static final GobangLearner LEARNER = new GobangLearner(Map.of(), 32, 32);
  private static final List<Sight> SIGHTS = new ArrayList<>();

  @BeforeAll
  static void learn() {
    for (int seed = 0; seed < POSITIONS; seed++) {
      Board board = TRAINEE.opening(seed);
      SIGHTS.add(LEARNER.sample(board, moveToLearn(board), 0).orElseThrow());
    }
    LEARNER.refresh();
    for (int step = 0; step < 100; step++) {
      for (int seed = 0; seed < POSITIONS; seed++) {
        LEARNER.learn(SIGHTS.get(seed), target(seed));
      }
      LEARNER.step(0.5f * (1 - step / 100f), 1);
      LEARNER.refresh();
    }
  }

  @Test
  void theEngineGivesTheScoresThatWereLearned() {
    Engine engine = engine(LEARNER.weights());
    for (int seed = 0; seed < POSITIONS; seed++) {
      float logit = LEARNER.score(SIGHTS.get(seed));
      assertThat(1 / (1 + Math.exp(-logit))).isCloseTo(target(seed), within(0.1));
      // The engine's weights are rounded to whole numbers.
      assertThat((float) engine.position(TRAINEE.opening(seed)).score(0))
          .isCloseTo(Network.SCORE_UNIT * logit, within(20f));
    }
  }

  @Test
  void theEngineGivesTheLogitsThatWereLearned() {
    Engine engine = engine(LEARNER.weights());
    int[] points = new int[Board.POINTS];
    int[] logits = new int[Board.POINTS];
    for (int seed = 0; seed < POSITIONS; seed++) {
      Board board = TRAINEE.opening(seed);
      SearchBoard position = engine.position(board);
      int top = position.logits(points, new Candidates().generate(position, points), logits);
      assertThat(logits[Ints.indexOf(points, moveToLearn(board))]).isEqualTo(top);

      Sight other = LEARNER.sample(board, points[0], 0).orElseThrow();
      double surprise = LEARNER.loss(other, 0) - LEARNER.loss(SIGHTS.get(seed), 0);
      assertThat((top - logits[0]) / (double) MoveModel.UNIT)
          .isCloseTo(surprise / GobangLearner.POLICY_WEIGHT, within(1 + surprise / 5));
    }
  }

  /** The learner works each score out afresh, and the engine from the one before. */
  @Test
  void theEngineKeepsItsScoreRightAsMovesAreMadeAndTakenBack() {
    Random random = new Random(1);
    Map<String, int[]> weights = new HashMap<>(LEARNER.weights());
    for (String name : List.of(Network.SURROUNDINGS, Network.SITUATIONS)) {
      weights.put(name, random.ints(weights.get(name).length, -40, 41).toArray());
    }
    GobangLearner learner = (GobangLearner) TRAINEE.learner(weights);
    learner.refresh();
    Set<Integer> situations = new HashSet<>();
    int[] points = new int[Board.POINTS];
    for (int size : new int[] {5, 9, 11, 15, 20, 26}) {
      Board board = new Board(size);
      SearchBoard position = engine(weights).position(board);
      while (!board.isOver()) {
        int tried = points[random.nextInt(position.moves(points))];
        position.make(tried);
        position.score(1);
        position.unmake(tried);
        int move = points[random.nextInt(Math.max(1, new Candidates().generate(position, points)))];
        Optional<Sight> sight = learner.sample(board, move, 0);
        if (sight.isPresent() && Math.abs(learner.score(sight.get())) < 20) {
          situations.add(position.situation());
          assertThat((float) position.score(0))
              .isCloseTo(Network.SCORE_UNIT * learner.score(sight.get()), within(2f));
        }
        board.make(move);
        position.make(move);
      }
    }
    assertThat(situations).hasSize(SearchBoard.SITUATIONS);
  }

  @Test
  void aLearnerGoesOnFromTheWeightsThatItIsGiven() {
    GobangLearner next = (GobangLearner) TRAINEE.learner(LEARNER.weights());
    next.refresh();
    assertThat(next.weights()).containsExactlyEntriesOf(LEARNER.weights());
  }

  @Test
  void aWiderNetworkStartsWithWhatTheNarrowOneKnows() {
    GobangLearner wider = (GobangLearner) TRAINEE.newNetwork(LEARNER.weights(), 48);
    wider.refresh();
    assertThat(Network.width(wider.weights())).isEqualTo(48);
    for (Sight sight : SIGHTS) {
      assertThat(wider.score(sight)).isCloseTo(LEARNER.score(sight), within(0.1f));
    }
  }

  private static Engine engine(Map<String, int[]> weights) {
    return Engine.builder().weights(new Weights(weights)).tableMegabytes(1).unvaried().build();
  }

  private static float target(int seed) {
    return 0.2f + 0.6f * seed / POSITIONS;
  }

  private static int moveToLearn(Board board) {
    int[] points = new int[Board.POINTS];
    return points[new Candidates().generate(engine(Map.of()).position(board), points) / 2];
  }
}
