import dev.plywood.search.Score;
import dev.plywood.search.StateGame;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** Hex on 7x7. Red joins top to bottom, and Blue left to right. There is no swap. */
public class Hex implements StateGame<Hex.Stones, Integer> {
  private static final int SIZE = 7;

  // A cell's bit is 8 * row + column, so a step off the side lands on a bit that is no cell.
  private static final long CELLS = 0x007F7F7F7F7F7F7FL;
  private static final long[] FROM = {0x7FL, 0x0001010101010101L};
  private static final long[] TO = {0x7FL << 48, 0x0001010101010101L << 6};

  private static final List<Integer> CENTRE_FIRST =
      IntStream.range(0, 64)
          .filter(cell -> (CELLS >>> cell & 1) != 0)
          .boxed()
          .sorted(Comparator.comparing(cell -> Math.hypot(cell % 8 - 3, cell / 8 - 3)))
          .toList();

  record Stones(long red, long blue, int side) {
    long of(int player) {
      return player == 0 ? red : blue;
    }
  }

  public Stones initialState() {
    return new Stones(0, 0, 0);
  }

  public int side(Stones s) {
    return s.side;
  }

  public boolean isOver(Stones s) {
    int last = 1 - s.side;
    return (spread(FROM[last] & s.of(last), s.of(last)) & TO[last]) != 0;
  }

  public List<Integer> moves(Stones s) {
    List<Integer> moves = new ArrayList<>();
    for (Integer cell : CENTRE_FIRST) {
      if (((s.red | s.blue) >>> cell & 1) == 0) {
        moves.add(cell);
      }
    }
    return moves;
  }

  public Stones next(Stones s, Integer cell) {
    long stone = 1L << cell;
    return s.side == 0 ? new Stones(s.red | stone, s.blue, 1) : new Stones(s.red, s.blue | stone, 0);
  }

  /** How many fewer stones the mover needs to finish a chain than the other side does. */
  public int utility(Stones s, int ply) {
    return isOver(s) ? Score.lossAt(ply) : 100 * (needed(s, 1 - s.side) - needed(s, s.side));
  }

  public String notation(Integer cell) {
    return "" + (char) ('a' + cell % 8) + (cell / 8 + 1);
  }

  public String sideName(int side) {
    return side == 0 ? "Red" : "Blue";
  }

  public String show(Stones s) {
    StringBuilder board = new StringBuilder(" a b c d e f g");
    for (int row = 0; row < SIZE; row++) {
      board.append("\n" + " ".repeat(row) + (row + 1));
      for (int cell = 8 * row; cell < 8 * row + SIZE; cell++) {
        board.append((s.red >>> cell & 1) != 0 ? " R" : (s.blue >>> cell & 1) != 0 ? " B" : " .");
      }
    }
    return board.toString();
  }

  /** A breadth-first search from a player's edge, in which each round adds one empty cell. */
  private static int needed(Stones s, int player) {
    long own = s.of(player);
    long open = CELLS & ~s.of(1 - player);
    long reached = spread(FROM[player] & own, own);
    int stones = 0;
    for (; (reached & TO[player]) == 0 && stones < SIZE * SIZE; stones++) {
      reached = spread((FROM[player] | withNeighbours(reached)) & open, own);
    }
    return stones;
  }

  /** These cells, and all the stones that are joined to them. */
  private static long spread(long cells, long stones) {
    long more = cells | withNeighbours(cells) & stones;
    return more == cells ? cells : spread(more, stones);
  }

  private static long withNeighbours(long c) {
    return c | c << 1 | c >>> 1 | c << 7 | c >>> 7 | c << 8 | c >>> 8;
  }
}
