package dev.plywood.arena.games.schmess.train;

import dev.plywood.arena.train.Tensor;
import dev.plywood.schmess.engine.Network;
import dev.plywood.schmess.engine.Weights;
import java.util.List;
import java.util.Map;

/** The evaluation while it is trained: the same sums and products, in floating point. */
final class TermModel {
  private static final float SCORE_RATE = 0.004f;
  private static final float SCORE_ANCHOR = 4f;

  // Products amplify noise, so their factors learn slowly and are held near zero.
  private static final float FACTOR_RATE = 0.0005f;
  private static final float FACTOR_ANCHOR = 60f;

  /** What the engine's factors are multiplied by, so that their products come out in its unit. */
  private static final float FACTOR_UNIT =
      (float) Math.sqrt(Network.SCORE_UNIT * Weights.PRODUCTS_PER_POINT);

  private final TermWeights scores;
  private final TermWeights factors;

  // The sums of the position last scored, and the slopes of the loss with them: by side and lane.
  private final float[][] scoreSums = new float[2][Weights.SCORES];
  private final float[][] factorSums = new float[2][Weights.FACTORS];
  private final float[] scoreSlopes = new float[Weights.SCORES];
  private final float[] factorSlopes = new float[Weights.FACTORS];

  TermModel(Map<String, int[]> weights) {
    scores = new TermWeights(weights, "", Weights.SCORES, Network.SCORE_UNIT);
    factors = new TermWeights(weights, Weights.INTERPLAY, Weights.FACTORS, FACTOR_UNIT);
    factors.scatterIfBlank();
  }

  List<Tensor> tensors() {
    return List.of(scores.tensor, factors.tensor);
  }

  float score(TermCounts features) {
    for (int side = 0; side < 2; side++) {
      scores.sum(features, side, scoreSums[side]);
      factors.sum(features, side, factorSums[side]);
    }
    float opening = scoreSums[0][0] - scoreSums[1][0];
    float ending = scoreSums[0][1] - scoreSums[1][1];
    float score = ending + features.phase * (opening - ending);
    for (int lane = 0; lane < Weights.FACTORS; lane++) {
      score += sign(0, lane) * factorSums[0][lane] * factorSums[1][lane ^ 1];
    }
    return score;
  }

  /** Adds the gradients of the position last scored, whose loss grows by {@code slope} with it. */
  void backpropagate(TermCounts features, float slope) {
    for (int side = 0; side < 2; side++) {
      scoreSlopes[0] = sign(side, 0) * slope * features.phase;
      scoreSlopes[1] = sign(side, 0) * slope * (1 - features.phase);
      scores.backpropagate(features, side, scoreSlopes);
      for (int lane = 0; lane < Weights.FACTORS; lane++) {
        factorSlopes[lane] = sign(side, lane) * slope * factorSums[side ^ 1][lane ^ 1];
      }
      factors.backpropagate(features, side, factorSlopes);
    }
  }

  /** Learns from a batch that is this share of all the samples. */
  void step(float rateScale, float share) {
    scores.step(SCORE_RATE * rateScale, SCORE_ANCHOR, share);
    factors.step(FACTOR_RATE * rateScale, FACTOR_ANCHOR, share);
  }

  void export(Map<String, int[]> weights) {
    scores.export(weights);
    factors.export(weights);
  }

  /** The mover (side 0) gains by its pressures, in the even lanes, and loses by its weaknesses. */
  private static int sign(int side, int lane) {
    return (side + lane) % 2 == 0 ? 1 : -1;
  }
}
