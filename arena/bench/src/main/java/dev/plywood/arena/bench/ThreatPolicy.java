package dev.plywood.arena.bench;

import dev.plywood.search.MoveList;
import dev.plywood.search.Node;
import dev.plywood.search.Policy;
import dev.plywood.search.Score;

/**
 * What Pascal Pons's solver knows about Connect-4: never play a move that loses at once, and try
 * first the moves that leave the most threats, then the central ones.
 */
final class ThreatPolicy implements Policy<FourInARow> {
  private static final int HEIGHT = FourInARow.ROWS + 1;
  private static final long FIRST_COLUMN = (1L << FourInARow.ROWS) - 1;
  private static final long BOTTOM_ROW = 0b1_0000001_0000001_0000001_0000001_0000001_0000001L;
  private static final long CELLS = BOTTOM_ROW * FIRST_COLUMN;
  private static final int[] CENTRE_FIRST = {3, 2, 4, 1, 5, 0, 6};

  @Override
  public void generate(FourInARow board, Node node, int stage, MoveList moves) {
    long wins = playable(board) & threats(board, board.own());
    long cells = wins != 0 ? wins : safeCells(board);
    for (int place = 0; place < CENTRE_FIRST.length; place++) {
      int column = CENTRE_FIRST[place];
      long cell = cells & FIRST_COLUMN << (HEIGHT * column);
      if (cell != 0) {
        int made = Long.bitCount(threats(board, board.own() | cell));
        moves.add(column, made * FourInARow.COLUMNS - place);
      }
    }
  }

  /** Looks two plies ahead, which also shows that nobody wins sooner than the third. */
  @Override
  public int verdict(FourInARow board, Node node) {
    int ply = node.ply();
    if ((playable(board) & threats(board, board.own())) != 0) {
      return Score.winAt(ply + 1);
    } else if (safeCells(board) == 0) {
      return Score.lossAt(ply + 2);
    } else if (board.maxPliesLeft() <= 2) {
      return 0;
    } else if (node.alpha() >= Score.winAt(ply + 3)) {
      return Score.winAt(ply + 3);
    }
    return node.beta() <= Score.lossAt(ply + 4) ? Score.lossAt(ply + 4) : Score.UNKNOWN;
  }

  /** Where the mover can play without letting the opponent win at once. */
  private static long safeCells(FourInARow board) {
    long danger = threats(board, board.discs() ^ board.own());
    long blocks = playable(board) & danger;
    long choices = blocks == 0 ? playable(board) : Long.bitCount(blocks) == 1 ? blocks : 0;
    return choices & ~(danger >>> 1);
  }

  private static long playable(FourInARow board) {
    return (board.discs() + BOTTOM_ROW) & CELLS;
  }

  /** The empty cells that would give these discs four in a line. */
  private static long threats(FourInARow board, long discs) {
    long cells = 0;
    for (int step = HEIGHT - 1; step <= HEIGHT + 1; step++) {
      cells |= completions(discs, step);
    }
    return (cells | completions(discs, 1)) & CELLS & ~board.discs();
  }

  private static long completions(long discs, int step) {
    long twoBehind = discs << step & discs << (2 * step);
    long twoAhead = discs >>> step & discs >>> (2 * step);
    return (twoBehind & (discs << (3 * step) | discs >>> step))
        | (twoAhead & (discs >>> (3 * step) | discs << step));
  }
}
