package dev.plywood.search.console;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/**
 * A command line that is taken apart by asking for its pieces: first the flags and options, then
 * the positional arguments in order, then {@link #finish}. Every fault is a {@link UsageException}.
 */
public final class Arguments {
  private final List<String> words = new ArrayList<>();

  public Arguments(String... arguments) {
    for (String argument : arguments) {
      // A script saved with CRLF leaves a carriage return on its last argument.
      words.add(argument.strip());
    }
  }

  /** Takes a flag such as {@code -l}, and says whether it was there. */
  public boolean flag(String name) {
    return words.removeIf(name::equalsIgnoreCase);
  }

  /** Takes an option, written {@code --name value} or {@code --name=value}. */
  public Optional<Value> option(String name) {
    int index = indexOf(name);
    if (index < 0) {
      return Optional.empty();
    }
    String word = words.remove(index);
    boolean joined = word.length() > name.length();
    if (!joined && (index == words.size() || isOption(words.get(index)))) {
      throw new UsageException(name + " needs a value");
    }
    String text = joined ? word.substring(name.length() + 1) : words.remove(index);
    if (indexOf(name) >= 0) {
      throw new UsageException(name + " is given twice");
    }
    return Optional.of(new Value(name, text));
  }

  /** Takes the first word if it is this subcommand, and says whether it was. */
  public boolean command(String name) {
    boolean found = hasNext() && words.get(0).equalsIgnoreCase(name);
    if (found) {
      words.remove(0);
    }
    return found;
  }

  /** Refuses these options, which mean nothing in a {@code situation} such as "with --search". */
  public void forbid(String situation, String... names) {
    for (String name : names) {
      if (indexOf(name) >= 0) {
        throw new UsageException(name + " cannot be used " + situation);
      }
    }
  }

  /** Whether any word is left. */
  public boolean hasNext() {
    return !words.isEmpty();
  }

  /** Takes the next positional argument, which errors call {@code name}. */
  public Value next(String name) {
    rejectOptions();
    if (words.isEmpty()) {
      throw new UsageException(name + " is missing");
    }
    return new Value(name, words.remove(0));
  }

  /** Rejects whatever was not asked for. */
  public void finish() {
    rejectOptions();
    if (hasNext()) {
      throw new UsageException("unexpected argument " + Text.quote(words.get(0)));
    }
  }

  private void rejectOptions() {
    for (String word : words) {
      if (isOption(word)) {
        throw new UsageException("unknown option " + Text.quote(word));
      }
    }
  }

  private int indexOf(String name) {
    for (int i = 0; i < words.size(); i++) {
      String word = words.get(i).toLowerCase(Locale.ROOT);
      if (word.equals(name) || word.startsWith(name + "=")) {
        return i;
      }
    }
    return -1;
  }

  /** A negative number is a value, not an option. */
  private static boolean isOption(String word) {
    return word.length() > 1
        && word.charAt(0) == '-'
        && (word.charAt(1) == '-' || Character.isLetter(word.charAt(1)));
  }

  /** One argument's text, with the name that errors call it by. */
  public record Value(String name, String text) {
    public int asInt(int min, int max) {
      return (int) asLong(min, max, "a whole number from " + min + " to " + max);
    }

    public long asLong() {
      return asLong(Long.MIN_VALUE, Long.MAX_VALUE, "a whole number of at most 18 digits");
    }

    private long asLong(long min, long max, String expected) {
      try {
        long value = new BigInteger(text).longValueExact();
        if (value < min || value > max) {
          throw mustBe(expected);
        }
        return value;
      } catch (NumberFormatException | ArithmeticException e) {
        throw mustBe(expected);
      }
    }

    public double asDouble(int min, int max) {
      String expected = "a number from " + min + " to " + max;
      try {
        // BigDecimal refuses NaN, hexadecimal and the suffixes that Double would accept.
        double value = new BigDecimal(text).doubleValue();
        if (value < min || value > max) {
          throw mustBe(expected);
        }
        return value;
      } catch (NumberFormatException e) {
        throw mustBe(expected);
      }
    }

    /** The choice that the text names in either letter case, spelled as it is given here. */
    public String asOneOf(String... choices) {
      for (String choice : choices) {
        if (choice.equalsIgnoreCase(text)) {
          return choice;
        }
      }
      throw mustBe(String.join(" or ", choices));
    }

    /** The error for a value that is not what was expected. */
    public UsageException mustBe(String expected) {
      return new UsageException(name + " must be " + expected + ", not " + Text.quote(text));
    }
  }
}
