package dev.plywood.arena.tree;

/**
 * The points on which courses differ.
 *
 * @param rightToLeft whether a node's last child is searched first
 * @param pruneOnTies whether α = β cuts off, and not only α &gt; β
 */
public record Conventions(boolean rightToLeft, boolean pruneOnTies) {
  /** Those of most textbooks, and of the library's {@code AlphaBeta}. */
  static final Conventions USUAL = new Conventions(false, true);
}
