package dev.plywood.arena.players;

import dev.plywood.arena.game.Evaluation;
import dev.plywood.arena.game.GameState;
import dev.plywood.arena.game.Level;
import dev.plywood.arena.game.Player;
import dev.plywood.arena.game.Reply;
import dev.plywood.arena.game.Turn;
import dev.plywood.search.Game;
import dev.plywood.search.Limits;
import dev.plywood.search.MonteCarloTreeSearch;
import dev.plywood.search.Position;
import dev.plywood.search.Result;
import java.util.List;
import java.util.Optional;

/** Monte Carlo tree search, which keeps its tree from move to move. */
final class MonteCarloPlayer implements Player {
  private final Evaluation evaluation;
  private final long playouts;
  private final double exploration;
  private final long seed;
  private Optional<Tree<?>> tree = Optional.empty();

  /** With {@link Limits#NONE} for its playouts, it thinks for the move's time. */
  MonteCarloPlayer(Evaluation evaluation, long playouts, double exploration, long seed) {
    this.evaluation = evaluation;
    this.playouts = playouts;
    this.exploration = exploration;
    this.seed = seed;
  }

  @Override
  public Reply move(Turn turn) {
    GameState state = turn.state();
    boolean isTimed = playouts == Limits.NONE;
    // With a fixed number of playouts the tree is not kept, so that the number fixes the strength.
    tree =
        tree.filter(kept -> isTimed && kept.follow(state))
            .or(() -> Optional.of(new Tree<>(evaluation.analysis(state), state)));
    Limits limits =
        isTimed
            ? turn.limits(Level.STRONGEST)
            : Limits.builder().nodes(playouts).stopWhen(turn.stop()).build();
    Result result = tree.orElseThrow().search(limits);
    return Reply.of(result, List.of(state.position().notation(result.move())), Reply::signed);
  }

  private final class Tree<P extends Position> {
    private final MonteCarloTreeSearch<P> search;
    private final P position;
    private final GameState state;
    private int plies;

    Tree(Game<P> game, GameState state) {
      this.state = state;
      search =
          new MonteCarloTreeSearch<>(
              game, BuiltInPlayers.random(seed, state).nextLong(), exploration);
      position = game.start();
      plies = state.history().size();
    }

    /** Moves the root down to where a game has got to, and says whether it could. */
    boolean follow(GameState later) {
      if (!later.equals(state)) {
        return false;
      }
      for (; plies < later.history().size(); plies++) {
        GameState.Ply ply = later.history().get(plies);
        if (position.key() != ply.keyBefore()) {
          return false;
        }
        position.make(ply.move());
        search.advance(ply.move());
      }
      return position.key() == later.position().key();
    }

    Result search(Limits limits) {
      return search.search(position, limits);
    }
  }
}
