package dev.plywood.arena.games.gobang.train;

import com.google.common.primitives.Ints;
import dev.plywood.arena.train.Tensor;
import dev.plywood.gobang.engine.Network;
import dev.plywood.gobang.engine.SearchBoard;
import dev.plywood.search.weights.TrainingKernels;
import dev.plywood.search.weights.WeightText;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The network's hidden layer while it is trained. Every situation has the calm one's weights and
 * adds its own, so that a rare one needs to learn only how it differs.
 */
final class HiddenLayer {
  /** What {@link #forward} gave last. */
  final float[] outputs;

  private final DenseLayer[] bySituation = new DenseLayer[SearchBoard.SITUATIONS];

  /** For each number of the engine's array for one situation, where it stands in a dense layer. */
  private final int[] places;

  HiddenLayer(Map<String, int[]> start, int width, int units) {
    int inputs = 2 * width + 1;
    places = new int[units * inputs];
    for (int i = 0; i < places.length; i++) {
      int input = i % inputs;
      int row = input == 2 * width ? input : Network.lane(input % width, input / width);
      places[i] = row * units + i / inputs;
    }
    int[] all =
        Ints.concat(
            WeightText.array(start, Network.HIDDEN, places.length),
            WeightText.array(start, Network.SITUATIONS, (bySituation.length - 1) * places.length));
    for (int situation = 0; situation < bySituation.length; situation++) {
      int[] byLane = new int[places.length];
      for (int i = 0; i < places.length; i++) {
        byLane[places[i]] = all[situation * places.length + i];
      }
      bySituation[situation] = new DenseLayer(byLane, units);
    }
    outputs = bySituation[0].outputs;
  }

  void addNoise(Random random, float size) {
    bySituation[0].weights.addNoise(random, size);
  }

  void forward(float[] pool, int situation) {
    bySituation[0].forward(pool);
    if (situation > 0) {
      DenseLayer added = bySituation[situation];
      added.forward(pool);
      TrainingKernels.FASTEST.add(1, added.outputs, 0, outputs, 0, outputs.length);
    }
  }

  /** As {@link DenseLayer#backward}. */
  void backward(float[] pool, int situation, float[] outputSlopes, float[] poolSlopes) {
    bySituation[0].backward(pool, outputSlopes, poolSlopes);
    if (situation > 0) {
      bySituation[situation].backward(pool, outputSlopes, poolSlopes);
    }
  }

  List<Tensor> tensors() {
    return Stream.of(bySituation).flatMap(layer -> layer.tensors().stream()).toList();
  }

  void export(Map<String, int[]> arrays) {
    int[] all =
        Stream.of(bySituation)
            .map(DenseLayer::export)
            .flatMapToInt(byLane -> IntStream.of(places).map(place -> byLane[place]))
            .toArray();
    arrays.put(Network.HIDDEN, Arrays.copyOf(all, places.length));
    arrays.put(Network.SITUATIONS, Arrays.copyOfRange(all, places.length, all.length));
  }
}
