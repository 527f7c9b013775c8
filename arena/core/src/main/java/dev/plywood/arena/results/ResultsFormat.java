package dev.plywood.arena.results;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParseException;
import com.google.gson.JsonParser;
import com.google.gson.reflect.TypeToken;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.ObjLongConsumer;

/**
 * The lines of a results file, in JSON: a header with the format's version and the run's settings,
 * then a game a line. Files that were joined end to end have several headers.
 */
final class ResultsFormat implements Journal.LineParser {
  private static final String FORMAT = "plywood-results";
  private static final int VERSION = 1;
  private static final String HEADER_START = "{\"format\":\"" + FORMAT + "\"";
  private static final Gson GSON = new GsonBuilder().disableHtmlEscaping().create();

  private final Consumer<Map<String, String>> headers;
  private final ObjLongConsumer<GameRecord> games;
  private boolean hasHeader;

  /**
   * A parser for one file, which passes on each header's settings, and each game and its offset.
   */
  ResultsFormat(Consumer<Map<String, String>> headers, ObjLongConsumer<GameRecord> games) {
    this.headers = headers;
    this.games = games;
  }

  static String header(Map<String, String> settings) {
    JsonObject header = new JsonObject();
    header.addProperty("format", FORMAT);
    header.addProperty("version", VERSION);
    header.add("settings", GSON.toJsonTree(new TreeMap<>(settings)));
    return GSON.toJson(header);
  }

  static String line(GameRecord game) {
    return GSON.toJson(game);
  }

  /** The game on a line that is known to be sound. */
  static GameRecord game(String line) {
    return GSON.fromJson(line, GameRecord.class);
  }

  boolean hasHeader() {
    return hasHeader;
  }

  @Override
  public boolean accept(Journal.Line line) {
    String text = line.text();
    JsonObject object = objectIn(text);
    boolean isOurs = hasHeader || text.startsWith(HEADER_START) || HEADER_START.startsWith(text);
    if (object.isEmpty() && isOurs && !line.isEnded()) {
      return false;
    } else if (hasHeader && !object.has("format")) {
      games.accept(parse(object, TypeToken.get(GameRecord.class), line), line.offset());
      return true;
    }
    checkArgument(
        GSON.toJsonTree(FORMAT).equals(object.get("format")), "this is not a results file");
    checkArgument(
        GSON.toJsonTree(VERSION).equals(object.get("version")),
        "its format is version %s, and this arena reads %s",
        object.get("version"),
        VERSION);
    headers.accept(parse(object.get("settings"), new TypeToken<Map<String, String>>() {}, line));
    hasHeader = true;
    return true;
  }

  private static JsonObject objectIn(String line) {
    try {
      JsonElement element = JsonParser.parseString(line);
      return element.isJsonObject() ? element.getAsJsonObject() : new JsonObject();
    } catch (JsonParseException e) {
      return new JsonObject();
    }
  }

  private static <T> T parse(JsonElement json, TypeToken<T> type, Journal.Line line) {
    try {
      return requireNonNull(GSON.fromJson(json, type));
    } catch (RuntimeException e) {
      throw new IllegalArgumentException(
          "line " + line.number() + " is damaged: mend or delete it", e);
    }
  }
}
