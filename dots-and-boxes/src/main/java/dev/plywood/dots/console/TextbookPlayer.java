package dev.plywood.dots.console;

import dev.plywood.dots.engine.BoxCount;
import dev.plywood.dots.rules.Board;
import dev.plywood.dots.rules.DotsPosition;
import dev.plywood.search.console.SearchMonitor;
import dev.plywood.search.console.TextbookSearch;

/**
 * The robot under {@code --search}. It runs plain minimax or alpha-beta for each edge of its turn,
 * and judges a line by the boxes that each side closes in it.
 */
final class TextbookPlayer extends Player {
  private final TextbookSearch search;
  private final int depth;
  private final SearchMonitor monitor;

  TextbookPlayer(String symbol, TextbookSearch search, int depth, SearchMonitor monitor) {
    super(symbol);
    this.search = search;
    this.depth = depth;
    this.monitor = monitor;
  }

  @Override
  public Board turn(Board start) {
    Board board = start;
    boolean closedBox = true;
    while (closedBox && !board.isFull()) {
      int edge = chooseEdge(new DotsPosition(board, mark()));
      closedBox = board.boxesClosedBy(edge) > 0;
      board = board.draw(edge, mark());
    }
    return board;
  }

  /** Alpha-beta tries the edges that close boxes first. */
  private int chooseEdge(DotsPosition position) {
    return monitor.chooseMove(
        position,
        search::nodes,
        () -> search.search(position, new BoxCount(), DotsPosition::reward, depth));
  }
}
