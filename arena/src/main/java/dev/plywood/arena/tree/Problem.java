package dev.plywood.arena.tree;

import java.util.List;

/** A tree to be searched, from {@link Homework} or {@link GameTree}. */
public final class Problem {
  final Tree tree;

  /** Sentences that say what the values mean, and what was left out. */
  final List<String> notes;

  Problem(Tree tree, List<String> notes) {
    this.tree = tree;
    this.notes = notes;
  }
}
