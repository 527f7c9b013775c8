import dev.plywood.search.Score;
import dev.plywood.search.StateGame;
import java.util.ArrayList;
import java.util.List;

/** Breakthrough on 6x6. A pawn steps ahead or diagonally, captures diagonally, and wins by crossing. */
public class Breakthrough implements StateGame<Breakthrough.Board, Breakthrough.Step> {
  private static final int SIZE = 6;
  private static final char[] PAWNS = {'W', 'B'};

  int pawnWeight = 100;
  int advanceWeight = 4;
  int guardWeight = 30;

  record Board(char[] squares, int side) {}

  record Step(int from, int to) {}

  public Board initialState() {
    String squares = "W".repeat(2 * SIZE) + ".".repeat(2 * SIZE) + "B".repeat(2 * SIZE);
    return new Board(squares.toCharArray(), 0);
  }

  public int side(Board b) {
    return b.side;
  }

  public boolean isOver(Board b) {
    boolean hasPawns = false;
    for (int square = 0; square < b.squares.length; square++) {
      hasPawns |= b.squares[square] == PAWNS[b.side];
      if (b.squares[square] == PAWNS[1 - b.side] && rank(square, b.side) == 0) {
        return true;
      }
    }
    return !hasPawns;
  }

  /** Captures come first. */
  public List<Step> moves(Board b) {
    List<Step> steps = new ArrayList<>();
    for (int from = 0; from < b.squares.length; from++) {
      for (int aside = -1; aside <= 1 && b.squares[from] == PAWNS[b.side]; aside++) {
        int to = from + (b.side == 0 ? SIZE : -SIZE) + aside;
        if (from % SIZE + aside < 0 || from % SIZE + aside == SIZE) {
          continue;
        } else if (b.squares[to] == '.') {
          steps.add(new Step(from, to));
        } else if (aside != 0 && b.squares[to] == PAWNS[1 - b.side]) {
          steps.add(0, new Step(from, to));
        }
      }
    }
    return steps;
  }

  public Board next(Board b, Step step) {
    char[] squares = b.squares.clone();
    squares[step.to] = squares[step.from];
    squares[step.from] = '.';
    return new Board(squares, 1 - b.side);
  }

  /** Pawns, how far they have come, and those that still guard the home row. */
  public int utility(Board b, int ply) {
    if (isOver(b)) {
      return Score.lossAt(ply);
    }
    int score = 0;
    for (int square = 0; square < b.squares.length; square++) {
      if (b.squares[square] != '.') {
        int owner = b.squares[square] == PAWNS[0] ? 0 : 1;
        int rank = rank(square, owner);
        int worth = pawnWeight + (rank == 0 ? guardWeight : advanceWeight * rank * rank);
        score += owner == b.side ? worth : -worth;
      }
    }
    return score;
  }

  public String notation(Step step) {
    return name(step.from) + name(step.to);
  }

  public String show(Board b) {
    StringBuilder board = new StringBuilder("  abcdef");
    for (int row = SIZE - 1; row >= 0; row--) {
      board.append("\n" + (row + 1) + " ").append(b.squares, row * SIZE, SIZE);
    }
    return board.toString();
  }

  private static int rank(int square, int side) {
    return side == 0 ? square / SIZE : SIZE - 1 - square / SIZE;
  }

  private static String name(int square) {
    return "" + (char) ('a' + square % SIZE) + (square / SIZE + 1);
  }
}
