package dev.plywood.arena.tree;

import java.util.Locale;

/** Writes an explanation as an outline in the order of the search, and then each search's total. */
final class Outline {
  private final StringBuilder text = new StringBuilder();
  private final boolean windows;

  private Outline(boolean windows) {
    this.windows = windows;
  }

  static String write(Explanation explanation) {
    Outline outline = new Outline(explanation.method().prunes());
    outline.add(explanation.root(), "", true);
    StringBuilder text = outline.text.append('\n');
    text.append(row("search", "nodes", "leaves", "value", "move"));
    for (Explanation.Total total : explanation.totals()) {
      text.append(
          total.needs().isEmpty()
              ? row(total.method(), total.nodes(), total.leaves(), total.value(), total.move())
              : row(total.method(), "-", "-", "needs " + total.needs(), ""));
    }
    if (!explanation.caveat().isEmpty()) {
      text.append("These are for a tree ").append(explanation.caveat()).append(".\n");
    }
    text.append("\nThe tree is the ").append(explanation.method()).append(" search's.");
    text.append(" * marks the best line");
    text.append(outline.windows ? ", and [α, β] is the window on arrival.\n" : ".\n");
    explanation.notes().forEach(note -> text.append(note).append('\n'));
    return text.toString();
  }

  private static String row(Object... cells) {
    return String.format(Locale.ROOT, "%-11s %6s %7s  %-8s %s", cells).stripTrailing() + "\n";
  }

  private void add(TreeNode node, String indent, boolean onBestLine) {
    text.append((node.title() + " " + describe(node)).strip());
    text.append(onBestLine && !indent.isEmpty() ? " *\n" : "\n");
    for (int i = 0; i < node.children().size() && !node.pruned(); i++) {
      boolean last = i == node.children().size() - 1;
      text.append(indent).append(last ? "└─ " : "├─ ");
      add(
          node.children().get(i),
          indent + (last ? "   " : "│  "),
          onBestLine && i == node.choice());
    }
  }

  private String describe(TreeNode node) {
    if (node.pruned()) {
      return node.isLeaf() ? "pruned" : "pruned (" + node.size() + " nodes)";
    }
    if (node.isLeaf()) {
      return "= " + node.value();
    }
    String window = windows ? "  " + node.states().get(0).window() : "";
    return node.kind() + " " + node.relation() + " " + node.value() + window;
  }
}
