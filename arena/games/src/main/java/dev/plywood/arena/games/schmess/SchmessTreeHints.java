package dev.plywood.arena.games.schmess;

import dev.plywood.arena.tree.TreeHints;
import dev.plywood.schmess.rules.Board;
import dev.plywood.search.Position;
import dev.plywood.search.Score;

/** A tree of Schmess leaves out the moves that give the king away, while it has others. */
final class SchmessTreeHints implements TreeHints {
  @Override
  public String scale(String mover) {
    return "Values are the engine's estimates for " + mover + ", in hundredths of a pawn.";
  }

  /** The evaluation cannot see that a king is about to fall. */
  @Override
  public int priority(Position position, int move, int evaluation) {
    boolean losesKing = !Score.isWin(evaluation) && SchmessGame.exposesKing((Board) position, move);
    return losesKing ? Score.lossAt(2) : evaluation;
  }
}
