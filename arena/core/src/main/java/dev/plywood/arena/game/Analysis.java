package dev.plywood.arena.game;

import dev.plywood.search.Contract;
import dev.plywood.search.Game;
import dev.plywood.search.Policy;
import dev.plywood.search.Position;
import dev.plywood.search.Utility;
import java.util.function.Supplier;

/**
 * A {@link Game} put together from its parts, for {@link ArenaGame#analysis}.
 *
 * @param <P> the position that is searched
 */
public record Analysis<P extends Position>(
    Supplier<P> positions, Utility<P> utility, Supplier<Policy<P>> policies) implements Game<P> {

  /** A game that is searched without a policy. */
  public Analysis(Supplier<P> positions, Utility<P> utility) {
    this(positions, utility, () -> new Policy<>() {});
  }

  static <P extends Position> Contract<P> contract(Game<P> game) {
    return Contract.of(game::start, game);
  }

  @Override
  public Policy<P> policy() {
    return policies.get();
  }

  @Override
  public P start() {
    return positions.get();
  }

  @Override
  public int score(P position, int ply) {
    return utility.score(position, ply);
  }
}
