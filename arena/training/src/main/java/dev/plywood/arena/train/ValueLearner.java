package dev.plywood.arena.train;

import static dev.plywood.search.support.ValueNetwork.UNIT;
import static dev.plywood.search.support.ValueNetwork.WIDTH;

import dev.plywood.search.Game;
import dev.plywood.search.Position;
import dev.plywood.search.Score;
import dev.plywood.search.support.Features;
import dev.plywood.search.support.ValueNetwork;
import dev.plywood.search.weights.TrainingKernels;
import dev.plywood.search.weights.WeightText;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Stream;

/** The {@link ValueNetwork} with the gradients that train it. */
final class ValueLearner implements Learner<Position, ValueLearner.Inputs> {
  private static final TrainingKernels KERNELS = TrainingKernels.FASTEST;

  private static final int BATCH = 512;
  private static final float RATE = 0.003f;
  private static final float NOISE = 0.05f;

  /** Where a new unit's sum starts, which is well inside its range from 0 to 1. */
  private static final float FIRST_SUM = 0.3f;

  private static final float OWN_DECAY = 0.02f;
  private static final int MAX_WEIGHT = 1000 * UNIT;

  private final Game<Position> game;
  private final ValueNetwork network;
  private final Map<String, int[]> start;
  private final FactoredTable table;
  private final Tensor outputs;
  private final Features features = new Features();
  private final int[] rows = new int[Features.MAX_COUNT + 2];
  private final float[] sums = new float[WIDTH];
  private final float[] units = new float[WIDTH];
  private final float[] slopes = new float[WIDTH];

  /** What the network sees in one position. */
  static final class Inputs {
    private final char[] rows;
    private final float estimate;

    private Inputs(char[] rows, float estimate) {
      this.rows = rows;
      this.estimate = estimate;
    }
  }

  ValueLearner(Game<Position> game, ValueNetwork network, Map<String, int[]> start) {
    this.game = game;
    this.network = network;
    this.start = start;
    int[] first = start.getOrDefault(ValueNetwork.ROWS, new int[2 * WIDTH]).clone();
    boolean isNew = Arrays.stream(first).allMatch(weight -> weight == 0);
    if (isNew) {
      Arrays.fill(first, 0, 2 * WIDTH, Math.round(FIRST_SUM * UNIT));
    }
    // A fact's two rows, one for each side to move, learn partly together.
    table = new FactoredTable(first, UNIT, WIDTH, row -> new int[] {row / 2});
    outputs =
        Tensor.of(WeightText.array(start, ValueNetwork.OUTPUTS, ValueNetwork.OUTPUT_COUNT), UNIT);
    if (isNew) {
      Random random = new Random(1);
      table.addNoise(random, NOISE);
      outputs.addNoise(random, NOISE);
    }
  }

  @Override
  public Optional<Inputs> sample(Position position, int move, int score) {
    int estimate = game.score(position, 0);
    features.read(game, position);
    char[] own = new char[network.rowsOf(features, rows)];
    for (int i = 0; i < own.length; i++) {
      own[i] = (char) (rows[i] / WIDTH);
    }
    return Score.isDecisive(estimate)
        ? Optional.empty()
        : Optional.of(new Inputs(own, network.input(estimate)));
  }

  @Override
  public double loss(Inputs sample, float target) {
    float gap = expectation(sample) - target;
    return gap * gap;
  }

  /**
   * The gap is the slope of both losses: the squared error of points, and the cross-entropy of
   * odds.
   */
  @Override
  public double learn(Inputs sample, float target) {
    float gap = expectation(sample) - target;
    outputs.gradients[WIDTH] += network.countsPoints ? 0 : gap * sample.estimate;
    KERNELS.add(gap, units, 0, outputs.gradients, 0, WIDTH);
    KERNELS.unsquare(sums, gap, outputs.values, 0, slopes);
    KERNELS.scatter(slopes, rows, sample.rows.length, table.gradients);
    return gap * gap;
  }

  @Override
  public int batchSize() {
    return BATCH;
  }

  @Override
  public void step(float rateScale, float share) {
    table.step(RATE * rateScale, OWN_DECAY);
    outputs.step(2 * RATE * rateScale, 0);
  }

  @Override
  public void refresh() {
    table.refresh();
  }

  @Override
  public List<Tensor> tensors() {
    return Stream.concat(table.tensors().stream(), Stream.of(outputs)).toList();
  }

  @Override
  public Map<String, int[]> weights() {
    Map<String, int[]> weights = new LinkedHashMap<>(start);
    weights.put(ValueNetwork.ROWS, Tensor.quantise(table.rows, UNIT, MAX_WEIGHT));
    weights.put(ValueNetwork.OUTPUTS, Tensor.quantise(outputs.values, UNIT, MAX_WEIGHT));
    return weights;
  }

  private float expectation(Inputs sample) {
    for (int i = 0; i < sample.rows.length; i++) {
      rows[i] = sample.rows[i] * WIDTH;
    }
    KERNELS.gather(table.rows, rows, sample.rows.length, sums);
    KERNELS.clipAndSquare(sums, units);
    float output = KERNELS.dot(units, outputs.values, 0) + outputs.values[WIDTH] * sample.estimate;
    return network.countsPoints ? 0.5f + output : Learner.sigmoid(output);
  }
}
