package dev.plywood.arena.web;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.collect.Maps;
import com.google.common.primitives.Longs;
import com.google.gson.Gson;
import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.Strictness;
import com.google.gson.stream.JsonReader;
import com.google.gson.stream.JsonToken;
import java.io.IOException;
import java.io.StringReader;
import java.util.List;
import java.util.Map;

/** A request's JSON object. Each getter throws {@link IllegalArgumentException} at a bad value. */
record Fields(JsonObject object) {
  private static final int MAX_NESTING = 4;
  private static final Gson GSON = new Gson();

  static Fields parse(String text) {
    String fault = "a request is a JSON object, nested " + MAX_NESTING + " deep at most";
    try (JsonReader reader = new JsonReader(new StringReader(text))) {
      reader.setStrictness(Strictness.STRICT);
      reader.setNestingLimit(MAX_NESTING);
      JsonElement element = GSON.getAdapter(JsonElement.class).read(reader);
      checkArgument(element.isJsonObject() && reader.peek() == JsonToken.END_DOCUMENT, fault);
      return new Fields(element.getAsJsonObject());
    } catch (IOException e) {
      throw new IllegalArgumentException(fault, e);
    }
  }

  /** Whether a switch is on. One that is off is left out, false, or empty as in an address. */
  boolean isOn(String name) {
    return object.has(name) && !text(name).matches("|false");
  }

  String text(String name) {
    return textOf(object.get(name), name);
  }

  long whole(String name, long min, long max) {
    Long value = Longs.tryParse(text(name).strip());
    if (value == null || value < min || value > max) {
      throw new IllegalArgumentException(
          name + " must be a whole number from " + min + " to " + max);
    }
    return value;
  }

  int count(String name, int max) {
    return (int) whole(name, 1, max);
  }

  Fields fields(String name) {
    checkArgument(object.get(name) instanceof JsonObject, "%s must be an object", name);
    return new Fields(object.getAsJsonObject(name));
  }

  List<String> texts(String name) {
    checkArgument(object.get(name) instanceof JsonArray, "%s must be a list", name);
    return object.getAsJsonArray(name).asList().stream().map(item -> textOf(item, name)).toList();
  }

  Map<String, String> textsByName(String name) {
    Fields inner = fields(name);
    return Maps.toMap(inner.object.keySet(), inner::text);
  }

  private static String textOf(JsonElement value, String name) {
    checkArgument(value != null && value.isJsonPrimitive(), "%s needs a plain value", name);
    return value.getAsString();
  }
}
