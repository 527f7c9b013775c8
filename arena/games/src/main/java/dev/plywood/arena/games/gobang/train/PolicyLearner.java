package dev.plywood.arena.games.gobang.train;

import static dev.plywood.gobang.engine.MoveModel.FEATURES;

import com.google.common.primitives.Floats;
import dev.plywood.arena.games.gobang.train.Sampler.Sight;
import dev.plywood.arena.train.FactoredTable;
import dev.plywood.arena.train.Tensor;
import dev.plywood.gobang.engine.MoveModel;
import dev.plywood.gobang.engine.Network;
import dev.plywood.gobang.engine.WindowKind;
import dev.plywood.gobang.rules.Board;
import dev.plywood.search.weights.Kernels;
import dev.plywood.search.weights.TrainingKernels;
import dev.plywood.search.weights.WeightText;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;

/** Fits the policy head and the move model to the moves that the search chose, by softmax. */
final class PolicyLearner {
  private static final TrainingKernels KERNELS = TrainingKernels.FASTEST;

  /** A linear model stands a higher rate than the network. */
  private static final float LINEAR_RATE = 2;

  /** Keeps the weights of rare features from running away. */
  private static final float DECAY = 0.02f;

  final DenseLayer head;
  private final FactoredTable windows;
  private final Tensor features;
  private final int lanes;

  // By kind of window, with one more for a point that is switched off.
  private final float[] windowWeights = new float[Network.OFF + 1];
  private final float[] windowGradients = new float[Network.OFF + 1];

  private final float[] chances = new float[Board.POINTS];
  private final float[] headSlopes = new float[Network.POLICY_LANES];

  PolicyLearner(Map<String, int[]> start, int units, int lanes) {
    this.lanes = lanes;
    int[] moves = WeightText.array(start, MoveModel.ARRAY, MoveModel.SIZE);
    windows =
        new FactoredTable(
            Arrays.copyOf(moves, WindowKind.COUNT), MoveModel.UNIT, 1, FirstLayer::traits);
    features = Tensor.of(Arrays.copyOfRange(moves, WindowKind.COUNT, moves.length), MoveModel.UNIT);
    head =
        new DenseLayer(
            WeightText.array(start, Network.POLICY, (units + 1) * Network.POLICY_LANES),
            Network.POLICY_LANES);
  }

  /**
   * How surprising the choice is: minus the logarithm of its chance.
   *
   * @param points the lanes of each point, the candidates first
   */
  double loss(Sight sight, float[] units, float[] points) {
    head.forward(units);
    int count = sight.candidates();
    float top = Float.NEGATIVE_INFINITY;
    for (int move = 0; move < count; move++) {
      float logit = KERNELS.dot(head.outputs, points, move * lanes);
      for (int i = 0; i < FEATURES; i++) {
        logit += windowWeights[sight.rows[move * Kernels.GROUP + i]];
        logit += features.values[sight.features[move * FEATURES + i]];
      }
      chances[move] = logit;
      top = logit > top ? logit : top;
    }
    float lag = top - chances[0];
    float total = 0;
    for (int move = 0; move < count; move++) {
      chances[move] = exp(chances[move] - top);
      total += chances[move];
    }
    for (int move = 0; move < count; move++) {
      chances[move] /= total;
    }
    return lag + StrictMath.log(total);
  }

  /** e to a power of at most 0, as a product, which is quick and the same on every machine. */
  private static float exp(float power) {
    float base = 1 + (power < -30 ? -30 : power) / 1024;
    for (int squarings = 0; squarings < 10; squarings++) {
      base *= base;
    }
    return base;
  }

  /**
   * Adds the gradients of the last {@link #loss}, times a weight, and passes on its slopes with the
   * hidden units and with each candidate's lanes.
   */
  void backward(
      Sight sight,
      float weight,
      float[] units,
      float[] points,
      float[] unitSlopes,
      TrainingKernels.Slopes slopes) {
    Arrays.fill(headSlopes, 0);
    for (int move = 0; move < sight.candidates(); move++) {
      float slope = weight * (chances[move] - (move == 0 ? 1 : 0));
      for (int i = 0; i < FEATURES; i++) {
        windowGradients[sight.rows[move * Kernels.GROUP + i]] += slope;
        features.gradients[sight.features[move * FEATURES + i]] += slope;
      }
      KERNELS.add(slope, points, move * lanes, headSlopes, 0, headSlopes.length);
      slopes.factors[move] = slope;
    }
    System.arraycopy(head.outputs, 0, slopes.own, 0, headSlopes.length);
    head.backward(units, headSlopes, unitSlopes);
  }

  void step(float rate) {
    System.arraycopy(windowGradients, 0, windows.gradients, 0, WindowKind.COUNT);
    Arrays.fill(windowGradients, 0);
    windows.step(LINEAR_RATE * rate, 1);
    features.step(LINEAR_RATE * rate, DECAY);
    head.tensors().forEach(tensor -> tensor.step(rate, DECAY));
  }

  void refresh() {
    windows.refresh();
    System.arraycopy(windows.rows, 0, windowWeights, 0, WindowKind.COUNT);
  }

  List<Tensor> tensors() {
    List<Tensor> all = new ArrayList<>(windows.tensors());
    all.add(features);
    all.addAll(head.tensors());
    return all;
  }

  void export(Map<String, int[]> arrays) {
    arrays.put(Network.POLICY, head.export());
    float[] moves = Floats.concat(windows.rows, features.values);
    arrays.put(MoveModel.ARRAY, Tensor.quantise(moves, MoveModel.UNIT, Short.MAX_VALUE));
  }
}
