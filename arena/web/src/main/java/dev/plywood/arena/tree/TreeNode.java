package dev.plywood.arena.tree;

import java.util.List;

/**
 * A node of a searched tree, as a textbook draws it: every value is for MAX, whoever is to move.
 *
 * @param label the node's name, or the move that leads to it
 * @param mover who is to move, in a game's own words
 * @param probability how likely chance is to come here, or the empty string
 * @param pruned whether the search never came here. Such a leaf keeps its value.
 * @param relation {@code =}, or {@code ≤} or {@code ≥} where a cut-off left only a bound
 * @param states how the node stood on arrival, and then after each child that was searched
 * @param choice the index of the first child that gave the value, or -1
 * @param children in the order of the search
 */
record TreeNode(
    String label,
    Kind kind,
    String mover,
    String probability,
    boolean pruned,
    String relation,
    String value,
    List<State> states,
    int choice,
    List<TreeNode> children) {

  /** A node's window, and its best value or its weighted sum so far, which is empty at first. */
  record State(String alpha, String beta, String best) {
    String window() {
      return "[" + alpha + ", " + beta + "]";
    }
  }

  boolean isLeaf() {
    return kind == Kind.LEAF;
  }

  /** The label, with its probability below a chance node. */
  String title() {
    return probability.isEmpty() ? label : label + " (" + probability + ")";
  }

  /** Counts this node and all below it. */
  int size() {
    return 1 + children.stream().mapToInt(TreeNode::size).sum();
  }
}
