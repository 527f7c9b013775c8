package dev.plywood.arena.train;

import dev.plywood.search.Position;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.ToIntFunction;

/**
 * Teaches a learner another evaluation's static scores. Such targets have no noise and cost almost
 * nothing, so a new network can learn all that the old one knows before it sees a result. Each
 * position is a few random moves from one of a game, so no epoch repeats another.
 */
final class Distillation<P extends Position, S> implements Sample.Source<S> {
  private static final int MAX_RANDOM_MOVES = 4;

  private final Trainee<P> trainee;
  private final Learner<P, S> learner;
  private final ToIntFunction<P> teacher;

  Distillation(Trainee<P> trainee, Learner<P, S> learner, ToIntFunction<P> teacher) {
    this.trainee = trainee;
    this.learner = learner;
    this.teacher = teacher;
  }

  @Override
  public List<Sample<S>> samples(ScoredGame game, long seed) {
    SplittableRandom random = new SplittableRandom(seed ^ game.seed());
    List<Sample<S>> samples = new ArrayList<>();
    P position = trainee.opening(game.seed());
    int[] legal = new int[position.maxMoves()];
    game.replay(
        position,
        ply -> wander(position, 1 + random.nextInt(MAX_RANDOM_MOVES), random, legal, samples));
    return samples;
  }

  private void wander(
      P position, int moves, SplittableRandom random, int[] legal, List<Sample<S>> samples) {
    if (position.isOver()) {
      return;
    }
    if (moves > 0) {
      int move = legal[random.nextInt(position.moves(legal))];
      position.make(move);
      wander(position, moves - 1, random, legal, samples);
      position.unmake(move);
      return;
    }
    int score = teacher.applyAsInt(position);
    float target = Learner.sigmoid(score / trainee.scale());
    learner
        .sample(position, Position.NO_MOVE, score)
        .ifPresent(features -> samples.add(new Sample<>(features, target)));
  }
}
