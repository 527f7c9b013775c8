package dev.plywood.arena.tree;

import com.google.common.base.CharMatcher;
import com.google.common.xml.XmlEscapers;
import dev.plywood.arena.html.SingleFilePage;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;

/**
 * Draws an explanation as SVG. The page shows this same drawing, and changes its classes and texts
 * from step to step, so it counts on one group a node, in the order of the search.
 */
final class Drawing {
  private static final int MARGIN = 12;
  private static final int ROW = 112;
  private static final int GAP = 6;
  private static final int BETWEEN_SIBLINGS = 4;
  private static final int BETWEEN_FAMILIES = 10;
  private static final int LABEL_HEIGHT = 21;
  private static final int ICON_WIDTH = 16;

  // Generous widths of a character, since the reader's font is not known.
  private static final int VALUE_CHARACTER = 9;
  private static final int SMALL_CHARACTER = 7;
  private static final CharMatcher NARROW = CharMatcher.anyOf("-.");
  private static final CharMatcher WIDE = CharMatcher.anyOf("WMwm∞");

  private static final Map<Kind, String> ICONS =
      Map.of(
          Kind.MAX, "m-6 5h12l-6-11z",
          Kind.MIN, "m-6-5h12l-6 11z",
          Kind.CHANCE, "m-5 0a5 5 0 0 0 10 0a5 5 0 0 0-10 0z");

  private final StringBuilder groups = new StringBuilder();
  private final IdentityHashMap<TreeNode, Integer> spans = new IdentityHashMap<>();
  private final Explanation explanation;
  private final boolean isBlank;
  private final boolean hasWindows;

  /** All inner nodes are as wide, so that an exercise's boxes give no answer away. */
  private final int innerWidth;

  private int bottom;

  private Drawing(Explanation explanation, boolean isBlank) {
    this.explanation = explanation;
    this.isBlank = isBlank;
    hasWindows = explanation.method().prunes();
    int longest = Math.max(2, longestValue(explanation.root()));
    int window = hasWindows ? (2 * longest + "[, ]".length()) * SMALL_CHARACTER - GAP : 0;
    innerWidth = Math.max(window, ICON_WIDTH + (longest + 1) * VALUE_CHARACTER) + 2 * GAP;
  }

  /** The finished search, or the exercise, as a file that needs nothing else. */
  static String file(Explanation explanation, boolean isBlank) {
    return new Drawing(explanation, isBlank).svg("<style>\n" + style() + "</style>\n");
  }

  /** The finished search, for a page that has the {@link #style} already. */
  static String bare(Explanation explanation) {
    return new Drawing(explanation, false).svg("");
  }

  static String style() {
    return SingleFilePage.file("style/drawing.css");
  }

  private String svg(String style) {
    TreeNode root = explanation.root();
    int width = measure(root) + 2 * MARGIN;
    int top = MARGIN + halfHeight(root) + (label(root).isEmpty() ? 0 : LABEL_HEIGHT);
    add(root, MARGIN, top, "", !isBlank);
    String frame =
        """
        <svg xmlns="http://www.w3.org/2000/svg" class="drawing" width="%1$s" height="%2$s" \
        viewBox="0 0 %1$s %2$s">
        <title>%3$s</title>
        <desc>%4$s</desc>
        %5$s<rect class="paper" width="100%%" height="100%%"/>
        %6$s</svg>
        """;
    return frame.formatted(
        width,
        bottom + MARGIN,
        escape(isBlank ? explanation.method() + ": an exercise" : explanation.headline()),
        escape(String.join(" ", explanation.notes())),
        style,
        groups);
  }

  /** The width that a subtree needs, so that no boxes or labels touch. */
  private int measure(TreeNode node) {
    int below = node.children().stream().mapToInt(this::measure).sum();
    int span = Math.max(room(node), below + BETWEEN_FAMILIES);
    spans.put(node, span);
    return span;
  }

  private int room(TreeNode node) {
    int capitals = CharMatcher.inRange('A', 'Z').countIn(label(node));
    int label = label(node).length() * SMALL_CHARACTER + capitals * SMALL_CHARACTER / 2;
    return Math.max(boxWidth(node), label) + BETWEEN_SIBLINGS;
  }

