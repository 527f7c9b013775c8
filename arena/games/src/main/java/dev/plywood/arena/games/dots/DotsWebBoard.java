package dev.plywood.arena.games.dots;

import dev.plywood.arena.game.GameState;
import dev.plywood.arena.web.WebBoard;
import dev.plywood.dots.rules.Board;
import dev.plywood.dots.rules.Grid;
import dev.plywood.dots.rules.Mark;
import java.util.List;
import java.util.stream.IntStream;

/** Dots-and-boxes on the page. */
record DotsWebBoard(Grid grid) implements WebBoard {
  /** The moves tell which edges are drawn. Each box has its owner's side, or -1. */
  private record Picture(int rows, int columns, List<Integer> owners) {}

  @Override
  public Record picture(GameState state) {
    Board board = DotsGame.board(state);
    List<Integer> owners =
        IntStream.range(0, grid.boxes())
            .mapToObj(box -> board.owner(box).map(mark -> mark == Mark.X ? 0 : 1).orElse(-1))
            .toList();
    return new Picture(grid.rows(), grid.columns(), owners);
  }
}
