package dev.plywood.gobang.engine;

import dev.plywood.gobang.rules.Board;
import dev.plywood.search.MoveList;
import java.util.Arrays;

/** One node's candidate moves, each with the natural logarithm of its chance of being the best. */
final class MoveRanking {
  /** A move's priority is that logarithm times this, which weighs it against history. */
  static final int PRIORITY_UNIT = 16_384;

  private static final int PER_LOGIT = PRIORITY_UNIT / MoveModel.UNIT;

  /**
   * In a lost position, a move's priority falls by this for each way to win that it leaves. That
   * outweighs every other term.
   */
  private static final int WAY = 100 * PRIORITY_UNIT;

  /** Chances are summed in steps of a sixteenth of a logit, from tables. */
  private static final int STEP = MoveModel.UNIT / 16;

  /** The weight of the likeliest move. */
  private static final int LIKELIEST = 1 << 16;

  private static final int[] WEIGHTS = new int[256];

  /** The logarithm of a sum of weights, by its size in sixteenths of the likeliest. */
  private static final int[] LOGS = new int[1024];

  static {
    for (int i = 0; i < WEIGHTS.length; i++) {
      WEIGHTS[i] = (int) (LIKELIEST * StrictMath.exp(-i / 16.0));
    }
    for (int i = 16; i < LOGS.length; i++) {
      LOGS[i] = (int) (MoveModel.UNIT * StrictMath.log(i / 16.0));
    }
  }

  /** Whether the node has found a move that does not lose. */
  boolean hasSafeMove;

  private final Candidates candidates;
  private final Shortlist shortlist;
  private final int[] points = new int[Board.MAX_SIZE * Board.MAX_SIZE];
  private final int[] logits = new int[points.length];
  private int count;

  /** How many of the points, from the first, have a logit. */
  private int ranked;

  /** The logit of a move that is certain. */
  private int certain;

  private int leastLikely;

  /** A ranking that works with these, which all plies may share. */
  MoveRanking(Candidates candidates, Shortlist shortlist) {
    this.candidates = candidates;
    this.shortlist = shortlist;
  }

  /**
   * Ranks the moves on a shortlist of this length, and adds the likeliest and those whose surprise
   * is at most this.
   */
  void addLikely(SearchBoard board, int length, float surprise, MoveList moves) {
    hasSafeMove = false;
    count = candidates.generate(board, points);
    ranked = shortlist.pick(board, points, count, length);
    logits[0] = 0;
    int top = ranked > 1 ? board.logits(points, ranked, logits) : 0;
    int total = 0;
    for (int i = 0; i < ranked; i++) {
      total += WEIGHTS[Math.min((top - logits[i]) / STEP, WEIGHTS.length - 1)];
    }
    certain = top + LOGS[Math.min(total / (LIKELIEST / 16), LOGS.length - 1)];
    leastLikely = Math.min(top, certain - (int) (surprise * MoveModel.UNIT));
    add(leastLikely, Integer.MAX_VALUE, moves);
  }

  /** Whether there was no candidate, which means that every move loses. */
  boolean isEmpty() {
    return count == 0;
  }

  /** Adds the moves that {@link #addLikely} left out. */
  void addUnlikely(MoveList moves) {
    Arrays.fill(logits, ranked, count, leastLikely - MoveModel.UNIT);
    ranked = count;
    add(Integer.MIN_VALUE, leastLikely, moves);
  }

  private void add(int from, int to, MoveList moves) {
    for (int i = 0; i < ranked; i++) {
      if (logits[i] >= from && logits[i] < to) {
        moves.add(points[i], (logits[i] - certain) * PER_LOGIT);
      }
    }
  }

  /**
   * Adds the moves of a side that cannot stop an open four. They all lose as soon, so those go
   * first that leave the fewest ways to make one, which a fallible opponent is the likeliest to
   * miss.
   */
  void addLastResorts(SearchBoard board, MoveList moves) {
    int opponent = 1 - board.side();
    int nearby = board.nearbyPoints(points);
    int top = board.logits(points, nearby, logits);
    for (int i = 0; i < nearby; i++) {
      board.make(points[i]);
      int ways = board.map.count(opponent, Threat.OPEN_FOUR);
      board.unmake(points[i]);
      moves.add(points[i], -ways * WAY + (logits[i] - top) * PER_LOGIT);
    }
  }
}
