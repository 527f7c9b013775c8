package dev.plywood.search;

import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * A 64-bit hash of an object's contents, the same on every run.
 *
 * <p>{@code hashCode()} cannot serve as a key. Its 32 bits collide within a search of 100,000
 * nodes, the usual {@code 31 * a + b} collides at once, and a record hashes its arrays by identity.
 */
final class DeepHash {
  /** Deeper than any state is nested, and shallow enough for the call stack. */
  private static final int MAX_NESTING = 500;

  private static final long GOLDEN_RATIO = 0x9E3779B97F4A7C15L;

  private static final ClassValue<Field[]> FIELDS =
      new ClassValue<>() {
        @Override
        protected Field[] computeValue(Class<?> type) {
          return fieldsOf(type);
        }
      };

  private DeepHash() {}

  static long of(Object value) {
    return add(GOLDEN_RATIO, value, 0);
  }

  private static long add(long hash, Object value, int nesting) {
    if (nesting > MAX_NESTING) {
      throw new IllegalStateException(
          "a state refers back to itself or to a long chain of others:"
              + " mark that field transient, or override key()");
    }
    if (value == null) {
      return mix(mix(hash, -1), -1);
    } else if (value instanceof Integer number) {
      return mix(hash, number);
    } else if (value instanceof Long number) {
      return mixLong(hash, number);
    } else if (value instanceof Boolean flag) {
      return mix(hash, flag ? 1 : 0);
    } else if (value instanceof Character letter) {
      return mix(hash, letter);
    } else if (value instanceof String text) {
      return addText(hash, text);
    } else if (value instanceof Enum<?> constant) {
      return addText(hash, constant.name());
    } else if (value.getClass().isArray()) {
      return addArray(hash, value, nesting + 1);
    }
    long own = addFields(hash, value, nesting + 1);
    return value instanceof Record ? own : addContents(own, value, nesting + 1);
  }

  /** Adds what the JDK's own classes hold, whose fields are closed to reflection. */
  private static long addContents(long hash, Object value, int nesting) {
    if (value instanceof Set<?> set) {
      // A sum, because equal sets may iterate in different orders.
      long sum = 0;
      for (Object element : set) {
        sum += mix(add(GOLDEN_RATIO, element, nesting), 0);
      }
      return mixLong(hash, sum);
    } else if (value instanceof Collection<?> elements) {
      return addArray(hash, elements.toArray(), nesting);
    } else if (value instanceof Map<?, ?> map) {
      return addContents(hash, map.entrySet(), nesting);
    } else if (value instanceof Map.Entry<?, ?> entry) {
      return add(add(hash, entry.getKey(), nesting), entry.getValue(), nesting);
    } else if (value instanceof Optional<?> optional) {
      return addArray(hash, optional.stream().toArray(), nesting);
    }
    return isFromJdk(value.getClass()) ? addText(hash, value.toString()) : hash;
  }

  private static long addText(long hash, String text) {
    long mixed = mix(hash, text.length());
    for (int i = 0; i < text.length(); i++) {
      mixed = mix(mixed, text.charAt(i));
    }
    return mixed;
  }

  private static long addArray(long hash, Object array, int nesting) {
    int length = Array.getLength(array);
    long mixed = mix(hash, length);
    // The usual kinds of board are read directly, since Array.get is many times slower.
    if (array instanceof int[] numbers) {
      for (int number : numbers) {
        mixed = mix(mixed, number);
      }
    } else if (array instanceof byte[] numbers) {
      for (byte number : numbers) {
        mixed = mix(mixed, number);
      }
    } else if (array instanceof char[] letters) {
      for (char letter : letters) {
        mixed = mix(mixed, letter);
      }
    } else if (array instanceof Object[] elements) {
      for (Object element : elements) {
        mixed = add(mixed, element, nesting);
      }
    } else {
      for (int i = 0; i < length; i++) {
        mixed = add(mixed, Array.get(array, i), nesting);
      }
    }
    return mixed;
  }

  private static long addFields(long hash, Object value, int nesting) {
    if (isFromJdk(value.getClass())) {
      return hash;
    }
    long mixed = addType(hash, value.getClass());
    try {
      for (Field field : FIELDS.get(value.getClass())) {
        mixed = add(mixed, field.get(value), nesting);
      }
    } catch (IllegalAccessException e) {
      throw new IllegalStateException(
          "cannot read the fields of "
              + value.getClass().getName()
              + ": open its package to dev.plywood.search, or override key()",
          e);
    }
    return mixed;
  }

  /**
   * Tells apart values that differ only in type, such as a {@code Rook(0)} and a {@code Pawn(0)}.
   */
  private static long addType(long hash, Class<?> type) {
    return mix(hash, type.getName().hashCode());
  }

  private static Field[] fieldsOf(Class<?> type) {
    List<Field> fields = new ArrayList<>();
    for (Class<?> owner = type; !isFromJdk(owner); owner = owner.getSuperclass()) {
      for (Field field : owner.getDeclaredFields()) {
        boolean outerInstance = field.getName().startsWith("this$");
        if ((field.getModifiers() & (Modifier.STATIC | Modifier.TRANSIENT)) == 0
            && !outerInstance) {
          field.trySetAccessible();
          fields.add(field);
        }
      }
    }
    return fields.toArray(Field[]::new);
  }

  private static boolean isFromJdk(Class<?> type) {
    return type.getClassLoader() == null;
  }

  private static long mixLong(long hash, long value) {
    return mix(mix(hash, (int) value), (int) (value >>> 32));
  }

  private static long mix(long hash, int value) {
    long product = (hash + value) * GOLDEN_RATIO;
    return product ^ product >>> 32;
  }
}
