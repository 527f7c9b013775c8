package dev.plywood.search.support;

import dev.plywood.search.Game;
import dev.plywood.search.Position;
import dev.plywood.search.StatePosition;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.util.BitSet;
import java.util.Collection;
import java.util.Map;
import java.util.Set;
import java.util.function.IntConsumer;

/**
 * The facts about one position, each as a code. A fact is a field's place in the state, with its
 * value if that is small and otherwise with one of its bits, which suits both boards and bitboards.
 */
public final class Features implements IntConsumer {
  /** The most facts that one position has. */
  public static final int MAX_COUNT = 1024;

  private static final int MAX_NESTING = 5;
  private static final int SMALL = 64;

  /** Small numbers also share a fact with their neighbours, in groups of this many. */
  private static final int GROUP = 4;

  private static final ClassValue<Field[]> FIELDS =
      new ClassValue<>() {
        @Override
        protected Field[] computeValue(Class<?> type) {
          return DeepHash.fieldsOf(type).stream()
              .filter(Field::trySetAccessible)
              .toArray(Field[]::new);
        }
      };

  /** The first {@link #count} are the last position's. */
  public final int[] codes = new int[MAX_COUNT];

  public int count;

  /** The side to move, or 0 if the game lists facts that say all there is to say. */
  public int side;

  /** Lists a position's facts, in place of the last one's. */
  public <P extends Position> void read(Game<P> game, P position) {
    count = 0;
    game.features(position, this);
    side = count == 0 ? position.side() : 0;
    if (count == 0) {
      add(1, position instanceof StatePosition<?, ?> stack ? stack.state() : position, 0);
    }
  }

  @Override
  public void accept(int code) {
    if (count < MAX_COUNT) {
      codes[count++] = code;
    }
  }

  private void add(int place, Object value, int nesting) {
    if (value == null || nesting > MAX_NESTING || count == MAX_COUNT) {
      return;
    } else if (value instanceof int[] numbers) {
      for (int i = 0; i < numbers.length; i++) {
        addNumber(mix(place, i), numbers[i]);
      }
    } else if (value instanceof long[] boards) {
      for (int i = 0; i < boards.length; i++) {
        addBits(mix(place, i), boards[i]);
      }
    } else if (value instanceof byte[] numbers) {
      for (int i = 0; i < numbers.length; i++) {
        addNumber(mix(place, i), numbers[i]);
      }
    } else if (value instanceof char[] letters) {
      for (int i = 0; i < letters.length; i++) {
        accept(mix(mix(place, i), letters[i]));
      }
    } else if (value instanceof Object[] objects) {
      for (int i = 0; i < objects.length; i++) {
        add(mix(place, i), objects[i], nesting + 1);
      }
    } else if (value instanceof Record || value.getClass().getClassLoader() != null) {
      addFields(place, value, nesting);
    } else {
      addOther(place, value, nesting);
    }
  }

  private void addFields(int place, Object value, int nesting) {
    if (value instanceof Enum<?> constant) {
      accept(mix(place, constant.name().hashCode()));
      return;
    }
    Field[] fields = FIELDS.get(value.getClass());
    try {
      for (int i = 0; i < fields.length; i++) {
        if (fields[i].getType() == long.class) {
          addBits(mix(place, i), fields[i].getLong(value));
        } else if (fields[i].getType() == int.class) {
          addNumber(mix(place, i), fields[i].getInt(value));
        } else {
          add(mix(place, i), fields[i].get(value), nesting + 1);
        }
      }
    } catch (IllegalAccessException e) {
      throw new IllegalStateException(e);
    }
  }

  private void addOther(int place, Object value, int nesting) {
    if (value instanceof Long bits) {
      addBits(place, bits);
    } else if (value instanceof Number number) {
      addNumber(place, (int) Math.round(number.doubleValue()));
    } else if (value instanceof Boolean flag) {
      addNumber(place, flag ? 1 : 0);
    } else if (value instanceof String text) {
      add(place, text.toCharArray(), nesting);
    } else if (value instanceof BitSet bits) {
      add(place, bits.toLongArray(), nesting);
    } else if (value instanceof Set<?> set) {
      set.forEach(element -> accept(mix(place, (int) DeepHash.shallow(element))));
    } else if (value instanceof Collection<?> list) {
      add(place, list.toArray(), nesting);
    } else if (value instanceof Map<?, ?> map) {
      map.forEach(
          (key, element) -> add(mix(place, (int) DeepHash.shallow(key)), element, nesting + 1));
    } else if (value.getClass().isArray()) {
      for (int i = 0; i < Array.getLength(value); i++) {
        add(mix(place, i), Array.get(value, i), nesting + 1);
      }
    } else {
      accept(mix(place, (int) DeepHash.shallow(value)));
    }
  }

  /** Zero is no fact, which spares the empty squares. */
  private void addNumber(int place, int number) {
    if (Math.abs(number) >= SMALL) {
      addBits(mix(place, number < 0 ? -SMALL : SMALL), Math.abs(number));
    } else if (number != 0) {
      accept(mix(place, number));
    }
    if (number / GROUP != 0 && Math.abs(number) < SMALL) {
      accept(mix(place, 2 * SMALL + number / GROUP));
    }
  }

  private void addBits(int place, long bits) {
    for (long left = bits; left != 0; left &= left - 1) {
      accept(mix(place, Long.numberOfTrailingZeros(left)));
    }
  }

  /** Codes stay below a billion, as numbers in a file of weights must. */
  private static int mix(int place, int part) {
    int mixed = (place * 0x01000193 + part) * 0x9E3779B1;
    return (mixed ^ mixed >>> 15) & 0x1FFFFFFF;
  }
}
