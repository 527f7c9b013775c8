package dev.plywood.arena.match;

import static com.google.common.base.Preconditions.checkArgument;

import dev.plywood.arena.game.ArenaGame;
import dev.plywood.arena.game.GameState;
import dev.plywood.arena.game.Verdict;
import java.util.List;
import java.util.Optional;

/** Where a pair of games starts: a set-up, and moves that are made before the players are asked. */
public record Opening(ArenaGame game, List<String> moves) {
  /**
   * The opening that led to this state.
   *
   * @throws IllegalArgumentException if it leaves no game to play
   */
  static Opening of(GameState state) {
    Optional<Verdict> verdict = state.refereesVerdict();
    checkArgument(
        verdict.isEmpty(), "the game is over: %s", verdict.map(Verdict::reason).orElse(""));
    return new Opening(state.game(), state.moves());
  }

  /** A new game that has got this far. */
  public GameState start() {
    GameState state = new GameState(game);
    moves.forEach(state::play);
    return state;
  }
}
