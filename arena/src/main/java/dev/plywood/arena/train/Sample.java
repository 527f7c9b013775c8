package dev.plywood.arena.train;

import dev.plywood.search.Position;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * A position to learn from.
 *
 * @param <S> what the evaluation sees in it
 * @param target the share of the points that the mover should expect
 */
record Sample<S>(S features, float target) {
  /** Each later ply's score weighs this much of the one before. The outcome weighs what is left. */
  private static final float DECAY = 0.92f;

  /**
   * Replays a game. The search's score knows little that the evaluation does not, and the outcome
   * is mostly luck, so a target blends that score with how the next dozen or so plies went.
   *
   * @param hindsight the share of those later plies, from 0 to 1
   */
  static <P extends Position, S> List<Sample<S>> of(
      Trainee<P> trainee, Learner<P, S> learner, ScoredGame game, float hindsight) {
    P position = trainee.opening(game.seed());
    int plies = game.moves().length();
    List<Optional<S>> seen = new ArrayList<>();
    int[] sides = new int[plies];
    int[] legal = new int[position.maxMoves()];
    for (int ply = 0; ply < plies; ply++) {
      int move = game.moves().get(ply);
      requireLegal(game, move, legal, position.moves(legal));
      sides[ply] = position.side();
      seen.add(learner.sample(position, move, game.scores().get(ply)));
      position.make(move);
    }
    List<Sample<S>> samples = new ArrayList<>();
    float later = (game.outcome() + 1) / 2f;
    for (int ply = plies - 1; ply >= 0; ply--) {
      int score = sides[ply] == 0 ? game.scores().get(ply) : -game.scores().get(ply);
      float now = Learner.sigmoid(score / trainee.scale());
      float blend = now + hindsight * (later - now);
      float target = sides[ply] == 0 ? blend : 1 - blend;
      seen.get(ply).ifPresent(features -> samples.add(new Sample<>(features, target)));
      later = now + DECAY * (later - now);
    }
    return samples;
  }

  private static void requireLegal(ScoredGame game, int move, int[] legal, int count) {
    for (int i = 0; i < count; i++) {
      if (legal[i] == move) {
        return;
      }
    }
    throw new IllegalArgumentException("game " + game.seed() + " has the illegal move " + move);
  }
}
