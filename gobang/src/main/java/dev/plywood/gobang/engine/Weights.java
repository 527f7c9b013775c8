package dev.plywood.gobang.engine;

import dev.plywood.search.weights.WeightText;
import java.util.LinkedHashMap;
import java.util.Map;

/**
 * Everything that was learned from self-play: the {@link ValueNetwork} and the {@link MoveModel}.
 */
public final class Weights {
  private final Map<String, int[]> arrays = new LinkedHashMap<>();
  private final int[] windows;
  private final int[] hidden;
  private final int[] output;
  private final int[] moves;

  /**
   * Weights from named arrays. One that is left out is all zeros.
   *
   * @throws IllegalArgumentException if an array has the wrong length
   */
  public Weights(Map<String, int[]> source) {
    windows = take(source, "value.windows", WindowKind.COUNT * ValueNetwork.WIDTH);
    hidden = take(source, "value.hidden", ValueNetwork.HIDDEN * (ValueNetwork.POOL + 1));
    output = take(source, "value.output", ValueNetwork.HIDDEN + 1);
    moves = take(source, "moves", MoveModel.SIZE);
  }

  /** The weights that come with the program. */
  public static Weights standard() {
    return new Weights(WeightText.beside(Weights.class, "weights.txt"));
  }

  private int[] take(Map<String, int[]> source, String name, int length) {
    int[] array = WeightText.array(source, name, length);
    arrays.put(name, array);
    return array;
  }

  /** All the arrays, by name. */
  public Map<String, int[]> arrays() {
    return arrays;
  }

  /** For each kind of window, its {@link ValueNetwork#WIDTH} numbers. */
  public int[] windows() {
    return windows;
  }

  /** For each hidden unit: its weights for the mover's pool, for the opponent's, and its bias. */
  public int[] hidden() {
    return hidden;
  }

  /** A weight for each hidden unit, and a bias. */
  public int[] output() {
    return output;
  }

  /** The weights of the {@link MoveModel}. */
  public int[] moves() {
    return moves;
  }
}
