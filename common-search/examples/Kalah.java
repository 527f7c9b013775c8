import dev.plywood.search.StateGame;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Kalah with six pits a side. A last seed in your own store earns another turn. */
public class Kalah implements StateGame<Kalah.Board, Integer> {
  private static final int PITS = 6;

  /** Each side's pits and then its store. */
  private static final int ROW = PITS + 1;

  private final int seeds;

  record Board(int[] holes, int side) {}

  public Kalah() {
    this("4");
  }

  /** {@code --setup} gives the seeds in each pit. */
  public Kalah(String setup) {
    seeds = Integer.parseInt(setup);
  }

  public Board initialState() {
    int[] holes = new int[2 * ROW];
    Arrays.setAll(holes, hole -> hole % ROW == PITS ? 0 : seeds);
    return new Board(holes, 0);
  }

  public int side(Board b) {
    return b.side;
  }

  public boolean isOver(Board b) {
    return inPits(b, 0) == 0 || inPits(b, 1) == 0;
  }

  /** The pits from 1 to 6, with those nearest the store first. */
  public List<Integer> moves(Board b) {
    List<Integer> pits = new ArrayList<>();
    for (int pit = PITS; pit >= 1; pit--) {
      if (b.holes[b.side * ROW + pit - 1] > 0) {
        pits.add(pit);
      }
    }
    return pits;
  }

  public Board next(Board b, Integer pit) {
    int[] holes = b.holes.clone();
    int at = b.side * ROW + pit - 1;
    holes[at] = 0;
    for (int left = b.holes[at]; left > 0; ) {
      at = (at + 1) % holes.length;
      if (at != store(1 - b.side)) {
        holes[at]++;
        left--;
      }
    }
    if (at == store(b.side)) {
      return new Board(holes, b.side);
    }
    int opposite = 2 * PITS - at;
    if (at / ROW == b.side && holes[at] == 1 && holes[opposite] > 0) {
      holes[store(b.side)] += 1 + holes[opposite];
      holes[at] = 0;
      holes[opposite] = 0;
    }
    return new Board(holes, 1 - b.side);
  }

  /** The lead in the stores. At the end, each side also keeps the seeds in its pits. */
  public int utility(Board b, int ply) {
    int lead = b.holes[store(b.side)] - b.holes[store(1 - b.side)];
    return isOver(b) ? lead + inPits(b, b.side) - inPits(b, 1 - b.side) : lead;
  }

  public String show(Board b) {
    StringBuilder far = new StringBuilder(String.format("%3d |", b.holes[store(1)]));
    StringBuilder near = new StringBuilder("    |");
    for (int pit = 0; pit < PITS; pit++) {
      far.append(String.format("%3d", b.holes[2 * PITS - pit]));
      near.append(String.format("%3d", b.holes[pit]));
    }
    return far + " |\n" + near + String.format(" |%3d", b.holes[store(0)]);
  }

  private static int store(int side) {
    return side * ROW + PITS;
  }

  private static int inPits(Board b, int side) {
    int sum = 0;
    for (int hole = side * ROW; hole < store(side); hole++) {
      sum += b.holes[hole];
    }
    return sum;
  }
}
