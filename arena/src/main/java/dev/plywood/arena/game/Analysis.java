package dev.plywood.arena.game;

import dev.plywood.search.Game;
import dev.plywood.search.Position;
import dev.plywood.search.Utility;
import java.util.function.Supplier;

/**
 * A {@link Game} put together from its two parts, for {@link ArenaGame#analysis}.
 *
 * @param <P> the position that is searched
 */
public record Analysis<P extends Position>(Supplier<P> positions, Utility<P> utility)
    implements Game<P> {
  @Override
  public P start() {
    return positions.get();
  }

  @Override
  public int score(P position, int ply) {
    return utility.score(position, ply);
  }
}
