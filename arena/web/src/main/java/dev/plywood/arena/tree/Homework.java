package dev.plywood.arena.tree;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.base.Splitter;
import com.google.common.collect.Lists;
import dev.plywood.search.console.Text;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Makes the trees that belong to no game: typed ones and random ones. */
public final class Homework {
  public static final int MAX_DEPTH = 20;

  private static final int LETTERS = 26;
  private static final int LARGEST_RANDOM_LEAF = 20;

  private Homework() {}

  /**
   * Reads a tree such as {@code [[3,12,8],[2,4,6],[14,5,2]]}, or a flat row of leaves.
   *
   * @param branching blank, or for a row its branching factor, or one for each level
   * @throws IllegalArgumentException naming the fault; a {@link NotationException} has its place
   */
  public static Problem typed(String text, String branching, boolean minFirst) {
    HomeworkReader reader = new HomeworkReader(text);
    Kind first = minFirst ? Kind.MIN : Kind.MAX;
    if (branching.isBlank()) {
      return lettered(reader.tree(first), List.of());
    }
    List<Tree> row = reader.row();
    return lettered(grouped(row, levelsFor(row.size(), factors(branching)), first), List.of());
  }

  /**
   * A tree with random leaves, which are the same for a seed on every machine and in every release.
   *
   * @param branching the branching factor, or one for each level, which then gives the depth
   */
  public static Problem random(long seed, int depth, String branching, boolean minFirst) {
    checkArgument(depth >= 1 && depth <= MAX_DEPTH, "the depth must be from 1 to %s", MAX_DEPTH);
    checkArgument(seed >= 0, "the seed must be 0 or more");
    List<Integer> factors = factors(branching);
    List<Integer> levels =
        factors.size() == 1 ? Collections.nCopies(depth, factors.get(0)) : factors;
    Random random = new Random(seed);
    List<Tree> row;
    do {
      row = Stream.generate(() -> randomLeaf(random)).limit(leafCount(levels)).toList();
    } while (levels.size() > 1 && !hasCutOff(grouped(row, levels, Kind.MAX)));
    return lettered(
        grouped(row, levels, minFirst ? Kind.MIN : Kind.MAX),
        List.of("The leaves are random, from seed " + seed + "."));
  }

  private static Tree randomLeaf(Random random) {
    int number = random.nextInt(2 * LARGEST_RANDOM_LEAF + 1) - LARGEST_RANDOM_LEAF;
    return new Tree("", Kind.LEAF, "", Value.NONE, Value.of(BigDecimal.valueOf(number)), List.of());
  }

  /** An exercise with nothing to prune would teach nothing. */
  private static boolean hasCutOff(Tree tree) {
    TextbookSearch search = new TextbookSearch(Method.ALPHA_BETA, Conventions.USUAL);
    search.search(tree);
    return search.nodes() < tree.nodes().count();
  }

  private static List<Integer> factors(String branching) {
    List<String> words = Splitter.onPattern("[,;x×\\s]+").omitEmptyStrings().splitToList(branching);
    checkArgument(
        !words.isEmpty() && words.stream().allMatch(word -> word.matches("[2-9]|[1-9]\\d{1,3}")),
        "the branching factor is 2 or more, or one for each level such as 3,2,2, not %s",
        Text.quote(branching));
    return words.stream().map(Integer::valueOf).toList();
  }

  /** Each level's branching factor, from the root down, for a row of this many leaves. */
  private static List<Integer> levelsFor(int leaves, List<Integer> factors) {
    List<Integer> levels = new ArrayList<>(factors);
    while (factors.size() == 1 && leafCount(levels) < leaves) {
      levels.add(factors.get(0));
    }
    checkArgument(
        leafCount(levels) == leaves,
        "the row has %s leaves, but a tree that branches %s has %s;"
            + " each level may have its own factor, as in 3,2",
        leaves,
        levels.stream().map(String::valueOf).collect(Collectors.joining("×")),
        leafCount(levels));
    return levels;
  }

  private static int leafCount(List<Integer> levels) {
    int leaves = 1;
    int nodes = 1;
    for (int factor : levels) {
      leaves *= factor;
      nodes += leaves;
      checkArgument(nodes <= Tree.MAX_NODES, "a tree may have %s nodes", Tree.MAX_NODES);
    }
    return leaves;
  }

  private static Tree grouped(List<Tree> row, List<Integer> levels, Kind turn) {
    if (levels.isEmpty()) {
      return row.get(0);
    }
    List<Tree> children =
        Lists.partition(row, row.size() / levels.get(0)).stream()
            .map(part -> grouped(part, levels.subList(1, levels.size()), turn.opponent()))
            .toList();
    return new Tree("", turn, "", Value.NONE, Value.NONE, children);
  }

  /** Gives letters, level by level, to the nodes that have no names. */
  private static Problem lettered(Tree root, List<String> notes) {
    Set<String> taken = root.nodes().map(Tree::label).collect(Collectors.toSet());
    IdentityHashMap<Tree, String> letters = new IdentityHashMap<>();
    List<Tree> queue = new ArrayList<>(root.children());
    int count = 0;
    for (int i = 0; i < queue.size(); i++) {
      Tree node = queue.get(i);
      queue.addAll(node.children());
      do {
        count++;
      } while (node.label().isEmpty() && taken.contains(letters(count)));
      if (node.label().isEmpty()) {
        letters.put(node, letters(count));
      }
    }
    if (root.label().isEmpty() && !letters.isEmpty() && !taken.contains(letters(0))) {
      letters.put(root, letters(0));
    }
    List<String> all = new ArrayList<>(notes);
    if (!letters.isEmpty()) {
      all.add("Nodes are lettered level by level from the root, A.");
    }
    return new Problem(relabelled(root, letters), all, "");
  }

  private static Tree relabelled(Tree node, IdentityHashMap<Tree, String> labels) {
    String label = labels.getOrDefault(node, node.label());
    return new Tree(label, node.kind(), "", node.probability(), node.value(), node.children())
        .map(child -> relabelled(child, labels));
  }

  /** A to Z, then AA, AB and so on. */
  private static String letters(int index) {
    return (index < LETTERS ? "" : letters(index / LETTERS - 1)) + (char) ('A' + index % LETTERS);
  }
}
