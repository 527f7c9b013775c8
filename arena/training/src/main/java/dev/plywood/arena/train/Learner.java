package dev.plywood.arena.train;

import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * A game's evaluation while it is being trained. A target is the share of the points, from 0 to 1,
 * that the side to move should expect.
 *
 * @param <P> the game's position
 * @param <S> what the evaluation sees in one position; a million are held in memory
 */
public interface Learner<P, S> {
  /**
   * What the evaluation sees here, or nothing if the position is too sharp to be judged without a
   * search. The search chose {@code move}, and gave the mover {@code score}.
   */
  Optional<S> sample(P position, int move, int score);

  /** How badly the weights do on a sample. */
  double loss(S sample, float target);

  /** The same, and it adds the loss's gradients to the {@link #tensors}. */
  double learn(S sample, float target);

  /** How many samples go into each {@link #step}. */
  int batchSize();

  /**
   * How many times an epoch reads each game, taking other plies each time. A game's positions share
   * its luck, so learning them far apart is better, but each reading takes time. An odd number has
   * both sides to move in each.
   */
  default int readings() {
    return 1;
  }

  /**
   * Uses up the gradients of one batch.
   *
   * @param rateScale what to multiply the learning rate by
   * @param share the batch's share of all the samples
   */
  void step(float rateScale, float share);

  /** Works out whatever follows from the {@link #tensors}, after they have changed. */
  default void refresh() {}

  /** Every weight, always in the same order. A checkpoint saves these and nothing else. */
  List<Tensor> tensors();

  /** The weights as the engine reads them. */
  Map<String, int[]> weights();

  /** The share of the points to expect at these log-odds, the same on every machine. */
  static float sigmoid(float logit) {
    return (float) (1 / (1 + StrictMath.exp(-logit)));
  }
}
