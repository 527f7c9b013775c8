package dev.plywood.arena.games.gobang.train;

import com.google.common.primitives.Floats;
import dev.plywood.arena.train.Tensor;
import dev.plywood.gobang.engine.Network;
import dev.plywood.search.weights.Kernels;
import dev.plywood.search.weights.TrainingKernels;
import java.util.Arrays;
import java.util.List;

/** A fully connected layer while it is trained. */
final class DenseLayer {
  /** A row for each input. */
  final Tensor weights;

  final Tensor biases;

  /** What {@link #forward} gave last. */
  final float[] outputs;

  /** Starts from the engine's numbers: a row for each input, and then a row of biases. */
  DenseLayer(int[] start, int width) {
    int split = start.length - width;
    weights = Tensor.of(Arrays.copyOf(start, split), Network.LAYER_UNIT);
    biases = Tensor.of(Arrays.copyOfRange(start, split, start.length), Network.LAYER_UNIT);
    outputs = new float[width];
  }

  void forward(float[] inputs) {
    System.arraycopy(biases.values, 0, outputs, 0, outputs.length);
    Kernels.fastest().addProduct(inputs, weights.values, outputs);
  }

  /**
   * Given the loss's slope with each output, adds the gradients, and adds its slope with each
   * input.
   */
  void backward(float[] inputs, float[] outputSlopes, float[] inputSlopes) {
    TrainingKernels kernels = TrainingKernels.FASTEST;
    kernels.add(1, outputSlopes, 0, biases.gradients, 0, outputs.length);
    kernels.addOuterProduct(inputs, outputSlopes, weights.gradients);
    for (int input = 0; input < inputs.length; input++) {
      inputSlopes[input] += kernels.dot(outputSlopes, weights.values, input * outputs.length);
    }
  }

  List<Tensor> tensors() {
    return List.of(weights, biases);
  }

  /** The reverse of the constructor. */
  int[] export() {
    float[] all = Floats.concat(weights.values, biases.values);
    return Tensor.quantise(all, Network.LAYER_UNIT, Integer.MAX_VALUE);
  }
}
