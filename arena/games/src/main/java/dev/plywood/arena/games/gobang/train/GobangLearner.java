package dev.plywood.arena.games.gobang.train;

import dev.plywood.arena.games.gobang.train.Sampler.Sight;
import dev.plywood.arena.train.Learner;
import dev.plywood.arena.train.Tensor;
import dev.plywood.gobang.engine.Network;
import dev.plywood.gobang.rules.Board;
import dev.plywood.search.weights.Kernels;
import dev.plywood.search.weights.TrainingKernels;
import dev.plywood.search.weights.WeightText;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;

/** The {@link Network} in floating point, with the gradients that train its two heads together. */
final class GobangLearner implements Learner<Board, Sight> {
  private static final TrainingKernels KERNELS = TrainingKernels.FASTEST;

  private static final int BATCH = 512;
  private static final float RATE = 0.005f;
  private static final float NOISE = 0.05f;

  /** What the choice of move counts for in the loss, beside the value's cross-entropy. */
  static final float POLICY_WEIGHT = 0.1f;

  /** A little gradient reaches a hidden unit that is off, or it would stay off for good. */
  private static final float LEAK = 0.01f;

  private final Sampler sampler = new Sampler();

  private final FirstLayer first;
  private final HiddenLayer hidden;
  private final Tensor output;
  private final PolicyLearner policy;

  // The sample last scored, layer by layer, and the slopes of the loss with those layers.
  private final int[] rows = new int[Board.POINTS * Kernels.GROUP];
  private final float[] points;
  private final float[] pool;
  private final float[] units;
  private final float[] unitSlopes;
  private final TrainingKernels.Slopes slopes;
  private float expectation;

  /** A learner that goes on with the network in these arrays, or starts one if they have none. */
  GobangLearner(Map<String, int[]> start, int width, int unitCount) {

    int lanes = 2 * width;
    first = new FirstLayer(Network.firstLayer(start, width), width);
    hidden = new HiddenLayer(start, width, unitCount);
    output = Tensor.of(WeightText.array(start, Network.OUTPUT, unitCount + 1), Network.LAYER_UNIT);
    policy = new PolicyLearner(start, unitCount, lanes);
    Random random = new Random(1);
    first.table.addNoise(random, NOISE);
    if (!start.containsKey(Network.OUTPUT)) {
      hidden.addNoise(random, 2 * NOISE);
      output.addNoise(random, 2 * NOISE);
    }
    points = new float[Board.POINTS * lanes];
    pool = new float[lanes];
    units = new float[unitCount];
    unitSlopes = new float[unitCount];
    slopes = new TrainingKernels.Slopes(lanes, Board.POINTS);
  }

  @Override
  public Optional<Sight> sample(Board board, int move, int score) {
    return sampler.sample(board, move, score);
  }

  /** The mover's score, in {@link Network#SCORE_UNIT}s. */
  float score(Sight sight) {
    for (int i = 0; i < sight.rows.length; i++) {
      rows[i] = sight.rows[i] * pool.length;
    }
    KERNELS.pool(first.rows, rows, sight.points(), points, pool);
    for (int lane = 0; lane < pool.length; lane++) {
      pool[lane] /= Network.POOL_DIVISOR;
    }
    hidden.forward(pool, sight.situation);
    for (int unit = 0; unit < units.length; unit++) {
      units[unit] = Math.max(0, hidden.outputs[unit]);
    }
    return output.values[units.length] + KERNELS.dot(units, output.values, 0);
  }

  @Override
  public double loss(Sight sight, float target) {
    float score = score(sight);
    expectation = Learner.sigmoid(score);
    double value = sight.calm ? StrictMath.log1p(StrictMath.exp(score)) - target * score : 0;
    double choice = sight.candidates() == 0 ? 0 : policy.loss(sight, units, points);
    return value + POLICY_WEIGHT * choice;
  }

  @Override
  public double learn(Sight sight, float target) {
    double loss = loss(sight, target);
    int count = sight.points();
    float slope = sight.calm ? expectation - target : 0;
    output.gradients[units.length] += slope;
    for (int unit = 0; unit < units.length; unit++) {
      output.gradients[unit] += slope * units[unit];
      unitSlopes[unit] = slope * output.values[unit];
    }
    Arrays.fill(slopes.factors, 0, count, 0);
    if (sight.candidates() > 0) {
      policy.backward(sight, POLICY_WEIGHT, units, points, unitSlopes, slopes);
    }
    for (int unit = 0; unit < units.length; unit++) {
      unitSlopes[unit] *= units[unit] > 0 ? 1 : LEAK;
    }
    Arrays.fill(slopes.shared, 0);
    hidden.backward(pool, sight.situation, unitSlopes, slopes.shared);
    for (int lane = 0; lane < pool.length; lane++) {
      slopes.shared[lane] /= Network.POOL_DIVISOR;
    }
    KERNELS.unpool(points, rows, count, slopes, first.gradients);
    return loss;
  }

  @Override
  public int batchSize() {
    return BATCH;
  }

  @Override
  public void step(float rateScale, float share) {
    float rate = RATE * rateScale;
    first.step(rate);
    hidden.tensors().forEach(tensor -> tensor.step(rate, 0));
    output.step(rate, 0);
    policy.step(rate);
  }

  @Override
  public void refresh() {
    first.refresh();
    policy.refresh();
  }

  @Override
  public List<Tensor> tensors() {
    List<Tensor> all = new ArrayList<>(first.table.tensors());
    all.addAll(hidden.tensors());
    all.add(output);
    all.addAll(policy.tensors());
    return all;
  }

  @Override
  public Map<String, int[]> weights() {
    Map<String, int[]> arrays = new LinkedHashMap<>();
    first.export(arrays);
    hidden.export(arrays);
    arrays.put(
        Network.OUTPUT, Tensor.quantise(output.values, Network.LAYER_UNIT, Integer.MAX_VALUE));
    policy.export(arrays);
    return arrays;
  }
}
