package dev.plywood.arena.games.dots;

import dev.plywood.arena.game.GameState;
import dev.plywood.arena.tree.TreeHints;
import dev.plywood.search.Position;
import java.util.Arrays;

/** In a tree of dots-and-boxes, only closed boxes count. */
final class DotsTreeHints implements TreeHints {
  @Override
  public String scale(String mover) {
    return "Values are the boxes that "
        + mover
        + " gains from here, less those it loses. Closing a box keeps the turn.";
  }

  /** Edges that close boxes come first, and those that offer one come last. */
  @Override
  public int priority(Position position, int edge, int closed) {
    if (closed > 0) {
      return closed;
    }

    position.make(edge);
    int offered = Arrays.stream(GameState.legalMoves(position)).map(position::reward).sum();
    position.unmake(edge);
    return -offered;
  }
}
