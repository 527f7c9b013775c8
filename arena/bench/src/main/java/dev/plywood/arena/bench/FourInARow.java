package dev.plywood.arena.bench;

import dev.plywood.search.Position;
import dev.plywood.search.Score;

/**
 * Connect-4 on two bitboards, for the comparison with aima-core. A column is seven bits, of which
 * the top one stays empty so that no line wraps around.
 */
final class FourInARow implements Position {
  static final int COLUMNS = 7;
  static final int ROWS = 6;

  private static final int HEIGHT = ROWS + 1;

  /** How many lines of four pass through each cell, a column at a time. */
  private static final int[] LINES = {
    3, 4, 5, 5, 4, 3, 0, 4, 6, 8, 8, 6, 4, 0, 5, 8, 11, 11, 8, 5, 0, 7, 10, 13, 13, 10, 7, 0, 5, 8,
    11, 11, 8, 5, 0, 4, 6, 8, 8, 6, 4, 0, 3, 4, 5, 5, 4, 3, 0
  };

  private long discs;

  /** The discs of the side that has just moved. */
  private long theirs;

  private int lead;

  /** What a disc is worth, with rows counted from the bottom. */
  static int worth(int column, int row) {
    return LINES[HEIGHT * column + row];
  }

  FourInARow copy() {
    FourInARow copy = new FourInARow();
    copy.discs = discs;
    copy.theirs = theirs;
    copy.lead = lead;
    return copy;
  }

  /** For the side to move: what its discs are worth, less the other side's. */
  int score(int ply) {
    return isLost() ? Score.lossAt(ply) : isFull() ? 0 : lead;
  }

  /** Both sides' discs. */
  long discs() {
    return discs;
  }

  /** The discs of the side to move. */
  long own() {
    return discs ^ theirs;
  }

  boolean isOpen(int column) {
    return (discs >>> (HEIGHT * column + ROWS - 1) & 1) == 0;
  }

  @Override
  public int maxMoves() {
    return COLUMNS;
  }

  @Override
  public int moves(int[] buffer) {
    if (isLost()) {
      return 0;
    }
    int count = 0;
    for (int column = 0; column < COLUMNS; column++) {
      if (isOpen(column)) {
        buffer[count++] = column;
      }
    }
    return count;
  }

  @Override
  public void make(int column) {
    int cell = firstFreeCell(column);
    discs ^= 1L << cell;
    theirs ^= discs;
    lead = -(lead + LINES[cell]);
  }

  @Override
  public void unmake(int column) {
    int cell = firstFreeCell(column) - 1;
    lead = -lead - LINES[cell];
    theirs ^= discs;
    discs ^= 1L << cell;
  }

  @Override
  public int side() {
    return Long.bitCount(discs) & 1;
  }

  @Override
  public boolean isOver() {
    return isLost() || isFull();
  }

  @Override
  public long key() {
    return discs + theirs;
  }

  @Override
  public int maxPliesLeft() {
    return COLUMNS * ROWS - Long.bitCount(discs);
  }

  private int firstFreeCell(int column) {
    return Long.numberOfTrailingZeros(~discs & (-1L << (HEIGHT * column)));
  }

  private boolean isFull() {
    return Long.bitCount(discs) == COLUMNS * ROWS;
  }

  private boolean isLost() {
    return (fours(1) | fours(HEIGHT - 1) | fours(HEIGHT) | fours(HEIGHT + 1)) != 0;
  }

  private long fours(int step) {
    long pairs = theirs & (theirs >>> step);
    return pairs & (pairs >>> (2 * step));
  }
}
