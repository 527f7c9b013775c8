package dev.plywood.arena.html;

import com.samskivert.mustache.Mustache;
import dev.plywood.arena.common.Bundled;
import dev.plywood.arena.run.Output;
import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Path;

/**
 * Fills in a Mustache template of a report, escaping every value. A template starts with the
 * partial {@code head.html}, which brings the styles and makes {@code sortable} tables sort.
 */
public final class Template {
  private static final Mustache.Compiler COMPILER =
      Mustache.compiler()
          .emptyStringIsFalse(true)
          .withLoader(name -> new StringReader(Bundled.text(Template.class, name)));

  private Template() {}

  /** Writes the page whose template lies beside a class, taking values from a map or a record. */
  public static void write(Path file, Class<?> owner, String name, Object values)
      throws IOException {
    Output.write(file, COMPILER.compile(Bundled.text(owner, name)).execute(values));
  }
}
