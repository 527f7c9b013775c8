package dev.plywood.arena.tree;

import static com.google.common.base.Preconditions.checkArgument;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;

/**
 * One search of a tree, done as it is on paper, that records every step.
 *
 * <p>The library's searches work in negamax form on whole numbers, and always cut off on a tie. An
 * exercise has MAX and MIN, fractions, infinities and its own rule for ties. On a tree that both
 * can search, the two visit the same nodes.
 */
final class TextbookSearch {
  /** The search came to a leaf whose value was left unknown. */
  static final class UnknownLeafException extends RuntimeException {
    private static final long serialVersionUID = 1;

    UnknownLeafException(Tree leaf) {
      super(leaf.value().text().equals("?") ? leaf.label() : leaf.value().text());
    }
  }

  /** A searched node, with its value as a number. */
  record Found(TreeNode node, Value value) {}

  private final boolean prunes;
  private final boolean pruneOnTies;
  private int nodes;
  private int leaves;
  private int cutOffs;

  TextbookSearch(Method method, Conventions conventions) {
    prunes = method.prunes();
    pruneOnTies = conventions.pruneOnTies();
  }

  Found search(Tree root) {
    return visit(root, Value.MINUS_INFINITY, Value.INFINITY);
  }

  int nodes() {
    return nodes;
  }

  int leaves() {
    return leaves;
  }

  private Found visit(Tree tree, Value alpha, Value beta) {
    nodes++;
    return switch (tree.kind()) {
      case LEAF -> leaf(tree);
      case CHANCE -> average(tree);
      case MAX, MIN -> choose(tree, alpha, beta);
    };
  }

  private Found leaf(Tree tree) {
    if (!tree.value().isKnown()) {
      throw new UnknownLeafException(tree);
    }
    leaves++;
    return found(tree, "=", tree.value(), List.of(), -1, List.of());
  }

  private Found choose(Tree tree, Value givenAlpha, Value givenBeta) {
    int cutOffsBefore = cutOffs;
    Value alpha = givenAlpha;
    Value beta = givenBeta;
    Value best = Value.NONE;
    int choice = -1;
    List<TreeNode> children = new ArrayList<>();
    List<TreeNode.State> states = new ArrayList<>(List.of(state(alpha, beta, best)));
    for (Tree child : tree.children()) {
      if (pruneOnTies ? !beta.isAbove(alpha) : alpha.isAbove(beta)) {
        cutOffs++;
        children.add(pruned(child));
        continue;
      }
      Found reply = visit(child, alpha, beta);
      if (choice < 0 || tree.kind().prefers(reply.value(), best)) {
        best = reply.value();
        choice = children.size();
      }
      if (prunes && tree.kind() == Kind.MAX && best.isAbove(alpha)) {
        alpha = best;
      } else if (prunes && tree.kind() == Kind.MIN && beta.isAbove(best)) {
        beta = best;
      }
      children.add(reply.node());
      states.add(state(alpha, beta, best));
    }
    String relation = cutOffs == cutOffsBefore ? "=" : relation(best, givenAlpha, givenBeta);
    return found(tree, relation, best, states, choice, children);
  }

  /** Where something below was pruned, a value outside the window is only a bound. */
  private String relation(Value value, Value alpha, Value beta) {
    boolean failsLow = pruneOnTies ? !value.isAbove(alpha) : alpha.isAbove(value);
    boolean failsHigh = pruneOnTies ? !beta.isAbove(value) : value.isAbove(beta);
    if (value.isInfinite() || !(failsLow || failsHigh)) {
      return "=";
    }
    return failsLow ? "≤" : "≥";
  }

  private Found average(Tree tree) {
    Value sum = Value.NONE;
    BigDecimal exactSum = BigDecimal.ZERO;
    List<TreeNode> children = new ArrayList<>();
    List<TreeNode.State> states = new ArrayList<>(List.of(state(sum, sum, sum)));
    for (Tree child : tree.children()) {
      Found outcome = search(child);
      BigDecimal probability = child.probability().number();
      if (outcome.value().isInfinite() && probability.signum() > 0) {
        checkArgument(
            !sum.isInfinite() || sum.equals(outcome.value()),
            "+∞ and -∞ have no average, and both are outcomes of %s",
            tree.label().isEmpty() ? "the root" : tree.label());
        sum = outcome.value();
      } else if (!sum.isInfinite()) {
        exactSum = exactSum.add(probability.multiply(outcome.value().number()));
        sum = Value.rounded(exactSum);
      }
      children.add(outcome.node());
      states.add(state(Value.NONE, Value.NONE, sum));
    }
    return found(tree, "=", sum, states, -1, children);
  }

  private static TreeNode.State state(Value alpha, Value beta, Value best) {
    return new TreeNode.State(alpha.text(), beta.text(), best.text());
  }

  private static Found found(
      Tree tree,
      String relation,
      Value value,
      List<TreeNode.State> states,
      int choice,
      List<TreeNode> children) {
    String odds = tree.probability().text();
    return new Found(
        new TreeNode(
            tree.label(),
            tree.kind(),
            tree.mover(),
            odds,
            false,
            relation,
            value.text(),
            states,
            choice,
            children),
        value);
  }

  private static TreeNode pruned(Tree tree) {
    List<TreeNode> below = tree.children().stream().map(TextbookSearch::pruned).toList();
    return new TreeNode(
        tree.label(),
        tree.kind(),
        tree.mover(),
        "",
        true,
        "",
        tree.value().text(),
        List.of(),
        -1,
        below);
  }
}
