package dev.plywood.mouse.engine;

import java.util.function.DoubleSupplier;

/**
 * Remembers costs by a position's hash key. Cats come to the same cells by many different steps, so
 * most of a search's leaves repeat an earlier one. A new entry replaces the one in its slot.
 */
final class EvaluationCache {
  private static final int BITS = 11;

  private final long[] keys = new long[1 << BITS];
  private final double[] costs = new double[keys.length];

  double get(long key, DoubleSupplier cost) {
    int slot = (int) (key >>> (Long.SIZE - BITS));
    if (keys[slot] != key) {
      keys[slot] = key;
      costs[slot] = cost.getAsDouble();
    }
    return costs[slot];
  }
}
