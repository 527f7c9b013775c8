package dev.plywood.arena.tree;

import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * A tree that has not been searched yet.
 *
 * @param label the node's name, or the move that leads to it
 * @param mover who is to move, in a game's own words
 * @param probability how likely chance is to come here, or {@link Value#NONE}
 * @param value a leaf's value, and otherwise {@link Value#NONE}
 */
record Tree(
    String label, Kind kind, String mover, Value probability, Value value, List<Tree> children) {
  static final int MAX_NODES = 5000;

  /** This node and all below it. */
  Stream<Tree> nodes() {
    return Stream.concat(Stream.of(this), children.stream().flatMap(Tree::nodes));
  }

  boolean hasChance() {
    return nodes().anyMatch(node -> node.kind == Kind.CHANCE);
  }

  /** The same node, with each child changed. */
  Tree map(UnaryOperator<Tree> change) {
    return with(children.stream().map(change).toList());
  }

  /** The same node, with other children. */
  Tree with(List<Tree> others) {
    return new Tree(label, kind, mover, probability, value, others);
  }
}
