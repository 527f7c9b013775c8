package dev.plywood.dots.engine;

import dev.plywood.dots.rules.Board;
import dev.plywood.dots.rules.Grid;
import dev.plywood.dots.rules.Mark;
import dev.plywood.search.Position;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;
import java.util.Optional;

/**
 * The boxes on offer at the start of a turn. Taking them is always right, except that it may pay to
 * double-deal: to leave the opponent the very last two of a chain (four of a loop), so that the
 * opponent must open the next chain.
 *
 * @param sure the edges to draw without thinking, in order
 * @param offer the choice that is then left, if there is one
 */
record Captures(List<Integer> sure, Optional<Offer> offer) {
  /**
   * The last boxes on offer.
   *
   * @param boxes 2 or 4
   * @param take the edges that take them all
   * @param decline the double-dealing edge, which leaves them to the opponent and ends the turn
   */
  record Offer(int boxes, List<Integer> take, int decline) {}

  static Captures on(Board start) {
    List<Integer> sure = new ArrayList<>();
    Board board = start;
    for (List<Walk> opened = opened(board); !opened.isEmpty(); opened = opened(board)) {
      Walk first = opened.get(0);
      for (Walk walk : opened) {
        first = urgency(board, walk) > urgency(board, first) ? walk : first;
      }
      int edge = first.edges().get(0);
      if (opened.size() == 1 && boxes(board, first) == doubleDealCost(board, first)) {
        Offer offer = new Offer(doubleDealCost(board, first), first.edges(), first.edges().get(1));
        return new Captures(sure, Optional.of(offer));
      }
      sure.add(edge);
      board = board.draw(edge, Mark.X);
    }
    return new Captures(sure, Optional.empty());
  }

  /** The opened chains: each starts at a box with three sides drawn, and is listed only once. */
  private static List<Walk> opened(Board board) {
    List<Walk> walks = new ArrayList<>();
    for (int box = 0; box < board.grid().boxes(); box++) {
      if (board.openSides(box) == 1) {
        Walk walk = Walk.from(board, box, Walk.exit(board, box, Position.NO_MOVE));
        if (!isOpenAtBothEnds(board, walk) || box < walk.end()) {
          walks.add(walk);
        }
      }
    }
    return walks;
  }

  /**
   * The higher this is, the sooner the chain is eaten into. Chains too short to double-deal go
   * first, then longer ones are cut down to size, and the one that is cheapest to double-deal is
   * left last.
   */
  private static int urgency(Board board, Walk walk) {
    if (boxes(board, walk) < doubleDealCost(board, walk)) {
      return 3;
    }
    if (boxes(board, walk) > doubleDealCost(board, walk)) {
      return 2;
    }
    return isInClosedTree(board, walk.end()) ? 1 : 0;
  }

  private static boolean isOpenAtBothEnds(Board board, Walk walk) {
    return walk.end() != Grid.OUTSIDE && board.openSides(walk.end()) == 1;
  }

  private static int boxes(Board board, Walk walk) {
    return walk.edges().size() + (isOpenAtBothEnds(board, walk) ? 1 : 0);
  }

  private static int doubleDealCost(Board board, Walk walk) {
    return isOpenAtBothEnds(board, walk)
        ? ChainPosition.LOOP_DOUBLE_DEAL
        : ChainPosition.CHAIN_DOUBLE_DEAL;
  }

  /**
   * Whether the box lies in a region with no loop and no way off the board. Captures eat such a
   * region from every end, so that double-dealing its last chain costs four boxes, not two.
   */
  private static boolean isInClosedTree(Board board, int start) {
    BitSet boxes = new BitSet();
    BitSet edges = new BitSet();
    Deque<Integer> waiting = new ArrayDeque<>(List.of(start));
    while (!waiting.isEmpty()) {
      int box = waiting.pop();
      if (box == Grid.OUTSIDE || boxes.get(box)) {
        return false;
      }
      boxes.set(box);
      for (int side = 0; side < 4; side++) {
        int edge = board.grid().side(box, side);
        if (!board.isDrawn(edge) && !edges.get(edge)) {
          edges.set(edge);
          waiting.push(board.grid().across(box, edge));
        }
      }
    }
    return true;
  }
}
