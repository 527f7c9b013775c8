import dev.plywood.search.StateGame;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** 2048, a game for one: slide the tiles, and equal ones merge. Chance then adds a 2 or a 4. */
public class Tiles implements StateGame.WithChance<Tiles.Grid, Integer> {
  private static final List<String> SLIDES = List.of("left", "up", "right", "down");

  /** Chance's move is this, plus twice the cell, plus 1 for a 4. */
  private static final int DROP = 4;

  /** Each cell's power of two, or 0; how many tiles chance has yet to add; and the points so far. */
  record Grid(int[] powers, int drops, int points) {}

  public Grid initialState() {
    return new Grid(new int[16], 2, 0);
  }

  public int side(Grid g) {
    return 0;
  }

  public boolean isChance(Grid g) {
    return g.drops > 0;
  }

  public boolean isOver(Grid g) {
    return gaps(g) == 0 && moves(g).isEmpty();
  }

  public List<Integer> moves(Grid g) {
    List<Integer> moves = new ArrayList<>();
    for (int slide = 0; slide < DROP && g.drops == 0; slide++) {
      if (!Arrays.equals(next(g, slide).powers, g.powers)) {
        moves.add(slide);
      }
    }
    for (int drop = 0; drop < 32 && g.drops > 0; drop++) {
      if (g.powers[drop / 2] == 0) {
        moves.add(DROP + drop);
      }
    }
    return moves;
  }

  public double probability(Grid g, Integer drop) {
    return (drop % 2 == 0 ? 0.9 : 0.1) / gaps(g);
  }

  public Grid next(Grid g, Integer move) {
    if (move >= DROP) {
      int[] powers = g.powers.clone();
      powers[(move - DROP) / 2] = 1 + move % 2;
      return new Grid(powers, g.drops - 1, g.points);
    }
    int[] powers = new int[16];
    int points = g.points;
    for (int line = 0; line < 4; line++) {
      int filled = 0;
      int mayMerge = 0;
      for (int i = 0; i < 4; i++) {
        int power = g.powers[cell(move, line, i)];
        if (power > 0 && power == mayMerge) {
          points += 1 << ++powers[cell(move, line, filled - 1)];
          mayMerge = 0;
        } else if (power > 0) {
          powers[cell(move, line, filled++)] = power;
          mayMerge = power;
        }
      }
    }
    return new Grid(powers, 1, points);
  }

  /** The points so far, and a guess at more for as long as there is room. */
  public int utility(Grid g, int ply) {
    return g.points + (isOver(g) ? 0 : 1000 + 100 * gaps(g));
  }

  public String notation(Integer move) {
    return move < DROP ? SLIDES.get(move) : (2 << move % 2) + "@" + (move - DROP) / 2;
  }

  public String show(Grid g) {
    StringBuilder grid = new StringBuilder();
    for (int cell = 0; cell < 16; cell++) {
      grid.append(String.format(cell % 4 == 3 ? "%6s\n" : "%6s", g.powers[cell] == 0 ? "." : 1 << g.powers[cell]));
    }
    return grid + "points: " + g.points;
  }

  /** The cell that is so far from the wall towards which a line slides. */
  private static int cell(int slide, int line, int distance) {
    int along = slide < 2 ? distance : 3 - distance;
    return slide % 2 == 0 ? 4 * line + along : 4 * along + line;
  }

  private static int gaps(Grid g) {
    int gaps = 0;
    for (int power : g.powers) {
      gaps += power == 0 ? 1 : 0;
    }
    return gaps;
  }
}
