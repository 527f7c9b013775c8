package dev.plywood.mouse.engine;

import com.google.common.primitives.Ints;
import dev.plywood.mouse.rules.Chase;
import dev.plywood.mouse.rules.Maze;
import dev.plywood.search.Score;
import dev.plywood.search.Utility;
import java.util.function.ToDoubleFunction;

/**
 * Our utility, for one round's search. A position costs what the best of its {@link Routes} costs:
 * the walk that is left, and the danger at the route's end. So the search covers all that the cats
 * could do in the next round or two, and the utility what their rule makes them do after that.
 * Costs are in steps of walking.
 *
 * <p>Minimax lets a cat take any step, but a cat of smartness 1 has only one. A line in which it
 * takes another counts as the mouse's, so that no lead is spent on dodging what cannot happen.
 */
final class PathUtility implements Utility<Chase> {
  /** Points for a step. Against the score of a loss, it sets the risks that expectimax takes. */
  private static final int STEP = 200;

  /** More lead than this is of no use. */
  private static final int AMPLE_LEAD = 12;

  /** Being in a dead end whose mouth a cat reaches first. */
  private static final int TRAPPED = 1500;

  /** A win that lies beyond the search, but that no cat can prevent. */
  private static final int SURE_WIN = 2500;

  private final MouseMemory memory;
  private final Maze maze;
  private final CheeseTour tour;
  private final boolean starving;
  private final ToDoubleFunction<Weight> weights;
  private final EvaluationCache cache = new EvaluationCache();

  /** Where the cats are in the position being scored, and at the end of the route being tried. */
  private final int[] cats;

  private final int[] catsLater;

  /** Scores count from the present, so that a positive one means that things get better. */
  private final double baseline;

  PathUtility(MouseMemory memory, ToDoubleFunction<Weight> weights) {
    this.memory = memory;
    this.weights = weights;
    maze = memory.scene().maze();
    tour = memory.tour();
    starving = memory.isStarving();
    cats = Ints.toArray(memory.scene().cats());
    catsLater = new int[cats.length];
    baseline = memory.scene().isOver() ? 0 : cost(memory.scene().mouse(), tour.all());
  }

  @Override
  public int score(Chase chase, int ply) {
    if (chase.isOver()) {
      boolean lost = chase.isCaught() && chase.isPossible();
      return chase.forMover(lost ? Score.lossAt(ply) : Score.winAt(ply));
    }
    int limit = Score.MAX_ESTIMATE;
    return chase.forMover(Ints.constrainToRange(estimate(chase), -limit, limit));
  }

  private int estimate(Chase chase) {
    if (!chase.isPossible()) {
      return Score.MAX_ESTIMATE;
    }
    int mouse = chase.mouse();
    // A leaf in mid-round would flatter the mouse, so the cats that have yet to move do so now.
    for (int i = 0; i < cats.length; i++) {
      cats[i] = chase.catAfterRound(i);
      if (cats[i] == mouse) {
        return -Score.MAX_ESTIMATE;
      }
    }
    int left = chase.cheesesLeft();
    if (chase.isFed() || tour.isSure(mouse, left, cats)) {
      return STEP * (SURE_WIN - (chase.isFed() ? 0 : tour.length(mouse, left)));
    }
    double cost = cache.get(RouteNode.key(mouse, left, cats), () -> cost(mouse, left));
    int visits = memory.visits(chase.firstStep()) + memory.visits(mouse);
    double delaySaved = weight(Weight.DELAY) * chase.stepsSinceMeals();
    return (int) (STEP * (baseline - cost + delaySaved - weight(Weight.REVISIT) * visits));
  }

  private double cost(int mouse, int left) {
    if (starving) {
      return tour.length(mouse, left) + weight(Weight.CHEESE) * Integer.bitCount(left);
    }
    int lead = tour.lead(mouse, cats);
    double now = remaining(mouse, left, lead);
    double stuck = now + weight(Weight.DELAY) * Routes.LENGTH * Integer.bitCount(left);
    double later =
        lead <= 0 ? stuck + TRAPPED : bestRoute(mouse, left, stuck + weight(Weight.NO_ROUTE));
    return later
        + weight(Weight.PRESENT) * now
        + weight(Weight.CORNERED_NOW) * memory.territory().danger(mouse, cats)
        + weight(Weight.NEAR_CAT) * nearness(mouse);
  }

  /** The cost of the cheapest open route, or {@code limit} if that is less. */
  private double bestRoute(int mouse, int left, double limit) {
    Routes routes = memory.routes(mouse, left);
    // Branch and bound: a route costs at least its walk, and smart cats never let the lead grow.
    int mostLead = tour.nearest(mouse, cats);
    double best = limit;
    for (int i = 0; i < routes.count() && routes.get(i).walk() < best; i++) {
      Route route = routes.get(i);
      if (routeCost(route, mostLead) < best && routes.isOpen(i, cats, catsLater)) {
        int lead = tour.lead(route.end(), catsLater);
        double cost = routeCost(route, lead);
        best = cost < best ? Math.min(best, cost + dangerAtEnd(route, lead)) : best;
      }
    }
    return best;
  }

  /** The cost of a route and the rest of the game, if the mouse ends the route with this lead. */
  private double routeCost(Route route, int lead) {
    double[] costs = route.costsByLead;
    int index = Ints.constrainToRange(lead, 0, costs.length - 1);
    if (costs[index] == 0) {
      double rest = route.left() == 0 ? 0 : remaining(route.end(), route.left(), index);
      costs[index] = route.rounds() + weight(Weight.DELAY) * route.delay() + rest;
    }
    return costs[index];
  }

  private double dangerAtEnd(Route route, int lead) {
    if (tour.isSure(route.end(), route.left(), catsLater)) {
      return 0;
    }
    return lead <= 0
        ? TRAPPED
        : weight(Weight.CORNERED_LATER) * memory.territory().danger(route.end(), catsLater);
  }

  /** What the rest of the game costs a mouse with this lead. */
  private double remaining(int mouse, int left, int lead) {
    return tour.cost(mouse, left, lead, weight(Weight.SHORTFALL))
        + weight(Weight.CHEESE) * Integer.bitCount(left)
        + weight(Weight.SHORT_LEAD) * Math.max(0, AMPLE_LEAD - lead);
  }

  private int nearness(int mouse) {
    int total = 0;
    for (int cat : cats) {
      total += Math.max(0, AMPLE_LEAD - maze.distance(mouse, cat));
    }
    return total;
  }

  private double weight(Weight weight) {
    return weights.applyAsDouble(weight);
  }
}
