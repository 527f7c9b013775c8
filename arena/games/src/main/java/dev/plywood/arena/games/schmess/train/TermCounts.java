package dev.plywood.arena.games.schmess.train;

import dev.plywood.schmess.engine.Trace;
import dev.plywood.schmess.rules.Board;
import java.util.Arrays;

/** What the evaluation sees in one position, packed tightly since millions are held in memory. */
final class TermCounts {
  private static final int COUNT_BITS = 4;
  private static final int MAX_COUNT = (1 << COUNT_BITS) - 1;

  /** A term and its count in each: the mover's, and then the opponent's. */
  final char[] entries;

  /** How many of the entries are the mover's. */
  final int split;

  final float phase;
  final float scale;

  private TermCounts(char[] entries, int split, float phase, float scale) {
    this.entries = entries;
    this.split = split;
    this.phase = phase;
    this.scale = scale;
  }

  static int term(char entry) {
    return entry >> COUNT_BITS;
  }

  static int count(char entry) {
    return entry & MAX_COUNT;
  }

  /** Finds the features of one board after another. */
  static final class Reader {
    private static final int MAX_ENTRIES = 1024;

    final Trace trace = new Trace(this::note);

    private final char[][] entries = new char[2][MAX_ENTRIES];
    private final int[] sizes = new int[2];

    /** Reads a board on which the search gave the mover this score. */
    TermCounts read(Board board, int score) {
      Arrays.fill(sizes, 0);
      trace.count(board);
      int mover = board.side();
      char[] both = Arrays.copyOf(entries[mover], sizes[0] + sizes[1]);
      System.arraycopy(entries[mover ^ 1], 0, both, sizes[mover], sizes[mover ^ 1]);
      float scale = Trace.scale(board, score > 0 ? mover : mover ^ 1);
      return new TermCounts(both, sizes[mover], Trace.phase(board), scale);
    }

    /** A count too large for one entry takes several. */
    private void note(int side, int term, int count) {
      for (int left = count; left > 0; left -= MAX_COUNT) {
        entries[side][sizes[side]++] = (char) (term << COUNT_BITS | Math.min(left, MAX_COUNT));
      }
    }
  }
}
