package dev.plywood.search.support;

import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.Buffer;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * A 64-bit hash of an object's contents.
 *
 * <p>{@code hashCode()} cannot serve as a key. Its 32 bits collide within a search of 100,000
 * nodes, the usual {@code 31 * a + b} collides at once, and a record hashes its arrays by identity.
 */
public final class DeepHash {
  /** Deeper than any state is nested, and shallow enough for the call stack. */
  private static final int MAX_NESTING = 300;

  private static final long GOLDEN_RATIO = 0x9E3779B97F4A7C15L;

  /** A move's fields, and theirs: enough to tell moves apart, without following a board's graph. */
  private static final int MOVE_NESTING = 2;

  private static final DeepHash OF_STATES = new DeepHash(MAX_NESTING);
  private static final DeepHash OF_MOVES = new DeepHash(MOVE_NESTING);

  private final int maxNesting;

  /** Each class is looked into once, since reflection costs far more than hashing. */
  private final ClassValue<Hasher> hashers =
      new ClassValue<>() {
        @Override
        protected Hasher computeValue(Class<?> type) {
          return hasherOf(type);
        }
      };

  /** Adds the contents of a value of one class to a hash. */
  private interface Hasher {
    long add(long hash, Object value, int nesting);
  }

  private DeepHash(int maxNesting) {
    this.maxNesting = maxNesting;
  }

  /** Covers all that a state holds, down to the order in which a set or map gives its elements. */
  public static long of(Object state) {
    return OF_STATES.add(GOLDEN_RATIO, state, 0);
  }

  /** Covers only what lies near the surface, so it is quick, and different values may share it. */
  public static long shallow(Object move) {
    return OF_MOVES.add(GOLDEN_RATIO, move, 0);
  }

  private long add(long hash, Object value, int nesting) {
    // The commonest values skip the look-up of their class.
    if (value == null) {
      return mix(hash, GOLDEN_RATIO);
    } else if (value instanceof Integer number) {
      return mix(hash, number);
    } else if (value instanceof Boolean flag) {
      return mix(hash, flag.hashCode() * GOLDEN_RATIO);
    } else if (value instanceof String text) {
      return addText(hash, text);
    } else if (value instanceof Enum<?> constant) {
      return mix(
          mix(hash, constant.getDeclaringClass().getName().hashCode()), constant.name().hashCode());
    } else if (nesting < maxNesting) {
      return hashers.get(value.getClass()).add(hash, value, nesting + 1);
    } else if (maxNesting == MAX_NESTING) {
      throw new IllegalStateException(
          "a state refers back to itself or to a long chain of others:"
              + " mark that field transient, or override key()");
    }
    return hash;
  }

  /** The fields that hold a value's contents, apart from any that it inherits from the JDK. */
  static List<Field> fieldsOf(Class<?> type) {
    List<Field> fields = new ArrayList<>();
    for (Class<?> owner = type; owner.getClassLoader() != null; owner = owner.getSuperclass()) {
      for (Field field : owner.getDeclaredFields()) {
        boolean outerInstance = field.getName().startsWith("this$");
        if ((field.getModifiers() & (Modifier.STATIC | Modifier.TRANSIENT)) == 0
            && !outerInstance) {
          fields.add(field);
        }
      }
    }
    return fields;
  }

  private Hasher hasherOf(Class<?> type) {
    if (type.isArray()) {
      return this::addArray;
    }
    List<Field> fields = fieldsOf(type);
    if (maxNesting == MOVE_NESTING
        && type.isRecord()
        && fields.stream().allMatch(field -> field.getType().isPrimitive())) {
      // The usual move. Its own hash is good enough here, and needs no reflection.
      return (hash, value, nesting) -> mix(hash, value.hashCode());
    }
    fields.forEach(Field::trySetAccessible);
    Class<?> owner = type;
    while (owner.getClassLoader() != null) {
      owner = owner.getSuperclass();
    }
    Hasher contents = contentsOf(type, owner);
    // The name tells apart values that differ only in type, such as a Rook(0) and a Pawn(0).
    int name = type.getName().hashCode();
    Field[] own = fields.toArray(Field[]::new);
    return (hash, value, nesting) ->
        contents.add(addFields(mix(hash, name), value, own, nesting), value, nesting);
  }

