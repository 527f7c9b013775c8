package dev.plywood.arena.tree;

import dev.plywood.arena.games.dots.DotsGame;
import dev.plywood.dots.engine.BoxCount;
import dev.plywood.dots.rules.DotsPosition;
import dev.plywood.search.Position;

/** Dots-and-boxes, one edge a move, where only closed boxes count. */
public final class DotsSubject extends Subject {
  private final DotsPosition position;
  private final BoxCount utility = new BoxCount();
  private final int[] replies;

  public DotsSubject(DotsPosition position) {
    this.position = position;
    replies = new int[position.maxMoves()];
  }

  @Override
  Position position() {
    return position;
  }

  @Override
  int score(int ply) {
    return utility.score(position, ply);
  }

  /** Edges that close boxes come first, and those that offer one come last. */
  @Override
  int promise(int edge) {
    int closed = position.reward(edge);
    if (closed > 0) {
      return closed;
    }
    position.make(edge);
    int offered = 0;
    for (int i = position.moves(replies) - 1; i >= 0; i--) {
      offered += position.reward(replies[i]);
    }
    position.unmake(edge);
    return -offered;
  }

  @Override
  String mover() {
    return DotsGame.USUAL.sides().get(position.side());
  }

  @Override
  String scale() {
    return "Values are the boxes that "
        + mover()
        + " gains from here, less those it loses. Closing a box keeps the turn.";
  }
}
