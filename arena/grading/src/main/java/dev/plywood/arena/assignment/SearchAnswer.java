package dev.plywood.arena.assignment;

import com.google.common.collect.Sets;
import dev.plywood.arena.assignment.SearchTree.Kind;
import dev.plywood.arena.assignment.SearchTree.Node;
import dev.plywood.arena.process.Excerpt;
import dev.plywood.arena.run.Table;
import dev.plywood.search.Score;
import java.math.BigDecimal;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * What an agent did in one tree, and the verdict on it.
 *
 * <p>The agent's own process reports the positions that it scored, and could lie. So they must
 * prove its move best whatever the other leaves are worth, and nothing but a search can find such a
 * set.
 *
 * @param scored the {@link Node#id} of each position that it scored
 */
record SearchAnswer(SearchTree tree, String move, List<Integer> scored) {
  private static final int MAX_LINES = 120;

  /** What is wrong with its choice, if anything. */
  Optional<String> fault() {
    Optional<Node> chosen =
        tree.root.children().stream().filter(child -> child.move().equals(move)).findFirst();
    if (chosen.isEmpty()) {
      return Optional.of("it returned " + Excerpt.of(move) + ", which is not legal");
    } else if (scored.contains(-1)) {
      return Optional.of("it scored a position beyond the depth");
    } else if (valuations().noneMatch(values -> isBest(chosen.get(), values, values))) {
      Node best =
          Collections.max(
              tree.root.children(),
              Comparator.comparingDouble(child -> child.value(SearchAnswer::exact)));
      return Optional.of(
          "it played %s, worth %s, and not %s, worth %s"
              .formatted(move, worth(chosen.get()), best.move(), worth(best)));
    } else if (scored.isEmpty()) {
      return Optional.of("it never called the utility of the game that it was given");
    }
    return valuations().anyMatch(values -> isProved(chosen.get(), values))
        ? Optional.empty()
        : Optional.of("it skipped positions that could have changed its choice");
  }

  /** How many times it scored a leaf. */
  long leaves() {
    Set<Integer> leaves = tree.root.leaves().map(Node::id).collect(Collectors.toSet());
    return scored.stream().filter(leaves::contains).count();
  }

  /** The most leaves that a valid alpha-beta scores here. */
  int allowedLeaves() {
    return allowedLeaves(tree);
  }

  static int allowedLeaves(SearchTree tree) {
    return valuations()
        .mapToInt(values -> TextbookLeaves.most(tree.root, values))
        .max()
        .orElseThrow();
  }

  /** The tree with its right values and cut-offs, beside what the agent scored. */
  String outline(boolean prunes) {
    Set<Node> needed = Sets.newIdentityHashSet();
    needed.addAll(
        prunes
            ? TextbookLeaves.usual(tree.root, SearchAnswer::exact)
            : tree.root.leaves().toList());
    Table table = new Table(List.of("move", "node", "value for MAX", "textbook", "yours"));
    walk(tree.root)
        .limit(MAX_LINES)
        .forEach(
            node ->
                table.add(
                    List.of(
                        "  ".repeat(node.ply()) + node.move(),
                        node.kind().toString(),
                        worth(node),
                        node.leaves().anyMatch(needed::contains) ? "visited" : "cut off",
                        node.leaves().anyMatch(leaf -> scored.contains(leaf.id()))
                            ? "visited"
                            : "skipped")));
    return table.asText() + (tree.size() > MAX_LINES ? "...\n" : "");
  }

  static double exact(Node leaf) {
    return (double) leaf.rewards() + leaf.score();
  }

  /** A search may pass the utility its ply, a constant, or the depth that is left. */
  private static Stream<ToDoubleFunction<Node>> valuations() {
    return IntStream.of(1, 0, -1)
        .mapToObj(
            slope ->
                leaf ->
                    Score.isDecisive(leaf.score())
                        ? Integer.signum(leaf.score()) * (double) Score.winAt(slope * leaf.ply())
                        : exact(leaf));
  }

  private boolean isProved(Node chosen, ToDoubleFunction<Node> values) {
    Set<Integer> known = Set.copyOf(scored);
    // A search may stop at any win, so no unseen leaf counts for more than that.
    ToDoubleFunction<Node> least =
        leaf ->
            known.contains(leaf.id()) ? capped(values.applyAsDouble(leaf)) : -Score.MAX_ESTIMATE;
    ToDoubleFunction<Node> most =
        leaf -> known.contains(leaf.id()) ? capped(values.applyAsDouble(leaf)) : Score.MAX_ESTIMATE;
    return isBest(chosen, least, most);
  }

  private boolean isBest(
      Node chosen, ToDoubleFunction<Node> forChosen, ToDoubleFunction<Node> forOthers) {
    // An average in whole numbers loses up to a point at each ply.
    double rounding = walk(tree.root).anyMatch(node -> node.kind() == Kind.CHANCE) ? tree.depth : 0;
    double value = chosen.value(forChosen) + rounding;
    return tree.root.children().stream()
        .allMatch(other -> other.move().equals(move) || other.value(forOthers) <= value);
  }

  private static double capped(double value) {
    return Math.max(-Score.MAX_ESTIMATE, Math.min(Score.MAX_ESTIMATE, value));
  }

  private static String worth(Node node) {
    return BigDecimal.valueOf(Math.round(100 * node.value(SearchAnswer::exact)), 2)
        .stripTrailingZeros()
        .toPlainString();
  }

  private static Stream<Node> walk(Node node) {
    return Stream.concat(Stream.of(node), node.children().stream().flatMap(SearchAnswer::walk));
  }
}
