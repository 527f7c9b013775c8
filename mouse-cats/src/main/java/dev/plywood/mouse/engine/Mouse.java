package dev.plywood.mouse.engine;

import dev.plywood.mouse.rules.Scene;
import java.util.function.BooleanSupplier;
import java.util.function.ToDoubleFunction;

/**
 * A player for one game, to be shown each round's scene in turn. Its effort is counted in nodes,
 * never in time, so the same scenes always get the same steps.
 */
public interface Mouse {
  /**
   * A mouse for the game that has reached {@code scene}.
   *
   * @param depth how many single agents' moves to look ahead
   */
  static Mouse of(Mode mode, int depth, UtilityKind utilityKind, Scene scene) {
    return mode == Mode.PLANNER
        ? new PlanningMouse(scene)
        : new SearchingMouse(mode, depth, utilityKind, Weight::fitted, scene);
  }

  /** Mode 1 with other weights in its utility, for fitting them. */
  static Mouse withWeights(ToDoubleFunction<Weight> weights, int depth, Scene scene) {
    return new SearchingMouse(Mode.ALPHA_BETA, depth, UtilityKind.PATHS, weights, scene);
  }

  /** Chooses a step in a game that is not over. */
  Decision decide(Scene scene);

  /**
   * Chooses the same step, and records in {@code heat} what the search makes of each cell.
   *
   * @throws java.util.concurrent.CancellationException soon after {@code stop} turns true
   */
  Decision decide(Scene scene, HeatMap heat, BooleanSupplier stop);

  /** Whether its last step was for cheese at any price, after too many rounds without. */
  boolean isStarving();
}
