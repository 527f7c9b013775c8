package dev.plywood.arena.custom;

import dev.plywood.arena.game.GameState;
import dev.plywood.arena.game.Level;
import dev.plywood.arena.game.Player;
import dev.plywood.arena.game.Reply;
import dev.plywood.arena.game.Turn;
import dev.plywood.search.ChancePosition;
import dev.plywood.search.Expectimax;
import dev.plywood.search.Game;
import dev.plywood.search.Limits;
import dev.plywood.search.Position;
import dev.plywood.search.Result;
import dev.plywood.search.TournamentSearch;
import java.util.Optional;
import java.util.function.UnaryOperator;

/** The tournament search, or expectimax, on a user's game. */
final class CustomEngine implements Player {
  private final Level level;
  private final int megabytes;
  private final UnaryOperator<Game<?>> evaluated;
  private Optional<Game<?>> instance = Optional.empty();
  private Optional<Searcher<?>> searcher = Optional.empty();

  /** {@code evaluated} gives an instance of the game the evaluation to play by. */
  CustomEngine(Level level, int megabytes, UnaryOperator<Game<?>> evaluated) {
    this.evaluated = evaluated;
    this.level = level;
    this.megabytes = megabytes;
  }

  @Override
  public Reply move(Turn turn) {
    // A search holds on to its instance of the game, which belongs to one thread.
    Game<?> game = CustomGame.traced(turn.state()).game;
    if (!instance.equals(Optional.of(game))) {
      instance = Optional.of(game);
      searcher = Optional.of(searcher(evaluated.apply(game)));
    }
    return searcher.orElseThrow().search(turn.state(), turn.limits(level));
  }

  private <P extends Position> Searcher<P> searcher(Game<P> game) {
    return new Searcher<>(
        game,
        TournamentSearch.<TracedPosition<P>>builder(TracedPosition::score)
            .policy(() -> TracedPolicy.of(game))
            .tableMegabytes(game.start() instanceof ChancePosition ? 1 : megabytes)
            .build());
  }

  private record Searcher<P extends Position>(
      Game<P> game, TournamentSearch<TracedPosition<P>> search) {
    Reply search(GameState state, Limits limits) {
      TracedPosition<P> position = state.replayOn(TracedPosition.start(game));
      Result result =
          position instanceof ChancePosition chance
              ? new Expectimax<ChancePosition>((same, ply) -> position.score(ply))
                  .search(chance, limits)
              : search.search(position, limits);
      return Reply.of(result, Reply.notation(position, result.line()), Reply::signed);
    }
  }
}