  /** The root's label also says whether its value is that of a narrowed tree. */
  private String label(TreeNode node) {
    boolean hasCaveat = node.equals(explanation.root()) && !explanation.caveat().isEmpty();
    return hasCaveat ? explanation.caveat() : node.title();
  }

  private int span(TreeNode node) {
    return spans.getOrDefault(node, 0);
  }

  /** Adds a subtree whose span starts at {@code left}. */
  private void add(TreeNode node, int left, int y, String branch, boolean onBestLine) {
    int x = left + span(node) / 2;
    String stage = isBlank ? "blank" : node.pruned() ? "pruned" : "visited";
    groups.append(
        "<g class=\"node %s %s%s\" transform=\"translate(%s %s)\" data-room=\"%s\">%s%s</g>\n"
            .formatted(
                node.kind(),
                stage,
                onBestLine ? " active" : "",
                x,
                y,
                room(node),
                branch,
                box(node)));
    bottom = Math.max(bottom, y + halfHeight(node));
    List<TreeNode> children = node.children();
    int below = children.stream().mapToInt(this::span).sum();
    int done = 0;
    for (int i = 0; i < children.size(); i++) {
      TreeNode child = children.get(i);
      int offset = explanation.conventions().rightToLeft() ? below - done - span(child) : done;
      int start = x - below / 2 + offset;
      String line = branch(child, node, x - start - span(child) / 2);
      add(child, start, y + ROW, line, onBestLine && i == node.choice());
      done += span(child);
    }
  }

  /** The line up to the parent, which is {@code dx} to the right, and its mark for a cut-off. */
  private String branch(TreeNode child, TreeNode parent, int dx) {
    int low = -halfHeight(child) - LABEL_HEIGHT;
    int high = halfHeight(parent) - ROW;
    boolean isCut = !isBlank && child.pruned() && !parent.pruned();
    return "<line class=\"branch\" y1=\"%s\" x2=\"%s\" y2=\"%s\"/>".formatted(low, dx, high)
        + text("strike", dx / 4, low + (high - low) / 4 + 8, isCut ? "×" : "");
  }

  private String box(TreeNode node) {
    int width = boxWidth(node);
    int half = halfHeight(node);
    String frame =
        text("label", 0, -half - GAP, label(node))
            + "<rect class=\"box\" x=\"%s\" y=\"%s\" width=\"%s\" height=\"%s\" rx=\"%s\"/>"
                .formatted(
                    -width / 2, -half, width, 2 * half, node.kind() == Kind.CHANCE ? half : 6);
    if (node.isLeaf()) {
      return frame + text("value", 0, 5, node.value());
    }
    int middle = hasWindows ? -9 : 0;
    boolean isFilled = !isBlank && !node.pruned();
    String value = isFilled ? node.relation().replace("=", "") + node.value() : "";
    String window = isFilled ? node.states().get(0).window() : "";
    return frame
        + "<path class=\"icon\" d=\"M%s %s%s\"/>"
            .formatted(-width / 2 + 13, middle, ICONS.get(node.kind()))
        + text("value", ICON_WIDTH / 2, middle + 5, value)
        + (hasWindows
            ? text("window", 0, 15, isBlank ? "[\u2003\u2002,\u2003\u2002]" : window)
            : "");
  }

  private int boxWidth(TreeNode node) {
    if (!node.isLeaf()) {
      return innerWidth;
    }
    String text = node.value();
    int halves = 2 * text.length() - NARROW.countIn(text) + WIDE.countIn(text);
    return Math.max(4, halves) * VALUE_CHARACTER / 2 + 8;
  }

  private int halfHeight(TreeNode node) {
    return hasWindows && !node.isLeaf() ? 23 : 15;
  }

  private static int longestValue(TreeNode node) {
    int own = node.states().stream().mapToInt(state -> state.best().length()).max().orElse(0);
    return node.children().stream()
        .mapToInt(Drawing::longestValue)
        .reduce(Math.max(own, node.value().length()), Math::max);
  }

  private static String text(String name, int x, int y, String content) {
    return "<text class=\"%s\" x=\"%s\" y=\"%s\">%s</text>".formatted(name, x, y, escape(content));
  }

  private static String escape(String text) {
    return XmlEscapers.xmlContentEscaper().escape(text);
  }
}
