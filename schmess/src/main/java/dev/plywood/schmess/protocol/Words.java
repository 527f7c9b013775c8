package dev.plywood.schmess.protocol;

import dev.plywood.search.console.Text;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.StringTokenizer;

/** The words of one command, taken from the left. Keywords match in either letter case. */
final class Words {
  /** Numbers are clamped to this size, so that arithmetic on them cannot overflow. */
  private static final BigInteger HUGE = BigInteger.ONE.shiftLeft(50);

  private final List<String> words = new ArrayList<>();
  private int next;

  Words(String line) {
    for (StringTokenizer tokens = new StringTokenizer(line); tokens.hasMoreTokens(); ) {
      words.add(tokens.nextToken());
    }
  }

  boolean hasNext() {
    return next < words.size();
  }

  /** Takes the next word in lower case, or an empty one at the end. */
  String next() {
    return hasNext() ? words.get(next++).toLowerCase(Locale.ROOT) : "";
  }

  /** Whether there is a next word, and it does not match this pattern of keywords. */
  boolean hasNextOtherThan(String keywords) {
    return hasNext() && !words.get(next).toLowerCase(Locale.ROOT).matches(keywords);
  }

  /** Takes the next word if it is this keyword, and says whether it was. */
  boolean take(String keyword) {
    boolean found = hasNext() && words.get(next).equalsIgnoreCase(keyword);
    next += found ? 1 : 0;
    return found;
  }

  /** Takes the words up to a keyword or the end, and the keyword, and gives the former as typed. */
  String upTo(String keyword) {
    List<String> taken = new ArrayList<>();
    while (hasNext() && !take(keyword)) {
      taken.add(words.get(next++));
    }
    return String.join(" ", taken);
  }

  /** Takes the value of {@code name}, which is {@code true} or {@code false}. */
  boolean truthValue(String name) {
    String word = next();
    if (!word.matches("true|false")) {
      throw new IllegalArgumentException(name + " must be true or false, not " + Text.quote(word));
    }
    return word.equals("true");
  }

  /** Takes the value of {@code name}. A word that is no number stays, since it may be a keyword. */
  long number(String name) {
    String word = hasNext() ? words.get(next) : "";
    if (!word.matches("[-+]?[0-9]{1,100}")) {
      throw new IllegalArgumentException(name + " needs a whole number, not " + Text.quote(word));
    }
    next++;
    return new BigInteger(word).min(HUGE).max(HUGE.negate()).longValue();
  }

  /** The same for a value that must lie in a range. */
  int number(String name, int min, int max) {
    long value = number(name);
    if (value < min || value > max) {
      throw new IllegalArgumentException(name + " must be from " + min + " to " + max);
    }
    return (int) value;
  }
}
