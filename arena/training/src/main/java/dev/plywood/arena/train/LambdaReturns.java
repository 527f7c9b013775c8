package dev.plywood.arena.train;

import dev.plywood.search.Position;
import dev.plywood.search.Score;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;

/**
 * Gives each position of a game a target, as TD(lambda) does. The search's score knows little that
 * the evaluation does not, and the outcome is mostly luck, so a target blends that score with how
 * the next few plies went.
 *
 * @param hindsight the share of those later plies, from 0 to 1
 */
record LambdaReturns<P extends Position, S>(
    Trainee<P> trainee, Learner<P, S> learner, float hindsight) {

  /** The samples of the plies that are wanted. */
  List<Sample<S>> samples(ScoredGame game, IntPredicate wanted) {
    P position = trainee.opening(game.seed());
    List<Optional<S>> seen = new ArrayList<>();
    int[] sides = new int[game.moves().length()];
    int[] rewards = new int[sides.length];
    game.replay(
        position,
        ply -> {
          sides[ply] = position.side();
          rewards[ply] = position.reward(game.moves().get(ply));
          seen.add(
              wanted.test(ply)
                  ? learner.sample(position, game.moves().get(ply), game.scores().get(ply))
                  : Optional.empty());
        });
    List<Sample<S>> samples = new ArrayList<>();
    float later = trainee.result(position, game.outcome());
    for (int ply = sides.length - 1; ply >= 0; ply--) {
      int sign = sides[ply] == 0 ? 1 : -1;
      int score = game.scores().get(ply);
      later += sign * rewards[ply] / trainee.scale();
      // Chance's moves have no score of their own.
      float now = score == Score.UNKNOWN ? later : trainee.expectation(sign * score);
      // What follows a random move says nothing of the position before it.
      later = trainee.explores(game.seed(), ply) ? now : later;
      float blend = now + hindsight * (later - now);
      float target = sides[ply] == 0 ? blend : 1 - blend;
      seen.get(ply).ifPresent(features -> samples.add(new Sample<>(features, target)));
      later = now + trainee.lambda() * (later - now);
    }
    return samples;
  }
}
