import dev.plywood.search.Game;
import dev.plywood.search.Position;
import dev.plywood.search.Score;
import java.util.Optional;
import java.util.function.UnaryOperator;

/** Connect-4 in the library's fastest form: one board, on which moves are made and taken back. */
public class ConnectFour implements Game<ConnectFour.Board> {
  private static final long CENTRE = 0b111111L << 21;
  private static final long MIDDLE = CENTRE << 7 | CENTRE | CENTRE >> 7;

  @Override
  public Board start() {
    return new Board();
  }

  /** For the side to move. Discs near the centre are in the most lines. */
  @Override
  public int score(Board board, int ply) {
    if (board.isOver()) {
      return board.isLost() ? Score.lossAt(ply) : 0;
    }
    return centrality(board.discs[board.side()]) - centrality(board.discs[1 - board.side()]);
  }

  private static int centrality(long discs) {
    return Long.bitCount(discs & CENTRE) + Long.bitCount(discs & MIDDLE);
  }

  // The rest of the Game is optional.

  @Override
  public String sideName(int side) {
    return side == 0 ? "X" : "O";
  }

  @Override
  public String picture(Board board) {
    StringBuilder text = new StringBuilder();
    for (int row = 5; row >= 0; row--) {
      for (int column = 0; column < 7; column++) {
        long cell = 1L << 7 * column + row;
        text.append((board.discs[0] & cell) != 0 ? 'X' : (board.discs[1] & cell) != 0 ? 'O' : '.');
        text.append(column < 6 ? ' ' : '\n');
      }
    }
    return text + "1 2 3 4 5 6 7";
  }

  @Override
  public Optional<UnaryOperator<Board>> copier() {
    return Optional.of(Board::copy);
  }

  /** A move is a column from 0. Each side's discs are bits: seven a column, six of them used. */
  public static class Board implements Position {
    private static final int[] CENTRE_FIRST = {3, 2, 4, 1, 5, 0, 6};

    /** How many bits apart neighbours are: up, down the diagonal, across and up the diagonal. */
    private static final int[] STEPS = {1, 6, 7, 8};

    private long[] discs = new long[2];
    private int[] heights = new int[7];
    private int plies;

    @Override
    public int maxMoves() {
      return 7;
    }

    @Override
    public int moves(int[] buffer) {
      if (isLost()) {
        return 0;
      }
      int count = 0;
      for (int column : CENTRE_FIRST) {
        if (heights[column] < 6) {
          buffer[count++] = column;
        }
      }
      return count;
    }

    @Override
    public void make(int column) {
      discs[plies++ % 2] ^= 1L << 7 * column + heights[column]++;
    }

    @Override
    public void unmake(int column) {
      discs[--plies % 2] ^= 1L << 7 * column + --heights[column];
    }

    @Override
    public int side() {
      return plies % 2;
    }

    @Override
    public boolean isOver() {
      return isLost() || plies == 42;
    }

    /** Each column adds up to a number that tells both its height and its colours. */
    @Override
    public long key() {
      return discs[0] + (discs[0] | discs[1]);
    }

    @Override
    public int maxPliesLeft() {
      return 42 - plies;
    }

    @Override
    public String notation(int column) {
      return Integer.toString(column + 1);
    }

    /** Whether the side that has just moved has four in a row. */
    private boolean isLost() {
      long theirs = discs[1 - side()];
      for (int step : STEPS) {
        long pairs = theirs & theirs >> step;
        if ((pairs & pairs >> 2 * step) != 0) {
          return true;
        }
      }
      return false;
    }

    private Board copy() {
      Board copy = new Board();
      copy.discs = discs.clone();
      copy.heights = heights.clone();
      copy.plies = plies;
      return copy;
    }
  }
}
