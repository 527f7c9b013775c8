package dev.plywood.arena.tree;

import dev.plywood.arena.games.gobang.GobangGame;
import dev.plywood.gobang.engine.Candidates;
import dev.plywood.gobang.engine.Engine;
import dev.plywood.gobang.engine.SearchBoard;
import dev.plywood.gobang.rules.Board;
import dev.plywood.search.Position;

/** Gobang, with the engine's own evaluation and its list of moves worth searching. */
public final class GobangSubject extends Subject {
  private final SearchBoard board;
  private final Candidates candidates = new Candidates();

  public GobangSubject(Board start) {
    board = Engine.builder().tableMegabytes(1).build().position(start);
  }

  @Override
  Position position() {
    return board;
  }

  @Override
  int score(int ply) {
    return board.score(ply);
  }

  @Override
  String mover() {
    return GobangGame.USUAL.sides().get(board.side());
  }

  @Override
  String scale() {
    return "Values are the engine's estimates for " + mover() + ".";
  }

  @Override
  int plausibleMoves(int[] buffer) {
    int count = board.isOver() ? 0 : candidates.generate(board, buffer);
    return count > 0 ? count : board.moves(buffer);
  }
}
