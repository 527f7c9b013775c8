package dev.plywood.arena.games.gobang;

import dev.plywood.arena.game.GameState;
import dev.plywood.arena.tree.TreeHints;
import dev.plywood.gobang.engine.Candidates;
import dev.plywood.gobang.engine.SearchBoard;
import dev.plywood.search.Position;
import java.util.Arrays;

/** A tree of gobang keeps to the moves that the engine finds worth searching. */
final class GobangTreeHints implements TreeHints {
  @Override
  public String scale(String mover) {
    return "Values are the engine's estimates for " + mover + ".";
  }

  @Override
  public int[] candidates(Position position) {
    int[] buffer = new int[position.maxMoves()];
    int count = new Candidates().generate((SearchBoard) position, buffer);
    return count > 0 ? Arrays.copyOf(buffer, count) : GameState.legalMoves(position);
  }
}
