package dev.plywood.arena.train.schmess;

import dev.plywood.arena.train.Learner;
import dev.plywood.arena.train.Row;
import dev.plywood.schmess.engine.Trace;
import dev.plywood.schmess.rules.Board;
import dev.plywood.schmess.rules.Move;
import dev.plywood.search.Score;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Fits the terms' weights. The loss is the squared gap between a sample's target and the share of
 * the points that its score promises.
 */
final class SchmessLearner implements Learner<Board, Features> {
  /** The score at which the odds of winning are e to 1. The model works in this unit. */
  static final float SCALE = 180;

  private static final int BATCH = 2048;

  /** A score fades as a game stands still, and so stops being what the evaluation should give. */
  private static final int FRESH_PLIES = 24;

  private final Features.Reader reader = new Features.Reader();
  private final TermModel terms;

  SchmessLearner(Map<String, int[]> start) {
    terms = new TermModel(start);
  }

  @Override
  public Optional<Features> sample(Board board, int move, int score) {
    int side = board.side();
    if (!Move.isQuiet(move)
        || Score.isDecisive(score)
        || board.quietPlies() >= FRESH_PLIES
        || board.isKingAttacked(side)
        || !Trace.usesWeights(board)) {
      return Optional.empty();
    }
    return Optional.of(reader.read(board, score > 0 ? side : side ^ 1));
  }

  @Override
  public double loss(Features features, float target) {
    float gap = expectation(features) - target;
    return gap * gap;
  }

  @Override
  public double learn(Features features, float target) {
    float expected = expectation(features);
    float gap = expected - target;
    float slope = 2 * gap * expected * (1 - expected) * features.scale;
    terms.blame(features, slope);
    return gap * gap;
  }

  @Override
  public int batchSize() {
    return BATCH;
  }

  @Override
  public void step(float pace, float share) {
    terms.step(pace, share);
  }

  @Override
  public List<Row> rows() {
    return terms.rows();
  }

  @Override
  public Map<String, int[]> weights() {
    Map<String, int[]> weights = new LinkedHashMap<>();
    terms.export(weights);
    return weights;
  }

  /** The score that the engine would give, in units of {@link #SCALE}. */
  float score(Features features) {
    return features.scale * terms.score(features);
  }

  private float expectation(Features features) {
    return (float) (1 / (1 + Math.exp(-score(features))));
  }
}
