package dev.plywood.arena.games.gobang.train;

import static dev.plywood.gobang.engine.MoveModel.FEATURES;

import dev.plywood.arena.train.Tensor;
import dev.plywood.gobang.engine.MoveModel;
import dev.plywood.gobang.engine.Weights;
import dev.plywood.gobang.engine.WindowKind;
import dev.plywood.gobang.rules.Board;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Fits the move model to the moves that the search chose, by softmax regression. */
final class MoveLearner {
  /** Keeps the weights of rare features from running away. */
  private static final float DECAY = 0.02f;

  private final WindowTable table;
  private final Tensor others = new Tensor(MoveModel.SIZE - WindowKind.COUNT);
  private final float[] weights = new float[MoveModel.SIZE];
  private final float[] gradient = new float[MoveModel.SIZE];
  private final float[] chances = new float[Board.POINTS];

  MoveLearner(Weights start) {
    table = new WindowTable(1, start.moves(), MoveModel.UNIT, 0);
    for (int i = 0; i < others.values.length; i++) {
      others.values[i] = start.moves()[WindowKind.COUNT + i] / (float) MoveModel.UNIT;
    }
  }

  List<Tensor> parts() {
    List<Tensor> parts = new ArrayList<>(table.parts());
    parts.add(others);
    return parts;
  }

  /**
   * How surprising a choice is: minus the logarithm of its chance.
   *
   * @param features those of each candidate in turn, the chosen move first
   */
  double loss(char[] features) {
    int count = features.length / FEATURES;
    float total = 0;
    for (int move = 0; move < count; move++) {
      float logit = 0;
      for (int i = 0; i < FEATURES; i++) {
        logit += weights[features[move * FEATURES + i]];
      }
      chances[move] = (float) Math.exp(logit);
      total += chances[move];
    }
    for (int move = 0; move < count; move++) {
      chances[move] /= total;
    }
    return -Math.log(chances[0]);
  }

  /** The same, and it adds the gradient. */
  double learn(char[] features) {
    double loss = loss(features);
    for (int i = 0; i < features.length; i++) {
      gradient[features[i]] += chances[i / FEATURES] - (i < FEATURES ? 1 : 0);
    }
    return loss;
  }

  void step(float rate) {
    for (int kind = 0; kind < WindowKind.COUNT; kind++) {
      table.gradients[kind][0] = gradient[kind];
    }
    System.arraycopy(gradient, WindowKind.COUNT, others.gradients, 0, others.values.length);
    Arrays.fill(gradient, 0);
    table.step(rate);
    others.step(rate, DECAY);
  }

  /** Brings the summed weights up to date after the parts have changed. */
  void refresh() {
    table.sum();
    for (int kind = 0; kind < WindowKind.COUNT; kind++) {
      weights[kind] = table.rows[kind][0];
    }
    System.arraycopy(others.values, 0, weights, WindowKind.COUNT, others.values.length);
  }

  void export(Weights into) {
    Arrays.setAll(into.moves(), i -> Math.round(weights[i] * MoveModel.UNIT));
  }
}
