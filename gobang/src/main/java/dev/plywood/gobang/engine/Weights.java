package dev.plywood.gobang.engine;

import dev.plywood.search.weights.WeightText;
import java.util.Map;

/** Everything that was learned from self-play: the {@link Network} and the {@link MoveModel}. */
public final class Weights {
  final Network network;
  final MoveModel moveModel;

  /**
   * Weights from named arrays. One that is left out is all zeros.
   *
   * @throws IllegalArgumentException if an array has the wrong length, or a number is too large
   */
  public Weights(Map<String, int[]> arrays) {
    network = new Network(arrays);
    moveModel = new MoveModel(arrays);
  }

  /** The weights that come with the program. */
  public static Weights standard() {
    return Standard.WEIGHTS;
  }

  /** The arrays that those are made from. */
  public static Map<String, int[]> standardArrays() {
    return WeightText.beside(Weights.class, "weights.txt");
  }

  /** Loaded on first use, and then shared by every engine. */
  private static final class Standard {
    static final Weights WEIGHTS = new Weights(standardArrays());
  }
}
