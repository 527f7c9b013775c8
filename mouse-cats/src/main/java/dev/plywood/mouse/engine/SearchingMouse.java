package dev.plywood.mouse.engine;

import dev.plywood.mouse.rules.Chase;
import dev.plywood.mouse.rules.Grid;
import dev.plywood.mouse.rules.Scene;
import dev.plywood.search.AlphaBeta;
import dev.plywood.search.Expectimax;
import dev.plywood.search.Minimax;
import dev.plywood.search.Result;
import dev.plywood.search.Search;
import dev.plywood.search.TreeObserver;
import dev.plywood.search.Utility;
import java.util.concurrent.CancellationException;
import java.util.function.BooleanSupplier;
import java.util.function.ToDoubleFunction;

/** Modes 0 to 3: one of the library's searches, to a fixed depth. */
final class SearchingMouse implements Mouse {
  private final Mode mode;
  private final int depth;
  private final UtilityKind utilityKind;
  private final ToDoubleFunction<Weight> weights;
  private final MouseMemory memory;

  SearchingMouse(
      Mode mode,
      int depth,
      UtilityKind utilityKind,
      ToDoubleFunction<Weight> weights,
      Scene start) {
    this.weights = weights;
    this.mode = mode;
    this.depth = depth;
    this.utilityKind = utilityKind;
    memory = new MouseMemory(start);
  }

  @Override
  public Decision decide(Scene scene) {
    return search(scene, TreeObserver.none());
  }

  @Override
  public Decision decide(Scene scene, HeatMap heat, BooleanSupplier stop) {
    Decision decision = search(scene, new HeatMapObserver(heat, stop));
    heat.finish();
    return decision;
  }

  @Override
  public boolean isStarving() {
    return utilityKind == UtilityKind.PATHS && memory.isStarving();
  }

  private Decision search(Scene scene, TreeObserver<Chase> observer) {
    memory.observe(scene);
    Utility<Chase> utility =
        utilityKind == UtilityKind.PATHS
            ? new PathUtility(memory, weights)
            : new ReferenceUtility();
    Search<Chase> search =
        switch (mode) {
          case ALPHA_BETA ->
              new AlphaBeta<>(utility, (chase, step) -> priority(chase, step, utility), observer);
          case EXPECTIMAX -> new Expectimax<>(utility, observer);
          default -> new Minimax<>(utility, observer);
        };
    // The reference knows no cheese but the nearest, and a starving mouse cares for no other.
    boolean oneCheese = utilityKind == UtilityKind.REFERENCE || isStarving();
    Result result = search.search(oneCheese ? Chase.toNextCheese(scene) : Chase.of(scene), depth);
    return Decision.of(result, scene, 0);
  }

  /**
   * Alpha-beta tries first the steps that take a cat to the mouse, or the mouse's best by the
   * utility.
   */
  private static int priority(Chase chase, int direction, Utility<Chase> utility) {
    if (chase.side() == Chase.CATS) {
      return -chase.maze().distance(chase.mouse(), Grid.step(chase.mover(), direction));
    }
    chase.make(direction);
    int score = chase.forMover(utility.score(chase, 1));
    chase.unmake(direction);
    return score;
  }

  /** Copies the value of each of the mouse's steps in a possible line to the heat map. */
  private static final class HeatMapObserver implements TreeObserver<Chase> {
    private final HeatMap heat;
    private final BooleanSupplier stop;
    private int ply = -1;

    HeatMapObserver(HeatMap heat, BooleanSupplier stop) {
      this.heat = heat;
      this.stop = stop;
    }

    @Override
    public void enter(Chase chase, int move, int alpha, int beta) {
      ply++;
    }

    @Override
    public void leave(Chase chase, int score) {
      if (ply % (chase.catCount() + 1) == 1) {
        if (chase.isPossible()) {
          heat.record(chase.mouse(), ply, chase.forMover(score));
        }
        if (stop.getAsBoolean()) {
          throw new CancellationException();
        }
      }
      ply--;
    }
  }
}
