import dev.plywood.search.Score;
import dev.plywood.search.StateGame;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Tic-tac-toe. A state is the nine squares, row by row, and a move is a square from 1 to 9. */
public class TicTacToe implements StateGame<String, Integer> {
  private static final int[][] LINES = {
    {0, 1, 2}, {3, 4, 5}, {6, 7, 8}, {0, 3, 6}, {1, 4, 7}, {2, 5, 8}, {0, 4, 8}, {2, 4, 6}
  };

  public String initialState() {
    return "123456789";
  }

  public List<Integer> moves(String board) {
    return board.chars().filter(Character::isDigit).mapToObj(square -> square - '0').toList();
  }

  public int side(String board) {
    return (9 - moves(board).size()) % 2;
  }

  public String next(String board, Integer square) {
    return board.replace(square.toString(), side(board) == 0 ? "X" : "O");
  }

  public boolean isOver(String board) {
    return hasLine(board) || moves(board).isEmpty();
  }

  /** Scores are for the side to move, and a line is always the other side's. */
  public int utility(String board, int ply) {
    return hasLine(board) ? Score.lossAt(ply) : 0;
  }

  public String show(String board) {
    return board.replaceAll("(.)(.)(.)", "$1 $2 $3\n");
  }

  private static boolean hasLine(String board) {
    return Stream.of(LINES).anyMatch(line -> IntStream.of(line).map(board::charAt).distinct().count() == 1);
  }
}
