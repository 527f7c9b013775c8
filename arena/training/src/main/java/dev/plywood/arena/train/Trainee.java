package dev.plywood.arena.train;

import dev.plywood.arena.game.Capability;
import dev.plywood.arena.game.GameState;
import dev.plywood.search.Limits;
import dev.plywood.search.Position;
import dev.plywood.search.Result;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Consumer;

/**
 * What the trainer needs to know about a game. Weights are named arrays of whole numbers.
 *
 * @param <P> the game's position
 */
public interface Trainee<P extends Position> extends Capability {
  /** The score at which the odds of winning are e to 1. */
  float scale();

  /** The share of the points, from 0 to 1, that a search's score promises. */
  default float expectation(int score) {
    return Learner.sigmoid(score / scale());
  }

  /** Side 0's share of the points in a game that ended here, with this outcome for it. */
  default float result(P end, int outcome) {
    return (outcome + 1) / 2f;
  }

  /** In a target, each later ply's score weighs this much of the one before. */
  default float lambda() {
    return 0.92f;
  }

  /** How the game learns when the user sets nothing. */
  Schedule schedule();

  /**
   * Whether self-play makes a random move at this ply of the game with this seed, to meet positions
   * that only a search's leaves would.
   */
  default boolean explores(long seed, int ply) {
    return false;
  }

  /** The score at which a game may be called won. */
  int resignScore();

  /** The weights that the engine comes with. */
  Map<String, int[]> standardWeights();

  /**
   * A player with these weights, on one thread.
   *
   * @throws IllegalArgumentException if the weights do not fit
   */
  Searcher<P> player(Map<String, int[]> weights);

  /** A random unfinished game to start from. Saved games rely on a seed giving the same one. */
  GameState start(long seed);

  /** The position that {@link #start} gives. */
  default P opening(long seed) {
    return position(start(seed));
  }

  /** The state's own position. */
  P position(GameState state);

  /** Whether {@code judge} finds an opening even enough to be worth a game. */
  default boolean isFair(P opening, Searcher<P> judge) {
    return true;
  }

  /** Whether an unfinished game is going nowhere, and may be called a draw. */
  boolean isDrawn(GameState state);

  /** A learner that starts from these weights. */
  Learner<P, ?> learner(Map<String, int[]> start);

  /**
   * The weights to fit to some games: the same, unless the games show inputs that they lack.
   *
   * @param positions shows a visitor each position of those games
   */
  default Map<String, int[]> extended(Map<String, int[]> weights, Consumer<Consumer<P>> positions) {
    return weights;
  }

  /** A network's width is a multiple of this. */
  int widthStep();

  /**
   * A learner with a network of this width. It starts from the one in these weights if that is
   * narrower, and otherwise afresh.
   */
  Learner<P, ?> newNetwork(Map<String, int[]> start, int width);

  /**
   * The settings of a round of learning.
   *
   * @param nodes for each move
   * @param games in a round, if time allows
   * @param rate what the learner's own rates are multiplied by
   */
  record Schedule(int nodes, int games, int epochs, float rate, float hindsight) {}

  /**
   * An engine.
   *
   * @param <P> the game's position
   * @param newGame makes it forget all earlier searches
   */
  record Searcher<P>(Runnable newGame, BiFunction<P, Limits, Result> search) {}
}
