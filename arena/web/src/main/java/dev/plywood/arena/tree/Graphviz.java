package dev.plywood.arena.tree;

import java.util.List;
import java.util.stream.IntStream;

/** Writes an explanation in the DOT language. Pruned branches are dashed, the best line bold. */
final class Graphviz {
  private static final String PRUNED = ", style=dashed, color=gray50, fontcolor=gray50";

  private final StringBuilder text = new StringBuilder();
  private final Explanation explanation;
  private int nodes;

  private Graphviz(Explanation explanation) {
    this.explanation = explanation;
  }

  static String write(Explanation explanation) {
    Graphviz graph = new Graphviz(explanation);
    graph.add(explanation.root(), true);
    String caption = explanation.headline() + "\n" + String.join("\n", explanation.notes());
    return "digraph search {\n  ordering=out;\n  " + label(caption) + ";\n" + graph.text + "}\n";
  }

  private void add(TreeNode node, boolean onBestLine) {
    int id = nodes++;
    String shape =
        switch (node.kind()) {
          case MAX -> "house";
          case MIN -> "invhouse";
          case CHANCE -> "ellipse";
          case LEAF -> "box";
        };
    String name = id == 0 ? node.label() + " " : "";
    text.append("  n" + id + " [shape=" + shape + ", " + label((name + describe(node)).strip()));
    text.append(node.pruned() ? PRUNED : "").append("];\n");
    List<Integer> places = IntStream.range(0, node.children().size()).boxed().toList();
    for (int i : explanation.leftToRight(places)) {
      TreeNode child = node.children().get(i);
      boolean best = onBestLine && i == node.choice();
      text.append("  n" + id + " -> n" + nodes + " [" + label(child.title()));
      text.append(child.pruned() ? PRUNED : "").append(best ? ", penwidth=3" : "").append("];\n");
      add(child, best);
    }
  }

  private String describe(TreeNode node) {
    if (node.isLeaf()) {
      return node.value();
    }
    if (node.pruned()) {
      return node.kind().toString();
    }
    String window = explanation.method().prunes() ? "\n" + node.states().get(0).window() : "";
    return node.kind() + " " + node.relation() + " " + node.value() + window;
  }

  private static String label(String text) {
    return "label=\"" + text.replaceAll("[\\\\\"]", "\\\\$0").replace("\n", "\\n") + "\"";
  }
}
