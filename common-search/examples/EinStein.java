import dev.plywood.search.StateGame;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Ingo Althoefer's dice race on 5x5, from a fixed start. The die names the stone to move, or if that
 * is gone, the next higher or lower one. A stone removes whatever it lands on. Reach the far corner,
 * or remove all of the other side's stones.
 */
public class EinStein implements StateGame.WithChance<EinStein.Race, Integer> {
  private static final int SIZE = 5;
  private static final int STONES = 6;
  private static final int GOAL = SIZE * SIZE;
  private static final int WIN = 1000;
  private static final int[] STEPS = {SIZE + 1, 1, SIZE};
  private static final List<Integer> FACES = List.of(1, 2, 3, 4, 5, 6);

  /** Each side's stones on squares from 1 in its own corner, or 0 if gone. The die is 0 until thrown. */
  record Race(int[] squares, int side, int die) {}

  public Race initialState() {
    return new Race(new int[] {3, 2, 1, 7, 6, 11, 3, 2, 1, 7, 6, 11}, 0, 0);
  }

  public int side(Race r) {
    return r.side;
  }

  public boolean isChance(Race r) {
    return r.die == 0;
  }

  public boolean isOver(Race r) {
    return hasWon(r, 0) || hasWon(r, 1);
  }

  /** A throw is its face. A step is ten times the stone's number, plus its direction. */
  public List<Integer> moves(Race r) {
    if (r.die == 0) {
      return FACES;
    }
    List<Integer> steps = new ArrayList<>();
    int lower = nearest(r, r.side, r.die, -1);
    int higher = nearest(r, r.side, r.die, 1);
    for (int stone : new int[] {lower, higher == lower ? 0 : higher}) {
      int at = stone == 0 ? GOAL - 1 : square(r, r.side, stone) - 1;
      boolean[] isOpen = {at % SIZE < SIZE - 1, at / SIZE < SIZE - 1};
      for (int way = 0; way < STEPS.length; way++) {
        if (way == 0 ? isOpen[0] && isOpen[1] : isOpen[way - 1]) {
          steps.add(10 * stone + way);
        }
      }
    }
    return steps;
  }

  public Race next(Race r, Integer move) {
    if (r.die == 0) {
      return new Race(r.squares, r.side, move);
    }
    int to = square(r, r.side, move / 10) + STEPS[move % 10];
    int[] squares = r.squares.clone();
    for (int i = 0; i < squares.length; i++) {
      squares[i] = squares[i] == (i / STONES == r.side ? to : GOAL + 1 - to) ? 0 : squares[i];
    }
    squares[r.side * STONES + move / 10 - 1] = to;
    return new Race(squares, 1 - r.side, 0);
  }

  public int utility(Race r, int ply) {
    if (isOver(r)) {
      return hasWon(r, r.side) ? WIN : -WIN;
    }
    return pace(r, r.side) - pace(r, 1 - r.side);
  }

  public String notation(Integer move) {
    return move <= STONES ? "throw-" + move : move / 10 + List.of("diagonal", "across", "along").get(move % 10);
  }

  public String show(Race r) {
    String[] cells = new String[GOAL];
    Arrays.fill(cells, " . ");
    for (int i = 0; i < r.squares.length; i++) {
      if (r.squares[i] > 0) {
        cells[i < STONES ? r.squares[i] - 1 : GOAL - r.squares[i]] = (i < STONES ? " x" : " o") + (i % STONES + 1);
      }
    }
    return String.join("", cells).replaceAll(".{15}", "$0\n") + (r.die == 0 ? "" : "die: " + r.die);
  }

  /** For each face, the best stone that it moves. A stone doubles in worth with each step. */
  private static int pace(Race r, int side) {
    int pace = 0;
    for (int face = 1; face <= STONES; face++) {
      pace += Math.max(worth(r, side, nearest(r, side, face, -1)), worth(r, side, nearest(r, side, face, 1)));
    }
    return pace;
  }

  private static int worth(Race r, int side, int stone) {
    int at = stone == 0 ? -1 : square(r, side, stone) - 1;
    return at < 0 ? 0 : 10 << Math.min(at % SIZE, at / SIZE);
  }

  /** The first stone that is left, counting up or down from this number, or 0. */
  private static int nearest(Race r, int side, int from, int step) {
    int stone = from;
    while (stone >= 1 && stone <= STONES && square(r, side, stone) == 0) {
      stone += step;
    }
    return stone > STONES ? 0 : stone;
  }

  private static boolean hasWon(Race r, int side) {
    for (int stone = 1; stone <= STONES; stone++) {
      if (square(r, side, stone) == GOAL) {
        return true;
      }
    }
    return nearest(r, 1 - side, 1, 1) == 0;
  }

  private static int square(Race r, int side, int stone) {
    return r.squares[side * STONES + stone - 1];
  }
}
