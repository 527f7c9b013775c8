package dev.plywood.arena.tree;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.collect.Lists;
import dev.plywood.arena.tree.TextbookSearch.UnknownLeafException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * The tree that one search visited, and what each of the others made of the same problem.
 *
 * @param notes sentences that say what the values mean, and what was left out
 * @param caveat the {@linkplain Problem#caveat problem's}, which goes wherever the value is stated
 */
public record Explanation(
    Method method,
    Conventions conventions,
    TreeNode root,
    List<Total> totals,
    List<String> notes,
    String caveat) {
  private static final List<Method> WITHOUT_CHANCE =
      List.of(Method.MINIMAX, Method.ALPHA_BETA, Method.ORDERED);

  /**
   * What a search found, and how many nodes and leaves it visited on the way.
   *
   * @param move the root's choice, which is empty where chance moves there
   * @param needs the unknown leaf that stopped it, or the empty string if it finished
   */
  record Total(Method method, String value, String move, int nodes, int leaves, String needs) {}

  /**
   * Searches a problem. Whatever is asked for, a tree with chance nodes gets Expectimax.
   *
   * @throws IllegalArgumentException if this search needs a leaf that was left unknown
   */
  public static Explanation of(Problem problem, Method asked, Conventions conventions) {
    boolean hasChance = problem.tree().hasChance();
    checkArgument(
        hasChance || asked != Method.EXPECTIMAX,
        "expectimax is for a tree with chance nodes, such as [chance[0.5:2,0.5:4],1]");
    Method shown = hasChance ? Method.EXPECTIMAX : asked;
    Tree tree = conventions.rightToLeft() ? mirrored(problem.tree()) : problem.tree();
    List<Total> totals =
        (hasChance ? List.of(shown) : WITHOUT_CHANCE)
            .stream().map(method -> total(tree, method, conventions)).toList();
    try {
      TreeNode root = new TextbookSearch(shown, conventions).search(arranged(tree, shown)).node();
      return new Explanation(
          shown, conventions, root, totals, notes(problem, conventions), problem.caveat());
    } catch (UnknownLeafException e) {
      String why = shown == Method.ALPHA_BETA ? "that leaf is not pruned" : "it reads every leaf";
      throw new IllegalArgumentException(
          "the " + shown + " search needs the value of " + e.getMessage() + ": " + why, e);
    }
  }

  private static Total total(Tree tree, Method method, Conventions conventions) {
    TextbookSearch search = new TextbookSearch(method, conventions);
    try {
      TreeNode root = search.search(arranged(tree, method)).node();
      String move = root.choice() < 0 ? "" : root.children().get(root.choice()).label();
      return new Total(method, root.value(), move, search.nodes(), search.leaves(), "");
    } catch (UnknownLeafException e) {
      return new Total(method, "", "", 0, 0, String.valueOf(e.getMessage()));
    }
  }

  private static Tree mirrored(Tree tree) {
    return tree.with(Lists.reverse(tree.children())).map(Explanation::mirrored);
  }

  /** For the ordered search, sorts each node's children from best to worst by minimax. */
  private static Tree arranged(Tree tree, Method method) {
    if (method != Method.ORDERED) {
      return tree;
    }
    record Valued(Tree child, Value value) {}
    TextbookSearch minimax = new TextbookSearch(Method.MINIMAX, Conventions.USUAL);
    Comparator<Valued> rising = Comparator.comparing(valued -> valued.value().number());
    return tree.with(
        tree.children().stream()
            .map(child -> new Valued(child, minimax.search(child).value()))
            .sorted(tree.kind() == Kind.MAX ? rising.reversed() : rising)
            .map(valued -> arranged(valued.child(), method))
            .toList());
  }

  private static List<String> notes(Problem problem, Conventions conventions) {
    List<String> notes = new ArrayList<>(problem.notes());
    if (conventions.rightToLeft()) {
      notes.add("Children are searched from right to left.");
    }
    if (problem.tree().hasChance()) {
      notes.add("A chance node is worth its children's weighted average, so nothing is pruned.");
      return notes;
    }
    if (!conventions.pruneOnTies()) {
      notes.add("A cut-off needs α > β: a tie does not prune.");
    }
    notes.add("The ordered search is told which moves are best. A real engine has to guess.");
    return notes;
  }

  /** The total of the search whose tree this is. */
  Total total() {
    return totals.stream().filter(total -> total.method() == method).findFirst().orElseThrow();
  }

  /** One line that sums the search up. */
  String headline() {
    String line = method + ": value " + root.value() + ", " + total().nodes() + " nodes visited";
    return caveat.isEmpty() ? line : line + ", in a tree " + caveat;
  }

  /** A node's children from left to right, as they are drawn. */
  <T> List<T> leftToRight(List<T> children) {
    return conventions.rightToLeft() ? Lists.reverse(children) : children;
  }
}
