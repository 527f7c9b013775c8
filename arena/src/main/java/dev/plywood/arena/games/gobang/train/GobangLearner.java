package dev.plywood.arena.games.gobang.train;

import dev.plywood.arena.train.Learner;
import dev.plywood.arena.train.Tensor;
import dev.plywood.gobang.engine.Weights;
import dev.plywood.gobang.rules.Board;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Learns the value network and the move model side by side, from the same games. */
final class GobangLearner implements Learner<Board, Sampler.Sample> {
  private static final int BATCH = 512;
  private static final float VALUE_RATE = 0.006f;
  private static final float MOVE_RATE = 0.016f;

  /** Brings a choice's surprise to the size of a value's squared error, for the reported loss. */
  private static final double MOVE_SHARE = 0.01;

  private final Sampler sampler = new Sampler();
  private final ValueLearner value;
  private final MoveLearner moves;

  /** The parts change in a step, and also when a checkpoint is read into {@link #tensors}. */
  private boolean stale = true;

  GobangLearner(Weights start) {
    value = new ValueLearner(start);
    moves = new MoveLearner(start);
  }

  @Override
  public Optional<Sampler.Sample> sample(Board board, int move, int score) {
    return sampler.sample(board, move, score);
  }

  @Override
  public double loss(Sampler.Sample sample, float target) {
    refresh();
    return (sample.windows.length == 0 ? 0 : value.loss(sample.windows, target))
        + (sample.choice.length == 0 ? 0 : MOVE_SHARE * moves.loss(sample.choice));
  }

  @Override
  public double learn(Sampler.Sample sample, float target) {
    refresh();
    return (sample.windows.length == 0 ? 0 : value.learn(sample.windows, target))
        + (sample.choice.length == 0 ? 0 : MOVE_SHARE * moves.learn(sample.choice));
  }

  @Override
  public int batchSize() {
    return BATCH;
  }

  @Override
  public void step(float rateScale, float share) {
    value.step(rateScale * VALUE_RATE);
    moves.step(rateScale * MOVE_RATE);
    stale = true;
  }

  @Override
  public List<Tensor> tensors() {
    stale = true;
    return Stream.concat(value.parts().stream(), moves.parts().stream()).toList();
  }

  @Override
  public Map<String, int[]> weights() {
    refresh();
    Weights weights = new Weights(Map.of());
    value.export(weights);
    moves.export(weights);
    return weights.arrays();
  }

  @Override
  public void refresh() {
    if (stale) {
      value.refresh();
      moves.refresh();
      stale = false;
    }
  }
}
