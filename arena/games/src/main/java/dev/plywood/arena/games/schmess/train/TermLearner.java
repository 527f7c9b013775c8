package dev.plywood.arena.games.schmess.train;

import dev.plywood.arena.train.Learner;
import dev.plywood.arena.train.Tensor;
import dev.plywood.schmess.engine.Network;
import dev.plywood.schmess.rules.Board;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Fits the terms' weights. The loss is the squared gap between a sample's target and the share of
 * the points that its score promises.
 */
final class TermLearner implements Learner<Board, TermCounts> {
  private static final int BATCH = 2048;

  private final TermCounts.Reader reader = new TermCounts.Reader();
  private final TermModel terms;

  TermLearner(Map<String, int[]> start) {
    terms = new TermModel(start);
  }

  @Override
  public Optional<TermCounts> sample(Board board, int move, int score) {

    if (!SchmessTrainee.isCalm(board, move, score)) {
      return Optional.empty();
    }
    return Optional.of(reader.read(board, score));
  }

  @Override
  public double loss(TermCounts features, float target) {
    float gap = expectation(features) - target;
    return gap * gap;
  }

  @Override
  public double learn(TermCounts features, float target) {
    float expected = expectation(features);
    float gap = expected - target;
    float slope = 2 * gap * expected * (1 - expected) * features.scale;
    terms.backpropagate(features, slope);
    return gap * gap;
  }

  @Override
  public int batchSize() {
    return BATCH;
  }

  @Override
  public void step(float rateScale, float share) {
    terms.step(rateScale, share);
  }

  @Override
  public List<Tensor> tensors() {
    return terms.tensors();
  }

  @Override
  public Map<String, int[]> weights() {
    Map<String, int[]> weights = new LinkedHashMap<>();
    terms.export(weights);
    return weights;
  }

  /** The score that the engine would give, in {@link Network#SCORE_UNIT}s. */
  float score(TermCounts features) {
    return features.scale * terms.score(features);
  }

  private float expectation(TermCounts features) {
    return Learner.sigmoid(score(features));
  }
}
