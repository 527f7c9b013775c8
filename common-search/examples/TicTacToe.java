import dev.plywood.search.Score;
import dev.plywood.search.StateGame;
import java.util.List;

/** Tic-tac-toe. A state is the nine squares, row by row, and a move is a square from 1 to 9. */
public class TicTacToe implements StateGame<String, Integer> {
  private static final int[][] LINES = {
    {0, 1, 2}, {3, 4, 5}, {6, 7, 8}, {0, 3, 6}, {1, 4, 7}, {2, 5, 8}, {0, 4, 8}, {2, 4, 6}
  };

  public String initialState() {
    return "123456789";
  }

  public int side(String board) {
    return (9 - moves(board).size()) % 2;
  }

  public boolean isOver(String board) {
    return hasLine(board) || moves(board).isEmpty();
  }

  public String show(String board) {
    return board.replaceAll("(.)(.)(.)", "$1 $2 $3\n");
  }

  public List<Integer> moves(String board) {
    return board.chars().filter(Character::isDigit).mapToObj(digit -> digit - '0').toList();
  }

  public String next(String board, Integer square) {
    return board.replace(square.toString(), side(board) == 0 ? "X" : "O");
  }

  /** Scores are for the side to move, and a finished line is always the other side's. */
  public int utility(String board, int ply) {
    return hasLine(board) ? Score.lossAt(ply) : 0;
  }

  private static boolean hasLine(String board) {
    char[] at = board.toCharArray();
    return List.of(LINES).stream().anyMatch(i -> at[i[0]] == at[i[1]] && at[i[1]] == at[i[2]]);
  }
}
