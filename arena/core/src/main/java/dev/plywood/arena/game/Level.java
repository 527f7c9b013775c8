package dev.plywood.arena.game;

import dev.plywood.search.Search;

/** How well a game's own engine plays. The top two differ only in a game that has two engines. */
public enum Level {
  BEGINNER(1),
  CASUAL(2),
  SKILLED(4),
  STRONG(Search.MAX_DEPTH),
  STRONGEST(Search.MAX_DEPTH);

  private final int depth;

  Level(int depth) {
    this.depth = depth;
  }

  /** How many plies an engine looks ahead, in a game that has no better measure. */
  public int depth() {
    return depth;
  }
}
