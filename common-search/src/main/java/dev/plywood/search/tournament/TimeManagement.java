package dev.plywood.search.tournament;

import dev.plywood.search.Limits;
import dev.plywood.search.Position;
import dev.plywood.search.Result;
import dev.plywood.search.Score;

/**
 * Decides after each depth whether another is worth its time. An easy move gets less than the soft
 * limit and a hard one more, which plays better than spending the same on each.
 */
final class TimeManagement {
  /** A win that lies beyond the depth gets this many more depths to turn into a nearer one. */
  private static final int DEPTHS_TO_SHORTEN_A_WIN = 3;

  /** A score that falls by this much gets the most extra time. */
  private static final double SERIOUS_FALL = 100;

  private final long softNanos;
  private final boolean isForced;
  private int bestMove = Position.NO_MOVE;
  private int stableDepths;
  private int decisiveDepths;

  /** A running mean of the depths' scores, in which the latest count most. */
  private double recentScore;

  TimeManagement(long softNanos, boolean isForced) {
    this.softNanos = softNanos;
    this.isForced = isForced;
  }

  /**
   * Whether to play this result's move without searching deeper.
   *
   * @param bestMoveShare the share of all nodes that went to the best move, which is high when the
   *     other moves were easily refuted
   */
  boolean isEnough(Result result, double bestMoveShare, long elapsedNanos) {
    if (softNanos == Limits.NONE) {
      return false;
    }
    stableDepths = result.move() == bestMove ? stableDepths + 1 : 0;
    bestMove = result.move();
    decisiveDepths = Score.isDecisive(result.score()) ? decisiveDepths + 1 : 0;
    double fall = result.depth() == 1 ? 0 : recentScore - result.score();
    recentScore = result.score() + fall / 2;
    if (isForced || (Score.isWin(result.score()) && decisiveDepths > DEPTHS_TO_SHORTEN_A_WIN)) {
      return true;
    }
    // Each factor is about 1 in an ordinary position, and together they range from 0.4 to 3.
    double stabilityFactor = 1.4 - 0.1 * Math.min(stableDepths, 6);
    double fallFactor = 1 + 0.5 * Math.max(-0.2, Math.min(1, fall / SERIOUS_FALL));
    double nodeFactor = 1.5 - 0.9 * bestMoveShare;
    return elapsedNanos >= softNanos * stabilityFactor * fallFactor * nodeFactor;
  }
}
