package dev.plywood.arena.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.io.Resources;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URL;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The page's own files, and under {@code /games/NAME/} those of each {@link WebBoard}. */
record PageFiles(ServedGames games) {
  private static final Pattern FILE =
      Pattern.compile("(?:/games/(?<game>[a-z-]+))?(?<path>(?:/[a-z-]+){1,2}\\.(?<type>[a-z]+))");
  private static final Map<String, String> TYPES =
      Map.of(
          "html", "text/html", "css", "text/css", "js", "text/javascript", "svg", "image/svg+xml");

  /** A file, and its media type. */
  record File(String type, String text) {}

  File read(String address) {
    Matcher name = FILE.matcher(address.equals("/") ? "/index.html" : address);
    if (!name.matches()) {
      throw Refusal.noSuchPage();
    }
    Optional<Class<?>> owner =
        name.group("game") == null
            ? Optional.of(PageFiles.class)
            : games
                .find(name.group("game"))
                .flatMap(game -> game.capability(WebBoard.class))
                .map(Object::getClass);
    URL file =
        owner
            .map(type -> type.getResource("page" + name.group("path")))
            .orElseThrow(Refusal::noSuchPage);
    try {
      return new File(
          TYPES.getOrDefault(name.group("type"), "text/plain"), Resources.toString(file, UTF_8));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
