package dev.plywood.schmess.engine;

import dev.plywood.search.weights.WeightText;
import java.util.Map;
import java.util.Optional;

/**
 * What the evaluation has learned, as named arrays of whole numbers. Each group of {@link Terms}
 * has one array for the scores, and one for the {@linkplain TermSums#interplay interplay}. There
 * may be a {@link Network} too.
 */
public final class Weights {
  /** A term's weights in its group's own array: for the opening, and for the ending. */
  public static final int SCORES = 2;

  /** A term's weights in the other array: three pairs of a pressure and a weakness. */
  public static final int FACTORS = 6;

  /** What follows a group's name in that of its other array. */
  public static final String INTERPLAY = ".interplay";

  /** A pressure times a weakness, over this, is in hundredths of a pawn. */
  public static final int PRODUCTS_PER_POINT = 4096;

  final long[] terms = new long[4 * Integer.highestOneBit(Terms.COUNT)];
  final Optional<Network> network;

  /**
   * Weights from their arrays. An array that is left out counts for nothing.
   *
   * @throws IllegalArgumentException if an array has the wrong length, or a number beyond 16 bits
   */
  public Weights(Map<String, int[]> arrays) {
    network =
        arrays.containsKey(Network.ROWS) ? Optional.of(new Network(arrays)) : Optional.empty();
    int first = 0;
    for (Map.Entry<String, Integer> group : Terms.groups().entrySet()) {
      int size = group.getValue();
      read(arrays, group.getKey(), first, size, 0, SCORES);
      read(arrays, group.getKey().concat(INTERPLAY), first, size, SCORES, FACTORS);
      first += size;
    }
  }

  /** The tournament player's terms and network. */
  public static Weights standard() {
    return Standard.WEIGHTS;
  }

  /** The arrays that those are made from. */
  public static Map<String, int[]> standardArrays() {
    return WeightText.beside(Weights.class, "network.txt");
  }

  /** The terms of the course's player. */
  static Weights standardTerms() {
    return StandardTerms.WEIGHTS;
  }

  private void read(
      Map<String, int[]> arrays, String name, int first, int size, int firstLane, int lanes) {
    int[] array = WeightText.array(arrays, name, size * lanes, Short.MAX_VALUE);
    for (int i = 0; i < array.length; i++) {
      TermSums.weigh(terms, first + i / lanes, firstLane + i % lanes, array[i]);
    }
  }

  /** Loaded on first use, so that a game of the course need not wait for it. */
  private static final class Standard {
    static final Weights WEIGHTS = new Weights(standardArrays());
  }

  /** Loaded on first use, so that two humans or a perft count need not wait for it. */
  private static final class StandardTerms {
    static final Weights WEIGHTS = new Weights(WeightText.beside(Weights.class, "weights.txt"));
  }
}
