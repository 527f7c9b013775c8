package dev.plywood.search;

import java.util.List;

/**
 * One of the best lines of play that a search found. See {@link Limits.Builder#multiPv}.
 *
 * @param moves a move at the root, and then the best play after it as far as that is known
 * @param score that first move's value for the side that plays it
 */
public record Variation(List<Integer> moves, int score) {
  /** Copies the moves. */
  public Variation {
    moves = List.copyOf(moves);
  }
}
