package dev.plywood.arena.html;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.io.Resources;
import com.samskivert.mustache.Mustache;
import com.samskivert.mustache.MustacheException;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Reader;
import java.io.StringReader;
import java.io.Writer;

/**
 * Fills in a Mustache template of a report, escaping every value. A template starts with the
 * partial {@code head.html}, which brings the styles and makes {@code sortable} tables sort.
 */
public final class Template {
  private static final Mustache.Compiler COMPILER =
      Mustache.compiler().emptyStringIsFalse(true).withLoader(name -> open(Template.class, name));

  private Template() {}

  /** Writes the page whose template lies beside a class, taking values from a map or a record. */
  public static void write(OutputStream out, Class<?> owner, String name, Object values)
      throws IOException {
    Writer writer = new OutputStreamWriter(out, UTF_8);
    try {
      COMPILER.compile(open(owner, name)).execute(values, writer);
    } catch (MustacheException e) {
      if (e.getCause() instanceof IOException cannotWrite) {
        throw cannotWrite;
      }
      throw e;
    }
    writer.flush();
  }

  private static Reader open(Class<?> owner, String name) throws IOException {
    return new StringReader(Resources.toString(Resources.getResource(owner, name), UTF_8));
  }
}
