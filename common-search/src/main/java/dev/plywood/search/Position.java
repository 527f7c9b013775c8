package dev.plywood.search;

/**
 * The state of a game, which a search changes in place and then restores.
 *
 * <p>A move is an {@code int} of zero or more, in any packing that suits the game. Turns need not
 * alternate: a search negates a score only when {@link #side()} changes.
 */
public interface Position {
  /** Stands for the absence of a move. */
  int NO_MOVE = -1;

  /** The most moves that {@link #moves} can give here or later in this game. */
  int maxMoves();

  /**
   * Writes the legal moves at the start of {@code buffer}, always in the same order.
   *
   * @return how many there are, which is zero exactly when the game {@linkplain #isOver is over}
   */
  int moves(int[] buffer);

  /** Plays a legal move. */
  void make(int move);

  /** Takes back {@code move}, which was the last one made. */
  void unmake(int move);

  /** The side to move, 0 or 1. A finished game still has one: it is the utility's viewpoint. */
  int side();

  /** Whether the game has ended. */
  boolean isOver();

  /**
   * Identifies the position: equal keys promise the mover an equal future. Rewards already
   * collected stay out of it, and mirror images may share one.
   */
  long key();

  /**
   * What the mover collects by playing {@code move} here, on top of the value of what follows. A
   * game uses rewards or {@linkplain Score#winAt win-distance scores}, not both.
   */
  default int reward(int move) {
    return 0;
  }

  /**
   * An upper bound on the plies that remain, which falls with every move. It lets the tournament
   * search see that it has reached the end of the game, and share such results between depths.
   */
  default int maxPliesLeft() {
    return Integer.MAX_VALUE;
  }

  /**
   * Where mirror images share a key: this move as it looks on the image that the key stands for, or
   * {@link #NO_MOVE} to keep moves out of the table.
   */
  default int toCanonical(int move) {
    return move;
  }

  /** The inverse of {@link #toCanonical}. */
  default int fromCanonical(int move) {
    return move;
  }

  /** Whether its copies share nothing that changes. If they do, a search uses one thread. */
  default boolean isThreadSafe() {
    return true;
  }

  /** How people write this move, which is legal here. */
  default String notation(int move) {
    return Integer.toString(move);
  }

  /**
   * The legal move that {@code text} names, in either letter case.
   *
   * @throws IllegalArgumentException if there is none, with a message for the player
   */
  default int parseMove(String text) {
    int[] moves = new int[maxMoves()];
    int count = moves(moves);
    for (int i = 0; i < count; i++) {
      if (notation(moves[i]).equalsIgnoreCase(text.strip())) {
        return moves[i];
      }
    }
    throw new IllegalArgumentException("'" + text.strip() + "' is not a legal move");
  }
}
