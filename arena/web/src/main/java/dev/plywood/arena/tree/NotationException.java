package dev.plywood.arena.tree;

/** A mistake at one place in a typed tree. */
public final class NotationException extends IllegalArgumentException {
  private static final long serialVersionUID = 1;
  private static final int CONTEXT = 30;

  private final String text;
  private final int start;
  private final int end;

  NotationException(String what, String text, int start, int end) {
    super(what + " (" + place(text, start) + ")");
    this.text = text;
    this.start = start;
    this.end = Math.min(end, text.length());
  }

  private static String place(String text, int at) {
    if (at >= text.length()) {
      return "at the end";
    }
    long line = 1 + text.chars().limit(at).filter(c -> c == '\n').count();
    int column = at - text.lastIndexOf('\n', at - 1);
    return "at "
        + (text.strip().contains("\n") ? "line " + line + ", " : "")
        + "character "
        + column;
  }

  /** The index of the mistake's first character. */
  public int start() {
    return start;
  }

  /** The index after its last. */
  public int end() {
    return end;
  }

  /** Two lines for a terminal: the text around the mistake, and a caret under it. */
  String pointer() {
    int from = Math.max(0, start - CONTEXT);
    String excerpt = text.substring(from, Math.min(text.length(), start + CONTEXT));
    return "  " + excerpt.replaceAll("[\\p{C}\\s]", " ") + "\n  " + " ".repeat(start - from) + "^";
  }
}
