package dev.plywood.gobang.rules;

import dev.plywood.search.Position;
import java.util.Arrays;
import java.util.Locale;
import java.util.SplittableRandom;

/**
 * A game of gobang. Dark starts, five or more in a line wins, and a full board is a tie.
 *
 * <p>A move is a point. Points number a grid with a border of walls around the board, so that
 * walking along a line needs no bounds check.
 */
public final class Board implements Position {
  public static final int MIN_SIZE = 5;
  public static final int MAX_SIZE = 26;

  public static final int DARK = 0;
  public static final int LIGHT = 1;
  public static final int EMPTY = 2;
  public static final int WALL = 3;

  /** The distance between a point and the one below it. */
  public static final int STRIDE = 32;

  private static final int BORDER = 5;

  /** Every point, walls included, is below this. */
  public static final int POINTS = STRIDE * (MAX_SIZE + 2 * BORDER);

  public static final int DIRECTIONS = 4;

  private static final int[] STEPS = {1, STRIDE, STRIDE + 1, STRIDE - 1};
  private static final long[] KEYS = new SplittableRandom(5).longs(2 * POINTS).toArray();

  private final int size;
  private final byte[] stones = new byte[POINTS];
  private final int[] history;
  private int count;
  private int passes;
  private int winner = EMPTY;
  private long key;

  /** An empty board. */
  public Board(int size) {
    if (size < MIN_SIZE || size > MAX_SIZE) {
      throw new IllegalArgumentException(
          "the size must be from " + MIN_SIZE + " to " + MAX_SIZE + ", not " + size);
    }
    this.size = size;
    history = new int[size * size];
    Arrays.fill(stones, (byte) WALL);
    for (int row = 0; row < size; row++) {
      Arrays.fill(stones, point(0, row), point(size, row), (byte) EMPTY);
    }
  }

  /** The point at a column and row, both counted from 0 at the top left. */
  public static int point(int column, int row) {
    return (row + BORDER) * STRIDE + column + BORDER;
  }

  public static int column(int point) {
    return (point & (STRIDE - 1)) - BORDER;
  }

  public static int row(int point) {
    return point / STRIDE - BORDER;
  }

  /** What to add to a point to go one step across, down, or along either diagonal. */
  public static int step(int direction) {
    return STEPS[direction];
  }

  /** What a stone contributes to a position's key. */
  public static long keyOf(int point, int colour) {
    return KEYS[2 * point + colour];
  }

  /** A point as the course writes it, such as {@code f6}. */
  public static String name(int point) {
    return (char) ('a' + column(point)) + Integer.toString(row(point) + 1);
  }

  public Board copy() {
    Board copy = new Board(size);
    for (int move : history()) {
      copy.make(move);
    }
    return copy;
  }

  public int size() {
    return size;
  }

  /** {@link #DARK}, {@link #LIGHT}, {@link #EMPTY} or {@link #WALL}. */
  public int stoneAt(int point) {
    return stones[point];
  }

  /** The colour that has five in a line, or {@link #EMPTY}. */
  public int winner() {
    return winner;
  }

  /** Hands the turn over without a stone, as some saved games do. No copy or key shows it. */
  public void pass() {
    passes ^= 1;
  }

  /** The moves so far. */
  public int[] history() {
    return Arrays.copyOf(history, count);
  }

  @Override
  public int maxMoves() {
    return history.length;
  }

  @Override
  public int moves(int[] buffer) {
    int found = 0;
    for (int row = 0; row < size && winner == EMPTY; row++) {
      for (int point = point(0, row); stones[point] != WALL; point++) {
        if (stones[point] == EMPTY) {
          buffer[found++] = point;
        }
      }
    }
    return found;
  }

  @Override
  public void make(int point) {
    int colour = side();
    stones[point] = (byte) colour;
    key ^= keyOf(point, colour);
    history[count++] = point;
    for (int step : STEPS) {
      if (run(point, step) + 1 + run(point, -step) >= 5) {
        winner = colour;
      }
    }
  }

  /** How many stones of this point's colour follow it. */
  private int run(int point, int step) {
    int length = 0;
    while (stones[point + (length + 1) * step] == stones[point]) {
      length++;
    }
    return length;
  }

  @Override
  public void unmake(int point) {
    count--;
    key ^= keyOf(point, side());
    stones[point] = EMPTY;
    winner = EMPTY;
  }

  @Override
  public int side() {
    return (count + passes) & 1;
  }

  @Override
  public boolean isOver() {
    return winner != EMPTY || count == history.length;
  }

  @Override
  public long key() {
    return key;
  }

  @Override
  public int maxPliesLeft() {
    return history.length - count;
  }

  @Override
  public String notation(int point) {
    return name(point);
  }

  @Override
  public int parseMove(String text) {
    String move = text.replaceAll("\\s", "").toLowerCase(Locale.ROOT);
    if (!move.matches("[a-z][0-9]{1,9}")) {
      throw new IllegalArgumentException(
          "a move is a column letter and a row number, such as " + name(point(2, 2)));
    }
    int column = move.charAt(0) - 'a';
    int row = Integer.parseInt(move.substring(1)) - 1;
    if (column >= size || row < 0 || row >= size) {
      throw new IllegalArgumentException(
          move + " is off the board, which runs from a1 to " + name(point(size - 1, size - 1)));
    }
    if (isOver()) {
      throw new IllegalArgumentException("the game is over");
    }
    if (stones[point(column, row)] != EMPTY) {
      throw new IllegalArgumentException(move + " is already taken");
    }
    return point(column, row);
  }
}
