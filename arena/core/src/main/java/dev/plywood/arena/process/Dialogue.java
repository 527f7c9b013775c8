package dev.plywood.arena.process;

import static java.util.stream.Collectors.joining;

/** What was run, sent and printed, for a person to read. A long one keeps its start and its end. */
public final class Dialogue {
  private static final int START = 6000;
  private static final int END = 6000;

  private final StringBuilder text = new StringBuilder();
  private boolean isCut;

  /** The text so far, which is then forgotten. */
  public synchronized String take() {
    cut();
    if (isCut) {
      text.insert(START, "\n[... the middle is left out ...]\n");
    }
    String all = text.toString().lines().map(Dialogue::printable).collect(joining("\n"));
    text.setLength(0);
    isCut = false;
    return all;
  }

  /** Adds each line of the text after a prefix that says who wrote it. */
  public synchronized void add(String prefix, String lines) {
    lines.lines().forEach(line -> text.append(prefix).append(line).append('\n'));
    if (text.length() > 2 * (START + END)) {
      cut();
    }
  }

  private void cut() {
    if (text.length() > START + END) {
      text.delete(START, text.length() - END);
      isCut = true;
    }
  }

  private static String printable(String line) {
    return Excerpt.printable(line.replace("\t", "    "));
  }
}
