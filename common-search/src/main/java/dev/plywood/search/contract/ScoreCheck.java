package dev.plywood.search.contract;

import static dev.plywood.search.contract.Fault.require;

import dev.plywood.search.ChancePosition;
import dev.plywood.search.Contract;
import dev.plywood.search.Position;
import dev.plywood.search.Score;
import dev.plywood.search.Utility;

/** The part of {@link Contract} that tests the range of scores, and their use of the ply. */
public final class ScoreCheck<P extends Position> {
  /** Any ply will do to compare with ply 0. */
  private static final int LATER_PLY = 7;

  private final Utility<? super P> utility;
  private boolean hasRewards;
  private boolean hasWins;
  private boolean estimatesUsePly;

  public ScoreCheck(Utility<? super P> utility) {
    this.utility = utility;
  }

  public void check(Playthrough<P> game) {
    P position = game.position;
    int score = inRange(utility.score(position, 0));
    inRange(utility.score(position, LATER_PLY));
    estimatesUsePly |= !position.isOver() && usesPly(position);
    hasWins |= Score.isDecisive(score);
    for (int move : game.moves()) {
      int reward = position.reward(move);
      hasRewards |= reward != 0;
      if (Math.abs((long) reward) > Score.MAX_ESTIMATE) {
        throw new Fault(
            "reward() gives " + reward + " for " + position.notation(move),
            "rewards are on the scale of estimates, up to " + Score.MAX_ESTIMATE + " either way");
      }
    }
    require(
        !(hasRewards && hasWins),
        "the game has both rewards and scores for a win",
        "rewards add up to the result, so a finished game should score only what is still due");
  }

  /** Whether any unfinished position's score has depended on the ply. */
  public boolean estimatesUsePly() {
    return estimatesUsePly;
  }

  /** A transposition table stores a score at one ply and reads it at another. */
  public void checkUseOfPly(P position) {
    // Expectimax notices for itself when a final score depends on the ply.
    boolean exempt = position instanceof ChancePosition && position.isOver();
    if (!exempt && usesPly(position)) {
      throw new Fault(
          "the score is "
              + utility.score(position, 0)
              + " at ply 0 and "
              + utility.score(position, LATER_PLY)
              + " at ply "
              + LATER_PLY,
          "a win must be Score.winAt(ply) and a loss Score.lossAt(ply), or else a constant within "
              + Score.MAX_ESTIMATE
              + "; no other score may use the ply");
    }
  }

  private boolean usesPly(P position) {
    int score = utility.score(position, 0);
    int shift = Score.isDecisive(score) ? Integer.signum(score) * LATER_PLY : 0;
    return utility.score(position, LATER_PLY) != score - shift;
  }

  private static int inRange(int score) {
    try {
      return Score.checked(score);
    } catch (IllegalArgumentException refusal) {
      throw new Fault(
          String.valueOf(refusal.getMessage()), "an extreme int stands for a win or a loss");
    }
  }
}
