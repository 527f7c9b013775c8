package dev.plywood.dots.console;

import dev.plywood.search.console.LineReader;
import java.io.InputStream;
import java.io.PrintStream;
import java.util.Optional;

/** Where a person reads and types. */
interface Terminal {
  /** The process's own. There is one, so that two players never read ahead of each other. */
  Terminal STANDARD = of(System.in, System.out);

  /** Shows text and ends its last line. */
  void say(String text);

  /** The next line that is not blank, or nothing at the end of input. */
  Optional<String> listen();

  /** Whether nobody reads the output any more, as after {@code | head -1}. */
  boolean isClosed();

  static Terminal of(InputStream in, PrintStream out) {
    LineReader lines = new LineReader(in, out::println);
    return new Terminal() {
      @Override
      public void say(String text) {
        out.print(text.endsWith("\n") ? text : text + "\n");
        out.flush();
      }

      @Override
      public Optional<String> listen() {
        return isClosed() ? Optional.empty() : lines.next();
      }

      @Override
      public boolean isClosed() {
        return out.checkError();
      }
    };
  }
}
