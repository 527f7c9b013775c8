package dev.plywood.arena.tree;

import dev.plywood.arena.game.ArenaGame;
import dev.plywood.arena.game.Capability;
import dev.plywood.arena.game.GameState;
import dev.plywood.search.ChancePosition;
import dev.plywood.search.Position;

/**
 * What a game may add to make its trees more telling. The positions are those of its {@linkplain
 * ArenaGame#analysis analysis}, and one thread uses one instance.
 */
public interface TreeHints extends Capability {
  /** A sentence that tells a student what the values mean, where {@code mover} is MAX. */
  default String scale(String mover) {
    return "Values are the game's scores for " + mover + ".";
  }

  /** What a side is called. */
  default String sideName(ArenaGame game, int side) {
    return game.sides().get(side % game.sides().size());
  }

  /** Whether chance's moves are averaged. If not, they are chosen by the side to move. */
  default boolean hasChance(Position position) {
    return position instanceof ChancePosition;
  }

  /** The moves that deserve a look: at least one. */
  default int[] candidates(Position position) {
    return GameState.legalMoves(position);
  }

  /** A guess at a move's worth to its player, given its reward plus the evaluation after it. */
  default int priority(Position position, int move, int evaluation) {
    return evaluation;
  }
}
