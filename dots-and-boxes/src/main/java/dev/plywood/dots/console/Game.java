package dev.plywood.dots.console;

import dev.plywood.dots.rules.Board;
import dev.plywood.dots.rules.Grid;
import dev.plywood.dots.rules.Mark;
import dev.plywood.dots.rules.Turns;
import java.util.concurrent.CancellationException;

/** One game at a terminal, from the empty board to the result. */
record Game(Grid grid, Player x, Player o, Terminal terminal) {
  void play() {
    if (x instanceof HumanPlayer || o instanceof HumanPlayer) {
      terminal.say("The dots are numbered like this:\n" + dotNumbers() + "\n");
    }
    try {
      Board board = Board.empty(grid);
      for (Player mover = x; !board.isFull(); mover = mover == x ? o : x) {
        board = playTurn(mover, board);
      }
      terminal.say(board.picture());
      terminal.say(result(board));
    } catch (CancellationException e) {
      terminal.say(e.getMessage() + ".");
    }
  }

  private Board playTurn(Player mover, Board board) {
    // A human player shows the board itself.
    if (!(mover instanceof HumanPlayer)) {
      terminal.say(board.picture());
    }
    if (terminal.isClosed()) {
      throw new CancellationException("the output is closed");
    }
    Board next = mover.turn(board);
    String edges = Turns.names(grid, Turns.between(board, next, mover.mark()));
    terminal.say(mover.mark() + " draws " + edges + "\n\n");
    return next;
  }

  private String dotNumbers() {
    StringBuilder rows = new StringBuilder();
    for (int dot = 0; dot < grid.dots(); dot++) {
      String number = Integer.toString(dot);
      rows.append(" ".repeat(4 - number.length())).append(number);
      rows.append(dot % (grid.columns() + 1) == grid.columns() ? "\n" : "");
    }
    return rows.toString();
  }

  private static String result(Board board) {
    Mark ahead = board.lead(Mark.X) > 0 ? Mark.X : Mark.O;
    String score = board.score(ahead) + "-" + board.score(ahead.opponent());
    return board.lead(ahead) == 0 ? "tie " + score : ahead + " wins " + score;
  }
}
