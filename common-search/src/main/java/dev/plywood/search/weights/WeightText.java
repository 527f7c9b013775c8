package dev.plywood.search.weights;

import dev.plywood.search.console.Text;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;

/**
 * Weights as text, since a hand-in may hold no binary file. Each array is a {@code [name]} followed
 * by its whole numbers, and {@code #} starts a comment. It is read a byte at a time, because every
 * start-up waits for it.
 */
public final class WeightText {
  private static final int NUMBERS_PER_LINE = 16;
  private static final int MAX_DIGITS = 9;

  private final byte[] text;
  private final int[] numbers;
  private int at;
  private int line = 1;

  private WeightText(byte[] text) {
    this.text = text;
    numbers = new int[text.length / 2 + 1];
    boolean byteOrderMark = text.length >= 3 && text[0] == (byte) 0xEF && text[1] == (byte) 0xBB;
    at = byteOrderMark ? 3 : 0;
  }

  /** The arrays in a file beside a class. */
  public static Map<String, int[]> beside(Class<?> owner, String file) {
    try (InputStream in = owner.getResourceAsStream(file)) {
      if (in == null) {
        throw new IllegalStateException(file + " is missing from " + owner.getPackageName());
      }
      return parse(in.readAllBytes());
    } catch (IOException e) {
      throw new UncheckedIOException("cannot read " + file + ": " + e.getMessage(), e);
    }
  }

  /**
   * The arrays in order.
   *
   * @throws IllegalArgumentException naming the first faulty line
   */
  public static Map<String, int[]> parse(byte[] text) {
    return new WeightText(text).arrays();
  }

  /** The array of this name, which must have this length, or zeros if there is none. */
  public static int[] array(Map<String, int[]> arrays, String name, int length) {
    int[] array = arrays.getOrDefault(name, new int[length]);
    if (array.length != length) {
      throw new IllegalArgumentException(
          "[" + name + "] needs " + length + " numbers, not " + array.length);
    }
    return array;
  }

  /** The same, for an array whose numbers must lie within {@code limit} of zero. */
  public static int[] array(Map<String, int[]> arrays, String name, int length, int limit) {
    int[] array = array(arrays, name, length);
    for (int number : array) {
      if (Math.abs(number) > limit) {
        throw new IllegalArgumentException("[" + name + "] has " + number + ", which is too large");
      }
    }
    return array;
  }

  /** Writes the arrays in their map's order. */
  public static String format(Map<String, int[]> arrays) {
    StringBuilder text = new StringBuilder();
    for (Map.Entry<String, int[]> entry : arrays.entrySet()) {
      text.append('[').append(entry.getKey()).append("]\n");
      int[] array = entry.getValue();
      for (int i = 0; i < array.length; i++) {
        boolean last = i == array.length - 1 || i % NUMBERS_PER_LINE == NUMBERS_PER_LINE - 1;
        text.append(array[i]).append(last ? '\n' : ' ');
      }
    }
    return text.toString();
  }

  private Map<String, int[]> arrays() {
    Map<String, int[]> arrays = new LinkedHashMap<>();
    while (skipBlanks()) {
      String word = word();
      if (!word.startsWith("[") || !word.endsWith("]") || arrays.containsKey(inner(word))) {
        throw fault(word, "a new [name]");
      }
      at += word.length();
      int count = 0;
      while (skipBlanks() && text[at] != '[') {
        numbers[count++] = number();
      }
      arrays.put(inner(word), Arrays.copyOf(numbers, count));
    }
    return arrays;
  }

  private static String inner(String word) {
    return word.substring(1, word.length() - 1);
  }

  /** Moves past blanks and comments, and says whether anything follows. */
  private boolean skipBlanks() {
    for (boolean comment = false; at < text.length; at++) {
      if (text[at] == '\n') {
        line++;
        comment = false;
      } else if (text[at] == '#') {
        comment = true;
      } else if (!comment && !endsWord(at)) {
        return true;
      }
    }
    return false;
  }

  private int number() {
    boolean negative = text[at] == '-';
    int first = negative ? at + 1 : at;
    int end = first;
    int value = 0;
    while (end < text.length && text[end] >= '0' && text[end] <= '9') {
      value = 10 * value + text[end++] - '0';
    }
    if (end == first || end - first > MAX_DIGITS || !endsWord(end)) {
      throw fault(word(), "a whole number");
    }
    at = end;
    return negative ? -value : value;
  }

  private String word() {
    int end = at;
    while (!endsWord(end)) {
      end++;
    }
    return new String(text, at, end - at, StandardCharsets.ISO_8859_1);
  }

  private boolean endsWord(int index) {
    return index == text.length || (text[index] & 0xFF) <= ' ';
  }

  private IllegalArgumentException fault(String word, String expected) {
    return new IllegalArgumentException(
        "line " + line + " has " + Text.quote(word) + " in place of " + expected);
  }
}
