package dev.plywood.search.console;

import java.io.PrintStream;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;

/** One line of a terminal that is written over in place. A file or a pipe gets nothing. */
final class StatusLine implements Consumer<String> {
  private final PrintStream stream;
  private final BooleanSupplier isTerminal;
  private int width;

  StatusLine(PrintStream stream, BooleanSupplier isTerminal) {
    this.stream = stream;
    this.isTerminal = isTerminal;
  }

  @Override
  public void accept(String text) {
    if (isTerminal.getAsBoolean()) {
      // Spaces erase the old text on any terminal, where an escape sequence might not.
      stream.print("\r" + " ".repeat(width) + "\r" + text);
      stream.flush();
      width = text.length();
    }
  }
}
