package dev.plywood.arena.referee;

import com.google.common.base.Splitter;
import dev.plywood.arena.game.Outcome;
import dev.plywood.arena.game.Verdict;
import dev.plywood.dots.rules.Board;
import dev.plywood.dots.rules.Grid;
import dev.plywood.dots.rules.Mark;
import dev.plywood.dots.rules.Turns;
import java.util.List;
import java.util.Optional;

/** Dots-and-boxes on the course's grid. A move is a whole turn: its edges, with spaces between. */
final class DotsRules implements Rules {
  private Board board = Board.empty(Grid.COURSE);
  private int side;

  static Mark mark(int side) {
    return side == 0 ? Mark.X : Mark.O;
  }

  Board board() {
    return board;
  }

  /**
   * The move that leads to a board in tuple form.
   *
   * @throws IllegalArgumentException unless it is one whole legal turn away
   */
  String moveTo(String tuple) {
    List<Integer> edges = Turns.between(board, Board.parse(Grid.COURSE, tuple), mark(side));
    if (!Turns.isComplete(board, edges, mark(side))) {
      throw new IllegalArgumentException("it closed a box and did not draw again");
    }
    return Turns.names(Grid.COURSE, edges);
  }

  @Override
  public int side() {
    return side;
  }

  @Override
  public String play(String move) {
    for (String edge : Splitter.on(' ').split(move)) {
      board = board.draw(Turns.read(board, mark(side), edge), mark(side));
    }
    side ^= 1;
    return move;
  }

  @Override
  public Optional<Verdict> verdict() {
    if (!board.isFull()) {
      return Optional.empty();
    }
    int winner = board.lead(Mark.X) > 0 ? 0 : 1;
    String reason = mark(winner) + " wins " + points(winner) + "-" + points(winner ^ 1);
    return Optional.of(Verdict.byRules(Outcome.winFor(winner), reason));
  }

  @Override
  public int points(int owner) {
    return board.score(mark(owner));
  }
}