  /**
   * Asks a value for what its fields do not show. The JDK's classes are closed to reflection, and
   * other libraries' collections keep their elements in transient fields.
   *
   * @param jdkType the nearest of its superclasses that belongs to the JDK
   */
  private Hasher contentsOf(Class<?> type, Class<?> jdkType) {
    if (type == Byte.class || type == Short.class || type == Long.class) {
      return (hash, value, nesting) -> mix(hash, ((Number) value).longValue());
    } else if (type == Float.class || type == Double.class) {
      return (hash, value, nesting) ->
          mix(hash, Double.doubleToLongBits(((Number) value).doubleValue()));
    } else if (Collection.class.isAssignableFrom(type)) {
      return (hash, value, nesting) -> addArray(hash, ((Collection<?>) value).toArray(), nesting);
    } else if (Map.class.isAssignableFrom(type)) {
      return (hash, value, nesting) ->
          addArray(hash, ((Map<?, ?>) value).entrySet().toArray(), nesting);
    } else if (Map.Entry.class.isAssignableFrom(type)) {
      return (hash, value, nesting) -> addEntry(hash, (Map.Entry<?, ?>) value, nesting);
    } else if (type == Optional.class) {
      return (hash, value, nesting) ->
          addArray(hash, ((Optional<?>) value).stream().toArray(), nesting);
    } else if (Buffer.class.isAssignableFrom(type)) {
      return (hash, value, nesting) -> addArray(hash, ((Buffer) value).array(), nesting);
    } else if ((jdkType == Object.class || jdkType == Record.class)
        && !savesTransientFields(type)) {
      return (hash, value, nesting) -> hash;
    }
    return (hash, value, nesting) -> addText(hash, value.toString());
  }

  /** Whether a class serializes itself by hand, as a multimap or a table does. */
  private static boolean savesTransientFields(Class<?> type) {
    for (Method method : type.getDeclaredMethods()) {
      if (method.getName().matches("writeObject|writeReplace")) {
        return true;
      }
    }
    return false;
  }

  private long addFields(long hash, Object value, Field[] fields, int nesting) {
    long mixed = hash;
    try {
      for (Field field : fields) {
        Class<?> type = field.getType();
        // The usual kinds of field are read without boxing.
        if (type == int.class || type == long.class || type == char.class) {
          mixed = mix(mixed, field.getLong(value));
        } else if (type == boolean.class) {
          mixed = mix(mixed, field.getBoolean(value) ? 1 : 0);
        } else {
          mixed = add(mixed, field.get(value), nesting);
        }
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

  private long addArray(long hash, Object array, int nesting) {
    int length = Array.getLength(array);
    long mixed = mix(hash, length);
    // The usual kinds of board are read directly, since Array.get is many times slower.
    for (int i = 0; i < length; i++) {
      if (array instanceof int[] numbers) {
        mixed = mix(mixed, numbers[i]);
      } else if (array instanceof byte[] numbers) {
        mixed = mix(mixed, numbers[i]);
      } else if (array instanceof char[] letters) {
        mixed = mix(mixed, letters[i]);
      } else {
        Object element = array instanceof Object[] objects ? objects[i] : Array.get(array, i);
        mixed = add(mixed, element, nesting);
      }
    }
    return mixed;
  }

  private long addEntry(long hash, Map.Entry<?, ?> entry, int nesting) {
    return add(add(hash, entry.getKey(), nesting), entry.getValue(), nesting);
  }

  private static long addText(long hash, String text) {
    long mixed = mix(hash, text.length());
    for (int i = 0; i < text.length(); i++) {
      mixed = mix(mixed, text.charAt(i));
    }
    return mixed;
  }

  /** Both halves of a 128-bit product, so that every bit of the value reaches every other. */
  private static long mix(long hash, long value) {
    long sum = hash + value;
    return sum * GOLDEN_RATIO ^ Math.multiplyHigh(sum, GOLDEN_RATIO);
  }
}
