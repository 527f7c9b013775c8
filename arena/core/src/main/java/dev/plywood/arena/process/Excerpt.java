package dev.plywood.arena.process;

/** Makes a program's output safe to show on one line of a terminal. */
public final class Excerpt {
  private static final int LONGEST = 200;

  private Excerpt() {}

  /** The text in double quotes, cut short, with control characters spelled out. */
  public static String of(String text) {
    boolean cut = text.length() > LONGEST;
    return '"' + printable(cut ? text.substring(0, LONGEST) + "..." : text) + '"';
  }

  /** The whole text, with control characters spelled out. */
  public static String printable(String text) {
    StringBuilder shown = new StringBuilder();
    text.codePoints().forEach(c -> shown.append(spell(c)));
    return shown.toString();
  }

  private static String spell(int c) {
    return switch (c) {
      case '\n' -> "\\n";
      case '\r' -> "\\r";
      case '\t' -> "\\t";
      default ->
          switch (Character.getType(c)) {
            case Character.CONTROL, Character.FORMAT, Character.SURROGATE ->
                String.format("\\u%04x", c);
            default -> Character.toString(c);
          };
    };
  }
}
