package dev.plywood.schmess.engine;

import dev.plywood.schmess.rules.Board;

/**
 * The board of a player that wants the game to end. It takes a draw for a deficit of two pawns, and
 * a line that goes back to an earlier position for nearly a draw. Such a line is still searched, so
 * a king capture at its end is not missed.
 */
final class ContemptBoard extends SearchBoard {
  private static final int CONTEMPT = 200;
  private static final int NEVER = Integer.MAX_VALUE;

  private int player;
  private int ply;
  private int repeatedAt = NEVER;

  ContemptBoard(Weights weights) {
    super(weights, new LightEvaluation(weights), Board.start(), NO_SALT);
  }

  /** Scores now depend on the root, so the salt must be a new one. */
  @Override
  void reset(Board root, long newSalt) {
    super.reset(root, newSalt);
    player = root.side();
    ply = 0;
    repeatedAt = NEVER;
  }

  @Override
  public void make(int move) {
    super.make(move);
    ply++;
    if (repeatedAt == NEVER && board().isRepeated(ply)) {
      repeatedAt = ply;
    }
  }

  @Override
  public void unmake(int move) {
    super.unmake(move);
    if (repeatedAt == ply--) {
      repeatedAt = NEVER;
    }
  }

  @Override
  int fades() {
    return repeatedAt == NEVER ? super.fades() : MAX_FADES + 1;
  }

  @Override
  int drawScore() {
    return side() == player ? -CONTEMPT : CONTEMPT;
  }
}
