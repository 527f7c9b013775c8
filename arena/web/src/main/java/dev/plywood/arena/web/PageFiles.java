package dev.plywood.arena.web;

import dev.plywood.arena.common.Bundled;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The page's own files, and under {@code /games/NAME/} those of each {@link WebBoard}. */
record PageFiles(ServedGames games) {
  private static final Pattern FILE =
      Pattern.compile("(?:/games/(?<game>[^/]+))?(?<path>(?:/[a-z0-9-]+){1,2}\\.(?<type>[a-z]+))");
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
    String path = "page" + name.group("path");
    Class<?> holder =
        owner.filter(type -> type.getResource(path) != null).orElseThrow(Refusal::noSuchPage);
    return new File(
        TYPES.getOrDefault(name.group("type"), "text/plain"), Bundled.text(holder, path));
  }
}
