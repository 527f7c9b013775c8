package dev.plywood.arena.html;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.html.HtmlEscapers;
import com.google.gson.Gson;
import dev.plywood.arena.common.Bundled;
import java.net.URI;
import java.util.Base64;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Writes one HTML file that holds a module of the page, all that it imports, and the styles. */
public final class SingleFilePage {
  private static final Pattern IMPORT = Pattern.compile("from '(\\.[^']+)'");
  private static final Pattern STYLESHEET = Pattern.compile("\"stylesheet\" href=\"([^\"]+)\"");

  /** It escapes {@code <}, so no text in the data can end its script element. */
  private static final Gson GSON = new Gson();

  private static final String FRAME =
      """
      <!DOCTYPE html>
      <html lang="en">
      <head>
      <meta charset="utf-8">
      <meta name="viewport" content="width=device-width, initial-scale=1">
      <title>%s</title>
      <link rel="icon" href="data:,">
      <style>
      %s</style>
      <script type="importmap">%s</script>
      <script type="module">
      import { start } from '%s';
      start(%s);
      </script>
      </head>
      <body><noscript>This page needs JavaScript.</noscript></body>
      </html>
      """;

  private SingleFilePage() {}

  /**
   * A page that calls the {@code start} function of the module {@code entry} with {@code data}.
   *
   * @param files gives the text at a path such as {@code style/base.css}, as {@link #file} does
   */
  public static String write(String title, String entry, Object data, UnaryOperator<String> files) {
    Map<String, String> modules = new TreeMap<>();
    collect(entry, files, modules);
    String styles =
        STYLESHEET
            .matcher(files.apply("index.html"))
            .results()
            .map(link -> files.apply(link.group(1)))
            .collect(Collectors.joining());
    return FRAME.formatted(
        HtmlEscapers.htmlEscaper().escape(title),
        styles,
        GSON.toJson(Map.of("imports", modules)),
        entry,
        GSON.toJson(data));
  }

  /** The text of one of the page's own files. */
  public static String file(String path) {
    return Bundled.text(SingleFilePage.class, "/dev/plywood/arena/web/page/" + path);
  }

  /** A module at a data URL has no folder, so its imports are renamed to the import map's keys. */
  private static void collect(String path, UnaryOperator<String> files, Map<String, String> urls) {
    if (urls.putIfAbsent(path, "") != null) {
      return;
    }
    String source =
        IMPORT
            .matcher(files.apply(path))
            .replaceAll(
                match -> {
                  String imported = URI.create(path).resolve(match.group(1)).toString();
                  collect(imported, files, urls);
                  return "from '" + imported + "'";
                });
    urls.put(
        path,
        "data:text/javascript;base64,"
            + Base64.getEncoder().encodeToString(source.getBytes(UTF_8)));
  }
}
