package dev.plywood.arena.game;

/**
 * A fault in a user's own game: it does not compile, or it threw. The message is all that its
 * programmer needs, over several lines: the place, or their frames and the moves that led there.
 */
public final class GameCodeException extends RuntimeException {
  private static final long serialVersionUID = 1;

  /** A fault with this report. */
  public GameCodeException(String report) {
    super(report);
  }
}
