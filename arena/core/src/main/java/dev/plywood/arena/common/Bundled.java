package dev.plywood.arena.common;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.io.Resources;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.URL;
import java.nio.file.Path;

/** What comes with the arena. */
public final class Bundled {
  private Bundled() {}

  /** The text of a resource that lies beside a class. */
  public static String text(Class<?> owner, String name) {
    try {
      return Resources.toString(Resources.getResource(owner, name), UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** The jar that the arena runs from, or in tests its folder of classes. */
  public static Path jar() {
    URL location = Bundled.class.getProtectionDomain().getCodeSource().getLocation();
    return Path.of(URI.create(location.toString()));
  }
}
