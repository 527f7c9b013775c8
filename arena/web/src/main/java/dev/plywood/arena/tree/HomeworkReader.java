package dev.plywood.arena.tree;

import com.google.common.base.CharMatcher;
import com.google.common.collect.Iterables;
import com.google.common.collect.Maps;
import dev.plywood.search.console.Text;
import java.math.BigDecimal;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Reads a tree as it is typed, or pasted from slides and other languages.
 *
 * <pre>
 * node = [probability ":"] [name "="] (list | name list | kind list | leaf)
 * list = "[" node, node, ... "]"
 * kind = "max" | "min" | "chance" | "exp" | "avg" | ...
 * leaf = number | infinity | name | "?"
 * </pre>
 */
final class HomeworkReader {
  private static final String OPENERS = "[({";
  private static final String CLOSERS = "])}";
  private static final CharMatcher OPENER = CharMatcher.anyOf(OPENERS);
  private static final CharMatcher BLANK = CharMatcher.whitespace();
  private static final CharMatcher INVISIBLE = CharMatcher.anyOf("\uFEFF\u200B\u001A");
  private static final CharMatcher MINUS = CharMatcher.anyOf("\u2212\u2013\u2010\u2011");
  private static final CharMatcher SEPARATOR = CharMatcher.anyOf(",;");
  private static final CharMatcher END_OF_WORD =
      BLANK.or(SEPARATOR).or(CharMatcher.anyOf(OPENERS + CLOSERS + ":="));
  private static final String DECIMAL = "(\\d{1,12}(?:\\.\\d{0,12})?|\\.\\d{1,12})";
  private static final Pattern NUMBER = Pattern.compile("[+-]?" + DECIMAL);
  private static final Pattern PROBABILITY =
      Pattern.compile(DECIMAL + "(?:(%)|/([1-9]\\d{0,11}))?");
  private static final Pattern INFINITY = Pattern.compile("(?i)[+-]?(inf|infinity|\\\\infty|∞)");
  private static final Pattern NAME = Pattern.compile("\\p{L}[\\p{L}\\p{N}_'’]{0,19}");
  private static final Map<Kind, Pattern> KINDS =
      Map.of(
          Kind.MAX, Pattern.compile("(?i)max(imum|imi[sz]er?)?"),
          Kind.MIN, Pattern.compile("(?i)min(imum|imi[sz]er?)?"),
          Kind.CHANCE,
              Pattern.compile("(?i)chance|exp(ect(ed|ation|imax)?)?|avg|average|mean|rand(om)?"));

  /** A run of characters between punctuation, which may be empty, and its place. */
  private record Word(String text, int start) {}

  private final String text;
  private final Set<String> names = new HashSet<>();
  private int at;
  private int nodes;

  /** Throws a {@link NotationException} for a mistake, as each method does. */
  HomeworkReader(String typed) {
    // One character stays one character, so that a mistake's place is its place as typed.
    StringBuilder plain = new StringBuilder();
    for (char c : INVISIBLE.replaceFrom(MINUS.replaceFrom(typed, '-'), ' ').toCharArray()) {
      String usual = Normalizer.normalize(String.valueOf(c), Normalizer.Form.NFKC);
      plain.append(usual.length() == 1 ? usual.charAt(0) : c);
    }
    text = plain.toString();
    DecimalCommas.refuse(text);
  }

  /** The tree, where {@code first} moves at the root. Nodes without names have empty labels. */
  Tree tree(Kind first) {
    if (OPENER.matchesNoneOf(text)) {
      throw new IllegalArgumentException(
          "a tree is nested lists of numbers, such as [[3,12,8],[2,4,6],[14,5,2]],"
              + " or a row of leaves with a branching factor");
    }
    Tree root = node(first, Value.NONE, 0);
    if (root.kind() == Kind.LEAF) {
      throw new NotationException("a tree starts with a bracket", text, 0, at);
    }
    requireEnd();
    return root;
  }

  /** A flat row of leaves, with or without brackets around it. */
  List<Tree> row() {
    List<Tree> row = nextIsIn(OPENER) ? list(Kind.MAX, false, 0) : children(Kind.MAX, false, 0);
    requireEnd();
    if (row.stream().anyMatch(leaf -> leaf.kind() != Kind.LEAF)) {
      throw new IllegalArgumentException(
          "a branching factor is for a flat row of leaves, and this tree has its own brackets");
    }
    return row;
  }

  private void requireEnd() {
    if (nextIsIn(CharMatcher.any())) {
      throw fault("the tree has ended, but " + Text.quote(text.substring(at)) + " follows");
    }
  }

  private Tree node(Kind turn, Value probability, int depth) {
    if (++nodes > Tree.MAX_NODES) {
      throw new IllegalArgumentException("a tree may have " + Tree.MAX_NODES + " nodes");
    }
    String label = wordBefore('=').map(this::name).orElse("");
    Word word = word();
    Kind stated =
        Iterables.getFirst(
            Maps.filterValues(KINDS, words -> words.matcher(word.text()).matches()).keySet(), null);
    boolean isName =
        NAME.matcher(word.text()).matches() && !INFINITY.matcher(word.text()).matches();
    boolean headsList = word.text().isEmpty() || stated != null || (isName && label.isEmpty());
    if (!headsList || !nextIsIn(OPENER)) {
      String name = label.isEmpty() && isName ? name(word) : label;
      return new Tree(name, Kind.LEAF, "", probability, leaf(word), List.of());
    }
    Kind kind = stated == null ? turn : stated;
    // Chance takes nobody's turn: MAX, chance and MIN may follow one another.
    boolean isChance = kind == Kind.CHANCE;
    List<Tree> children = list(isChance ? turn : kind.opponent(), isChance, depth);
    String name = stated == null && isName ? name(word) : label;
    return new Tree(
        name, kind, "", probability, Value.NONE, isChance ? weighted(children, word) : children);
  }

