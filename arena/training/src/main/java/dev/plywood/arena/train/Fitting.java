package dev.plywood.arena.train;

import com.google.common.collect.Lists;
import dev.plywood.arena.process.Excerpt;
import dev.plywood.search.Position;
import dev.plywood.search.weights.WeightText;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** One fit of some weights to saved games. */
final class Fitting {
  /** How many blocks are read to find inputs that the weights lack. */
  private static final int SURVEYED_BLOCKS = 8;

  private Fitting() {}

  /** The weights with any inputs that the latest of these games call for. */
  static <P extends Position> Map<String, int[]> extended(
      Trainee<P> trainee, Map<String, int[]> weights, List<Block> blocks) throws IOException {
    List<ScoredGame> games = new ArrayList<>();
    for (Block block : Lists.reverse(blocks).subList(0, Math.min(SURVEYED_BLOCKS, blocks.size()))) {
      block.forEach(line -> true, games::add);
    }
    return trainee.extended(
        weights,
        visitor ->
            games.forEach(
                game -> {
                  P position = trainee.opening(game.seed());
                  game.replay(position, ply -> visitor.accept(position));
                }));
  }

  /** The weights after a round's passes over the games. */
  static <P extends Position> Map<String, int[]> fit(
      Trainee<P> trainee, Map<String, int[]> start, List<Block> blocks, float rate)
      throws IOException {
    Trainee.Schedule schedule = trainee.schedule();
    Learner<P, ?> learner = trainee.learner(extended(trainee, start, blocks));
    Trainer<?> trainer =
        new Trainer<>(
            new LambdaReturns<>(trainee, learner, schedule.hindsight()),
            blocks,
            schedule.epochs(),
            rate * schedule.rate());
    while (trainer.epoch() < schedule.epochs()) {
      trainer.train(read -> {});
    }
    return learner.weights();
  }

  /** Weights as the text of their file. */
  static String text(String game, Map<String, int[]> weights) {
    return "# Learned from self-play in "
        + Excerpt.printable(game)
        + ".\n"
        + WeightText.format(weights);
  }
}
