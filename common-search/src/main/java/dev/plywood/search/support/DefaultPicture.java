package dev.plywood.search.support;

import java.lang.reflect.Array;
import java.lang.reflect.Method;
import java.lang.reflect.RecordComponent;
import java.util.Collection;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Shows a state whose game does not say how. */
public final class DefaultPicture {
  /** How Java prints an array, as in {@code [I@1b6d3586}. */
  private static final Pattern ADDRESS =
      Pattern.compile("\\[+([BCDFIJSZ]|L[\\w.$]+;)@\\p{XDigit}+");

  private DefaultPicture() {}

  /** Its own text with any arrays spelled out, or the empty string if it has none. */
  public static String of(Object state) {
    String text = spelledOut(state);
    return text.startsWith(state.getClass().getName() + "@") ? "" : text;
  }

  private static String spelledOut(Object value) {
    String text = String.valueOf(value);
    if (!ADDRESS.matcher(text).find()) {
      return text;
    } else if (value.getClass().isArray()) {
      return listed(
          IntStream.range(0, Array.getLength(value)).mapToObj(i -> Array.get(value, i)).toList());
    } else if (value instanceof Collection<?> elements) {
      return listed(elements);
    } else if (value instanceof Record) {
      for (RecordComponent component : value.getClass().getRecordComponents()) {
        Object part = valueOf(component, value);
        text =
            text.replace(
                component.getName() + "=" + part, component.getName() + "=" + spelledOut(part));
      }
    }
    return text;
  }

  private static String listed(Collection<?> elements) {
    return elements.stream().map(DefaultPicture::spelledOut).toList().toString();
  }

  private static Object valueOf(RecordComponent component, Object record) {
    try {
      Method accessor = component.getAccessor();
      accessor.trySetAccessible();
      return accessor.invoke(record);
    } catch (ReflectiveOperationException closed) {
      return "?";
    }
  }
}
