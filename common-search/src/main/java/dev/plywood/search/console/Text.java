package dev.plywood.search.console;

/** Makes what a user typed safe to show. */
public final class Text {
  private static final int LONGEST = 40;

  private Text() {}

  /** The text in quotes, cut short, with anything that is not visible shown as {@code ?}. */
  public static String quote(String text) {
    StringBuilder quoted = new StringBuilder("'");
    for (int i = 0; i < Math.min(text.length(), LONGEST); i++) {
      char c = text.charAt(i);
      quoted.append(
          Character.isISOControl(c) || Character.getType(c) == Character.FORMAT ? '?' : c);
    }
    return quoted.append(text.length() > LONGEST ? "...'" : "'").toString();
  }
}
