package dev.plywood.arena.bench;

import dev.plywood.search.StateGame;
import java.util.ArrayList;
import java.util.List;

/**
 * Connect-4 as a textbook's reader would write it: an array that is copied for each move, columns
 * tried from left to right, and no key of its own.
 */
record ImmutableFourInARow(int columns, int rows)
    implements StateGame<ImmutableFourInARow.State, Integer> {
  private static final int LOSS = -1000;

  /**
   * A board, on which a cell is 0 or its owner's side plus 1.
   *
   * @param lead how much nearer the centre the mover's discs are than the other side's
   */
  @SuppressWarnings("ArrayRecordComponent")
  record State(byte[] cells, int discs, boolean lost, int lead) {}

  @Override
  public State initialState() {
    return new State(new byte[columns * rows], 0, false, 0);
  }

  @Override
  public int side(State state) {
    return state.discs % 2;
  }

  @Override
  public boolean isOver(State state) {
    return state.lost || state.discs == columns * rows;
  }

  @Override
  public List<Integer> moves(State state) {
    List<Integer> open = new ArrayList<>(columns);
    for (int column = 0; column < columns; column++) {
      if (state.cells[(rows - 1) * columns + column] == 0) {
        open.add(column);
      }
    }
    return open;
  }

  @Override
  public State next(State state, Integer column) {
    byte[] cells = state.cells.clone();
    int row = 0;
    while (cells[row * columns + column] != 0) {
      row++;
    }
    cells[row * columns + column] = (byte) (side(state) + 1);
    boolean four =
        isFour(cells, column, row, 1, 0)
            || isFour(cells, column, row, 0, 1)
            || isFour(cells, column, row, 1, 1)
            || isFour(cells, column, row, 1, -1);
    int centrality = Math.min(column, columns - 1 - column) + Math.min(row, rows - 1 - row);
    return new State(cells, state.discs + 1, four, -state.lead - centrality);
  }

  @Override
  public int utility(State state, int ply) {
    return state.lost ? LOSS : isOver(state) ? 0 : state.lead;
  }

  private boolean isFour(byte[] cells, int column, int row, int across, int up) {
    return run(cells, column, row, across, up) + run(cells, column, row, -across, -up) >= 3;
  }

  /** How many of the same discs follow this one in a direction. */
  private int run(byte[] cells, int column, int row, int across, int up) {
    int count = 0;
    int x = column + across;
    int y = row + up;
    for (; x >= 0 && x < columns && y >= 0 && y < rows; x += across, y += up) {
      if (cells[y * columns + x] != cells[row * columns + column]) {
        break;
      }
      count++;
    }
    return count;
  }
}
