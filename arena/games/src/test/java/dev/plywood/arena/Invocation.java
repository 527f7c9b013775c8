package dev.plywood.arena;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** What the arena did with a command line, in this JVM. */
public record Invocation(int status, String out, String err) {
  /** Each argument is one word, or a list of them. */
  public static Invocation of(Object... arguments) {
    StringWriter out = new StringWriter();
    StringWriter err = new StringWriter();
    String[] words =
        Arrays.stream(arguments)
            .flatMap(word -> word instanceof List<?> list ? list.stream() : Stream.of(word))
            .map(Object::toString)
            .toArray(String[]::new);
    int status = Arena.run(new PrintWriter(out), new PrintWriter(err), words);
    return new Invocation(status, out.toString(), err.toString());
  }
}
