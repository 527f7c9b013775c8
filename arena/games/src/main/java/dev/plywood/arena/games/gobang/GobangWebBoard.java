package dev.plywood.arena.games.gobang;

import dev.plywood.arena.game.GameState;
import dev.plywood.arena.web.WebBoard;
import dev.plywood.gobang.rules.Board;
import java.util.ArrayList;
import java.util.List;

/** Gobang on the page. */
final class GobangWebBoard implements WebBoard {
  /** The moves tell where the stones are. {@code five} is the winning line, if there is one. */
  private record Picture(int size, List<String> five) {}

  @Override
  public Record picture(GameState state) {
    Board board = GobangGame.board(state);
    return new Picture(
        board.size(), board.winner() == Board.EMPTY ? List.of() : winningLine(board));
  }

  private static List<String> winningLine(Board board) {
    int[] history = board.history();
    List<String> line = new ArrayList<>();
    for (int direction = 0; direction < Board.DIRECTIONS && line.size() < 5; direction++) {
      int step = Board.step(direction);
      int point = history[history.length - 1];
      while (board.stoneAt(point - step) == board.winner()) {
        point -= step;
      }
      line.clear();
      for (; board.stoneAt(point) == board.winner(); point += step) {
        line.add(Board.name(point));
      }
    }
    return line;
  }
}
