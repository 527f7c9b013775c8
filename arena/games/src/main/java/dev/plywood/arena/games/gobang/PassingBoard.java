package dev.plywood.arena.games.gobang;

import dev.plywood.gobang.rules.Board;
import dev.plywood.search.Position;

/**
 * A board on which a side may pass, for saved games that have passes or uneven set-up stones. A
 * pass is read, but never offered as a move.
 */
record PassingBoard(Board board) implements Position {
  static final String PASS = "pass";

  /** No point has this number. */
  private static final int PASS_MOVE = Board.POINTS;

  @Override
  public int maxMoves() {
    return board.maxMoves();
  }

  @Override
  public int moves(int[] buffer) {
    return board.moves(buffer);
  }

  @Override
  public void make(int move) {
    if (move == PASS_MOVE) {
      board.pass();
    } else {
      board.make(move);
    }
  }

  @Override
  public void unmake(int move) {
    if (move == PASS_MOVE) {
      board.pass();
    } else {
      board.unmake(move);
    }
  }

  @Override
  public int side() {
    return board.side();
  }

  @Override
  public boolean isOver() {
    return board.isOver();
  }

  @Override
  public long key() {
    return board.key() ^ side();
  }

  @Override
  public String notation(int move) {
    return move == PASS_MOVE ? PASS : board.notation(move);
  }

  @Override
  public int parseMove(String text) {
    return text.strip().equalsIgnoreCase(PASS) ? PASS_MOVE : board.parseMove(text);
  }
}
