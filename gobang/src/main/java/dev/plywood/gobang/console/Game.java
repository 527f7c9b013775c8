package dev.plywood.gobang.console;

import dev.plywood.gobang.rules.Board;
import dev.plywood.search.console.LineReader;
import java.io.InputStream;
import java.io.PrintStream;
import java.util.Optional;

/**
 * One game between the engine and whoever is on standard input.
 *
 * <p>The course's referee reads only lines that are exactly {@code Move played: f6}, so everything
 * here, the prompt included, is written in whole lines that end in a bare newline.
 */
final class Game {
  private static final String STONES = "XO.";

  private final Board board;
  private final Computer computer;
  private final LineReader in;
  private final PrintStream out;

  Game(Board board, Computer computer, InputStream in, PrintStream out) {
    this.board = board;
    this.computer = computer;
    this.in = new LineReader(in, this::say);
    this.out = out;
  }

  /** Plays until the game ends, the input ends, or nobody reads the output any more. */
  void play(int humanColour) {
    say(picture());
    while (!board.isOver()) {
      if (out.checkError()) {
        return;
      }
      Optional<Integer> move =
          board.side() == humanColour ? ask() : Optional.of(computer.choose(board));
      if (move.isEmpty()) {
        return;
      }
      announce(move.get());
    }
    say(board.winner() == Board.EMPTY ? "It's a tie!" : name(board.winner()) + " player wins!");
  }

  private Optional<Integer> ask() {
    while (true) {
      say(name(board.side()) + " (" + STONES.charAt(board.side()) + "), your move?");
      try {
        return out.checkError() ? Optional.empty() : in.next().map(board::parseMove);
      } catch (IllegalArgumentException e) {
        say("Invalid move: " + e.getMessage() + ".");
      }
    }
  }

  private void announce(int move) {
    board.make(move);
    say("Move played: " + Board.name(move) + "\n" + picture());
  }

  /** The board, with the last move in brackets. */
  private String picture() {
    int[] history = board.history();
    int last = history.length == 0 ? 0 : history[history.length - 1];
    StringBuilder picture = new StringBuilder("  ");
    for (int column = 0; column < board.size(); column++) {
      picture.append(' ').append((char) ('a' + column));
    }
    for (int row = 0; row < board.size(); row++) {
      picture.append(row < 9 ? "\n " : "\n").append(row + 1);
      int end = Board.point(board.size(), row);
      for (int point = Board.point(0, row); point < end; point++) {
        picture.append(point == last ? '(' : point == last + 1 ? ')' : ' ');
        picture.append(STONES.charAt(board.stoneAt(point)));
      }
      picture.append(end == last + 1 ? ")" : "");
    }
    return picture.toString();
  }

  private static String name(int colour) {
    return colour == Board.DARK ? "Dark" : "Light";
  }

  private void say(String lines) {
    out.print(lines + "\n");
    out.flush();
  }
}
