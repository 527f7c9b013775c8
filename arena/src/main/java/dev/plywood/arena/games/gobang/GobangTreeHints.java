package dev.plywood.arena.games.gobang;

import dev.plywood.arena.tree.TreeHints;
import dev.plywood.gobang.engine.Candidates;
import dev.plywood.gobang.engine.SearchBoard;
import dev.plywood.search.Position;

/** A tree of gobang keeps to the moves that the engine finds worth searching. */
final class GobangTreeHints implements TreeHints {
  @Override
  public String scale(String mover) {
    return "Values are the engine's estimates for " + mover + ".";
  }

  @Override
  public int candidates(Position position, int[] buffer) {
    return new Candidates().generate((SearchBoard) position, buffer);
  }
}
