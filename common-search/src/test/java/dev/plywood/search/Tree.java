package dev.plywood.search;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/**
 * A game tree that a test spells out. A position is named by its path: "" is the start, "20" is
 * move 2 and then move 0, and "-" is a pass. Values are always for the side that starts.
 */
public final class Tree implements Position {
  private final int width;
  private final StringBuilder path = new StringBuilder();
  private final Map<String, Integer> values = new HashMap<>(Map.of("", 0));
  private final Map<String, Integer> rewards = new HashMap<>();
  private final Set<String> extraTurns = new HashSet<>();
  private boolean mirrored;
  private int length = Integer.MAX_VALUE;

  /** How often the utility has been asked. */
  public int evaluations;

  /** An endless tree with this many moves everywhere, in which everything is worth 0. */
  public Tree(int width) {
    this.width = width;
  }

  /** Sets the value of a position, and of those below it that have none of their own. */
  public Tree worth(String at, int value) {
    values.put(at, value);
    return this;
  }

  /** The move to this position collects a reward. */
  public Tree rewarding(String at, int reward) {
    rewards.put(at, reward);
    return this;
  }

  /** The move to this position keeps the turn. */
  public Tree keepingTurn(String at) {
    extraTurns.add(at);
    return this;
  }

  public Tree lasting(int plies) {
    length = plies;
    return this;
  }

  /** Makes it the mirror image of the tree that its keys stand for. */
  public Tree mirrored() {
    mirrored = true;
    return this;
  }

  public String path() {
    return path.toString();
  }

  public void pass() {
    path.append('-');
  }

  public int score(int ply) {
    evaluations++;
    int end = path.length();
    while (!values.containsKey(path.substring(0, end))) {
      end--;
    }
    return (side() == 0 ? 1 : -1) * values.get(path.substring(0, end));
  }

  @Override
  public int maxMoves() {
    return width;
  }

  @Override
  public int moves(int[] buffer) {
    int count = isOver() ? 0 : width;
    for (int i = 0; i < count; i++) {
      buffer[i] = i;
    }
    return count;
  }

  @Override
  public void make(int move) {
    path.append(move);
  }

  @Override
  public void unmake(int move) {
    path.setLength(path.length() - 1);
  }

  @Override
  public int side() {
    return (int) (path.length() - extraTurns.stream().filter(path()::startsWith).count()) % 2;
  }

  @Override
  public boolean isOver() {
    return path.length() == length;
  }

  @Override
  public long key() {
    return path.chars().asLongStream().reduce(1, (key, move) -> 131 * key + move);
  }

  @Override
  public int reward(int move) {
    return rewards.getOrDefault(path() + move, 0);
  }

  @Override
  public int toCanonical(int move) {
    return mirrored ? width - 1 - move : move;
  }

  @Override
  public int fromCanonical(int move) {
    return toCanonical(move);
  }

  @Override
  public int maxPliesLeft() {
    return length == Integer.MAX_VALUE ? length : length - path.length();
  }
}
