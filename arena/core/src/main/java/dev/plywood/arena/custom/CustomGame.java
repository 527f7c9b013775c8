package dev.plywood.arena.custom;

import dev.plywood.arena.game.Analysis;
import dev.plywood.arena.game.ArenaGame;
import dev.plywood.arena.game.GameState;
import dev.plywood.arena.game.Level;
import dev.plywood.arena.game.Player;
import dev.plywood.arena.game.Reply;
import dev.plywood.arena.game.Verdict;
import dev.plywood.search.ChancePosition;
import dev.plywood.search.Contract;
import dev.plywood.search.Expectimax;
import dev.plywood.search.Game;
import dev.plywood.search.Limits;
import dev.plywood.search.Position;
import dev.plywood.search.Result;
import dev.plywood.search.TournamentSearch;
import java.util.List;
import java.util.Optional;

/**
 * Any {@link Game}, with all that the arena needs worked out from its positions and scores.
 *
 * @param <P> the user's position
 */
public final class CustomGame<P extends Position> implements ArenaGame {
  private static final int MAX_MOVES = 1000;
  private static final int REPETITIONS = 3;

  private final Game<P> game;
  private final String name;
  private final List<String> sides;

  /** The arena's view of a user's game. */
  public CustomGame(Game<P> game) {
    this.game = game;
    name = UserCode.call(() -> game.name().strip(), () -> "in name()");
    sides = UserCode.call(() -> List.of(game.sideName(0), game.sideName(1)), () -> "in sideName()");
  }

  @Override
  public String name() {
    return name;
  }

  @Override
  public List<String> sides() {
    return sides;
  }

  @Override
  public Position start() {
    return TracedPosition.start(game);
  }

  /** The winner is the side that is ahead on the final score and the rewards together. */
  @Override
  public Verdict verdict(GameState finished) {
    int mover = finished.side();
    long lead =
        (long) traced(finished).score(0) + finished.points(mover) - finished.points(mover ^ 1);
    int winner = lead > 0 ? mover : mover ^ 1;
    boolean hasRewards = finished.history().stream().anyMatch(ply -> ply.reward() != 0);
    String margin = hasRewards ? " by " + Math.abs(lead) : "";
    return lead == 0
        ? Verdict.tie("A draw")
        : Verdict.win(winner, sides.get(winner) + " wins" + margin);
  }

  /** Draws a game that is going round in circles. */
  @Override
  public Optional<Verdict> adjudication(GameState unfinished) {
    if (unfinished.history().size() >= MAX_MOVES) {
      return Optional.of(Verdict.tie("A draw: the game went on for " + MAX_MOVES + " moves"));
    }
    return occurrences(unfinished) < REPETITIONS
        ? Optional.empty()
        : Optional.of(Verdict.tie("A draw: the same position came up three times"));
  }

  /** How often this position has come up since chance last moved or anyone scored. */
  private static int occurrences(GameState state) {
    long key = state.position().key();
    int count = 1;
    for (GameState.Ply ply : state.history()) {
      if (ply.isChance() || ply.reward() != 0) {
        count = 1;
      } else if (ply.keyBefore() == key && ply.side() == state.side()) {
        count++;
      }
    }
    return count;
  }

  @Override
  public String picture(GameState state) {
    return traced(state).picture();
  }

  @Override
  public Game<TracedPosition<P>> analysis(GameState state) {
    GameState now = state.upTo(state.history().size());
    return new Analysis<>(
        () -> now.replayOn(TracedPosition.start(game)),
        TracedPosition::score,
        () -> TracedPolicy.of(game));
  }

  @Override
  public Contract<P> contract() {
    return Contract.of(game);
  }

  @Override
  public Player engine(Level level, long seed, int megabytes) {
    TournamentSearch<TracedPosition<P>> search =
        TournamentSearch.<TracedPosition<P>>builder(TracedPosition::score)
            .policy(() -> TracedPolicy.of(game))
            .tableMegabytes(megabytes)
            .build();
    return turn -> {
      TracedPosition<P> position = turn.state().replayOn(TracedPosition.start(game));
      Limits limits = turn.limits(level);
      Result result =
          position instanceof ChancePosition chance
              ? new Expectimax<ChancePosition>((same, ply) -> position.score(ply))
                  .search(chance, limits)
              : search.search(position, limits);
      return Reply.of(result, Reply.notation(position, result.line()), Reply::signed);
    };
  }

  private static TracedPosition<?> traced(GameState state) {
    return (TracedPosition<?>) state.position();
  }
}
