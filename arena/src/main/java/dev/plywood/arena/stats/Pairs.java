package dev.plywood.arena.stats;

import com.google.common.primitives.ImmutableIntArray;

/**
 * A player's pentanomial results: how many pairs of games gave it 0, 0.5, 1, 1.5 and 2 points. An
 * opening that favours one side decides both of its games, so only pairs are independent.
 */
public record Pairs(ImmutableIntArray byPoints) implements Distribution {
  /** Before the first pair. */
  public static final Pairs EMPTY = new Pairs(ImmutableIntArray.of(0, 0, 0, 0, 0));

  /** With one more pair, each of whose games is 1 for a win, 0 for a draw and -1 for a loss. */
  public Pairs plus(int firstSign, int secondSign) {
    int[] counts = counts();
    counts[2 + firstSign + secondSign]++;
    return new Pairs(ImmutableIntArray.copyOf(counts));
  }

  /** How many games are in the pairs. */
  public int games() {
    return 2 * byPoints.stream().sum();
  }

  @Override
  public int[] counts() {
    return byPoints.toArray();
  }
}