  private List<Tree> list(Kind turn, boolean isChance, int depth) {
    if (depth == Homework.MAX_DEPTH) {
      throw fault("a tree may be " + Homework.MAX_DEPTH + " levels deep");
    }
    char closer = CLOSERS.charAt(OPENERS.indexOf(text.charAt(at++)));
    List<Tree> children = children(turn, isChance, depth);
    if (!nextIsIn(CharMatcher.is(closer))) {
      throw fault("a '" + closer + "' is missing");
    }
    if (children.isEmpty()) {
      throw fault("a list needs at least one number or list in it");
    }
    at++;
    return children;
  }

  private List<Tree> children(Kind turn, boolean isChance, int depth) {
    List<Tree> children = new ArrayList<>();
    while (nextIsIn(CharMatcher.noneOf(CLOSERS))) {
      Optional<Word> odds = wordBefore(':');
      if (odds.isPresent() && !isChance) {
        throw fault(
            odds.get(), "a colon is for a probability in chance[0.5:2,0.5:4]; a name takes =");
      }
      children.add(node(turn, odds.map(this::probability).orElse(Value.NONE), depth + 1));
      at += nextIsIn(SEPARATOR) ? 1 : 0;
    }
    return children;
  }

  /** A chance node's outcomes, which are equally likely if no probabilities are given. */
  private List<Tree> weighted(List<Tree> outcomes, Word chance) {
    if (outcomes.stream().noneMatch(outcome -> outcome.probability().isKnown())) {
      Value share = Value.fraction(BigDecimal.ONE, BigDecimal.valueOf(outcomes.size()));
      return outcomes.stream()
          .map(one -> new Tree(one.label(), one.kind(), "", share, one.value(), one.children()))
          .toList();
    }
    if (!outcomes.stream().allMatch(outcome -> outcome.probability().isKnown())) {
      throw fault(chance, "give a probability to every outcome of this chance node, or to none");
    }
    Value sum =
        Value.rounded(
            outcomes.stream()
                .map(outcome -> outcome.probability().number())
                .reduce(BigDecimal.ZERO, BigDecimal::add));
    if (sum.number().compareTo(BigDecimal.ONE) != 0) {
      throw fault(
          chance,
          "these probabilities add up to "
              + Value.of(sum.number()).text()
              + ", not 1; fractions such as 1/3 are exact");
    }
    return outcomes;
  }

  private Value leaf(Word word) {
    String typed = word.text();
    if (typed.isEmpty()) {
      throw fault("a number is missing");
    } else if (NUMBER.matcher(typed).matches()) {
      return Value.of(new BigDecimal(typed));
    } else if (INFINITY.matcher(typed).matches()) {
      return typed.startsWith("-") ? Value.MINUS_INFINITY : Value.INFINITY;
    } else if (typed.equals("?") || NAME.matcher(typed).matches()) {
      return Value.unknown(typed);
    }
    throw fault(
        word, Text.quote(typed) + " is not a number such as 7, -12 or 0.5, of up to 12 digits");
  }

  private Value probability(Word word) {
    Matcher parts = PROBABILITY.matcher(word.text());
    if (!parts.matches()) {
      throw fault(word, Text.quote(word.text()) + " is not a probability such as 0.5, 1/3 or 25%");
    }
    BigDecimal number = new BigDecimal(parts.group(1));
    if (parts.group(3) != null) {
      return Value.fraction(number, new BigDecimal(parts.group(3)));
    }
    return Value.of(parts.group(2) == null ? number : number.movePointLeft(2));
  }

  private String name(Word word) {
    if (!NAME.matcher(word.text()).matches()) {
      throw fault(
          word, Text.quote(word.text()) + " is not a name such as B or n1, of up to 20 letters");
    }
    if (!names.add(word.text())) {
      throw fault(
          word, "two nodes are called " + word.text() + "; give each its own name, or none");
    }
    return word.text();
  }

  /** Takes the next word and {@code mark} if they come in that order, and otherwise nothing. */
  private Optional<Word> wordBefore(char mark) {
    Word word = word();
    boolean found = nextIsIn(CharMatcher.is(mark));
    at = found ? at + 1 : word.start();
    return found ? Optional.of(word) : Optional.empty();
  }

  private Word word() {
    skipBlanks();
    int start = at;
    int end = END_OF_WORD.indexIn(text, start);
    at = end < 0 ? text.length() : end;
    return new Word(text.substring(start, at), start);
  }

  private boolean nextIsIn(CharMatcher kind) {
    skipBlanks();
    return at < text.length() && kind.matches(text.charAt(at));
  }

  private void skipBlanks() {
    while (at < text.length() && BLANK.matches(text.charAt(at))) {
      at++;
    }
  }

  private NotationException fault(String what) {
    return new NotationException(what, text, at, at + 1);
  }

  private NotationException fault(Word word, String what) {
    int length = Math.max(1, word.text().length());
    return new NotationException(what, text, word.start(), word.start() + length);
  }
}
