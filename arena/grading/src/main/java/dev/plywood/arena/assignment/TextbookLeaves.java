package dev.plywood.arena.assignment;

import dev.plywood.arena.assignment.SearchTree.Kind;
import dev.plywood.arena.assignment.SearchTree.Node;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToDoubleFunction;

/** The leaves that alpha-beta scores in a tree, by one of the conventions that courses teach. */
final class TextbookLeaves {
  private static final double INFINITY = Double.POSITIVE_INFINITY;

  private final ToDoubleFunction<Node> values;
  private final boolean failsHard;
  private final boolean cutsOnTies;
  private final List<Node> scored = new ArrayList<>();

  private TextbookLeaves(ToDoubleFunction<Node> values, boolean failsHard, boolean cutsOnTies) {
    this.values = values;
    this.failsHard = failsHard;
    this.cutsOnTies = cutsOnTies;
  }

  /** Those of the usual search, which fails soft and cuts off on ties. */
  static List<Node> usual(Node root, ToDoubleFunction<Node> values) {
    TextbookLeaves search = new TextbookLeaves(values, false, true);
    search.search(root, -INFINITY, INFINITY);
    return search.scored;
  }

  /** The most that any convention scores. That one gives each root move a fresh window. */
  static int most(Node root, ToDoubleFunction<Node> values) {
    int most = 0;
    for (boolean failsHard : List.of(false, true)) {
      TextbookLeaves fresh = new TextbookLeaves(values, failsHard, false);
      root.children().forEach(child -> fresh.search(child, -INFINITY, INFINITY));
      most = Math.max(most, fresh.scored.size());
    }
    return most;
  }

  private double search(Node node, double alpha, double beta) {
    if (node.kind() == Kind.LEAF) {
      scored.add(node);
      return values.applyAsDouble(node);
    }
    boolean isMax = node.kind() == Kind.MAX;
    double best = isMax ? -INFINITY : INFINITY;
    for (Node child : node.children()) {
      best =
          isMax
              ? Math.max(best, search(child, Math.max(alpha, best), beta))
              : Math.min(best, search(child, alpha, Math.min(beta, best)));
      double excess = isMax ? best - beta : alpha - best;
      if (excess > 0 || (cutsOnTies && excess == 0)) {
        break;
      }
    }
    return failsHard ? Math.max(alpha, Math.min(beta, best)) : best;
  }
}
