package dev.plywood.arena.tree;

/** How a node gets its value. */
enum Kind {
  MAX,
  MIN,
  CHANCE,
  LEAF;

  /** Whether the player at this kind of node would rather have {@code one} than {@code other}. */
  boolean prefers(Value one, Value other) {
    return this == MAX ? one.isAbove(other) : this == MIN && other.isAbove(one);
  }

  /** The other player. */
  Kind opponent() {
    return this == MAX ? MIN : MAX;
  }
}
