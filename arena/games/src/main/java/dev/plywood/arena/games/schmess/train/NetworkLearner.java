package dev.plywood.arena.games.schmess.train;

import dev.plywood.arena.train.FactoredTable;
import dev.plywood.arena.train.Learner;
import dev.plywood.arena.train.Tensor;
import dev.plywood.schmess.engine.Network;
import dev.plywood.schmess.engine.NetworkInputs;
import dev.plywood.schmess.rules.Board;
import dev.plywood.schmess.rules.Square;
import dev.plywood.search.weights.Kernels;
import dev.plywood.search.weights.TrainingKernels;
import dev.plywood.search.weights.WeightText;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;

/**
 * The {@link Network} in floating point, with the gradients that train it and the terms together.
 * The loss is the squared gap between a sample's target and the share of the points that its score
 * promises.
 */
final class NetworkLearner implements Learner<Board, NetworkLearner.Sight> {
  private static final TrainingKernels KERNELS = TrainingKernels.FASTEST;

  private static final int BATCH = 4096;
  private static final int READINGS = 5;
  private static final float RATE = 0.0006f;

  /** What the rates of the terms are multiplied by. */
  private static final float TERM_RATE = 0.5f;

  private static final float OWN_DECAY = 0.3f;
  private static final float NOISE = 0.03f;
  private static final float MAX_OUTPUT = Kernels.MAX_FACTOR / (float) Network.OUTPUT_UNIT;

  private final TermCounts.Reader reader = new TermCounts.Reader();
  private final TermModel terms;
  private final int width;
  private final FactoredTable table;
  private final FactoredTable outputs;
  private final Tensor biases;

  // The sample last scored, from the mover's viewpoint and from its opponent's.
  private final int[][] rows = new int[2][32];
  private final float[][] sums;
  private final float[][] activations;
  private final float[] slopes;

  /** What the network sees in one position. */
  static final class Sight {
    /** From the mover's viewpoint. */
    private final char[] inputs;

    /** Turns those into the opponent's, by exclusive or. */
    private final int flip;

    private final TermCounts terms;

    private Sight(char[] inputs, int flip, TermCounts terms) {
      this.inputs = inputs;
      this.flip = flip;
      this.terms = terms;
    }
  }

  /** A learner that goes on with the network in these arrays, or starts one if they have none. */
  NetworkLearner(Map<String, int[]> start, int width) {

    this.width = width;
    terms = new TermModel(start);
    table =
        new FactoredTable(
            WeightText.array(start, Network.ROWS, NetworkInputs.COUNT * width),
            Network.ROW_UNIT,
            width,
            NetworkLearner::traits);
    outputs =
        new FactoredTable(
            WeightText.array(start, Network.OUTPUTS, 2 * Network.BUCKETS * width),
            Network.OUTPUT_UNIT,
            width,
            NetworkLearner::outputTraits);
    biases =
        Tensor.of(WeightText.array(start, Network.BIASES, Network.BUCKETS), Network.SCORE_UNIT);
    Random random = new Random(1);
    table.addNoise(random, NOISE);
    outputs.addNoise(random, NOISE / 3);
    sums = new float[2][width];
    activations = new float[2][width];
    slopes = new float[width];
  }

  /** The piece in its state; the piece on its square; the piece on its rank; on its file. */
  private static int[] traits(int input) {
    int piece = input / 64 % NetworkInputs.PIECES;
    int square = input % 64;
    return new int[] {
      input / 64,
      piece * 64 + square,
      piece * 8 + Square.rank(square),
      piece * 8 + Square.file(square)
    };
  }

  /** A row of output weights has its viewpoint; and that in a pair of neighbouring buckets. */
  private static int[] outputTraits(int row) {
    int view = row % 2;
    int bucket = row / 2;
    return new int[] {view, bucket / 2 * 2 + view};
  }

  @Override
  public Optional<Sight> sample(Board board, int move, int score) {
    if (!SchmessTrainee.isCalm(board, move, score)) {
      return Optional.empty();
    }
    int mover = board.side();
    int viewpoint = NetworkInputs.viewpoint(board, mover);
    TermCounts counts = reader.read(board, score);
    char[] inputs = new char[Long.bitCount(board.occupied())];
    int count = 0;
    for (long set = board.occupied(); set != 0; set &= set - 1) {
      inputs[count++] = (char) (reader.trace.input(Square.first(set)) ^ viewpoint);
    }
    int flip = viewpoint ^ NetworkInputs.viewpoint(board, mover ^ 1);
    return Optional.of(new Sight(inputs, flip, counts));
  }

  /** The score that the engine would give, in {@link Network#SCORE_UNIT}s. */
  float score(Sight sample) {
    int count = sample.inputs.length;
    int bucket = Network.bucket(sample.inputs.length);
    float score = terms.score(sample.terms) + biases.values[bucket];
    for (int view = 0; view < 2; view++) {
      for (int i = 0; i < count; i++) {
        rows[view][i] = (sample.inputs[i] ^ view * sample.flip) * width;
      }
      KERNELS.gather(table.rows, rows[view], count, sums[view]);
      KERNELS.clipAndSquare(sums[view], activations[view]);
      score += KERNELS.dot(activations[view], outputs.rows, (2 * bucket + view) * width);
    }
    return sample.terms.scale * score;
  }

  @Override
  public double loss(Sight sample, float target) {
    float gap = Learner.sigmoid(score(sample)) - target;
    return gap * gap;
  }

  @Override
  public double learn(Sight sample, float target) {
    float expected = Learner.sigmoid(score(sample));
    float gap = expected - target;
    float slope = 2 * gap * expected * (1 - expected) * sample.terms.scale;
    terms.backpropagate(sample.terms, slope);
    int bucket = Network.bucket(sample.inputs.length);
    biases.gradients[bucket] += slope;
    for (int view = 0; view < 2; view++) {
      int output = (2 * bucket + view) * width;
      KERNELS.add(slope, activations[view], 0, outputs.gradients, output, width);
      KERNELS.unsquare(sums[view], slope, outputs.rows, output, slopes);
      KERNELS.scatter(slopes, rows[view], sample.inputs.length, table.gradients);
    }
    return gap * gap;
  }

  @Override
  public int batchSize() {
    return BATCH;
  }

  @Override
  public int readings() {
    return READINGS;
  }

  @Override
  public void step(float rateScale, float share) {
    table.step(RATE * rateScale, OWN_DECAY);
    outputs.step(RATE * rateScale, OWN_DECAY);
    biases.step(RATE * rateScale, 0);
    terms.step(TERM_RATE * rateScale, share);
  }

  @Override
  public void refresh() {
    table.refresh();
    outputs.refresh();
    Tensor.clamp(outputs.rows, MAX_OUTPUT);
  }

  @Override
  public List<Tensor> tensors() {
    List<Tensor> all = new ArrayList<>(table.tensors());
    all.addAll(outputs.tensors());
    all.add(biases);
    all.addAll(terms.tensors());
    return all;
  }

  @Override
  public Map<String, int[]> weights() {
    Map<String, int[]> arrays = new LinkedHashMap<>();
    terms.export(arrays);
    arrays.put(Network.ROWS, Tensor.quantise(table.rows, Network.ROW_UNIT, Network.MAX_ROW_WEIGHT));
    arrays.put(
        Network.OUTPUTS, Tensor.quantise(outputs.rows, Network.OUTPUT_UNIT, Kernels.MAX_FACTOR));
    arrays.put(Network.BIASES, Tensor.quantise(biases.values, Network.SCORE_UNIT, Short.MAX_VALUE));
    return arrays;
  }
}
