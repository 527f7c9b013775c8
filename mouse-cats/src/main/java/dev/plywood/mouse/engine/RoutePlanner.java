package dev.plywood.mouse.engine;

import dev.plywood.mouse.rules.Grid;
import dev.plywood.mouse.rules.Maze;
import dev.plywood.mouse.rules.Scene;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.function.BooleanSupplier;

/**
 * A beam search for the mouse's route. It supposes that every cat takes its smart step, which
 * leaves only the mouse's choices and lets it see dozens of rounds ahead. Cats do stray, so a route
 * pays for every round that it spends with little room to dodge.
 */
final class RoutePlanner {
  /** How many routes are kept after each round, and how many rounds a route lasts. */
  private record Effort(int width, int horizon) {}

  private static final Effort USUAL = new Effort(30, 30);

  /** For when the mouse is short of room, or of lead for the dead ends ahead. */
  private static final Effort HARD = new Effort(120, 50);

  /** Room is short with fewer junctions than this to run to. */
  private static final int ROOMY = 8;

  /** Points for a step of the tour. The other weights are in steps. */
  private static final int STEP = 100;

  /**
   * Each cheese that is left, on top of the walk to it. It must outweigh the lead that a dead end
   * uses up, or the mouse would save its lead and never eat.
   */
  private static final int CHEESE = 60;

  /** Each step of lead that is missing for the dead ends ahead. */
  private static final int SHORTFALL = 15;

  /**
   * Each step by which any cat is nearer than {@link #AMPLE_LEAD}. Every cat counts, since the lead
   * can grow only if those that have fallen back stay back.
   */
  private static final double NEAR_CAT = 1.2;

  private static final int AMPLE_LEAD = 10;

  /** Each earlier visit, since the last cheese, to each cell of the route. */
  private static final double REVISIT = 0.2;

  /** A round with no junction to run to. */
  private static final int CORNERED = 70;

  /** A step next to a cat that only has to stray to catch the mouse, times the odds of straying. */
  private static final int EXPOSED = 2000;

  /** Ending in a dead end whose mouth a cat reaches first. */
  private static final int TRAPPED = 1000;

  /** Danger counts for less with each round ahead, since there is time to plan around it. */
  private static final double DISCOUNT = 0.95;

  private final MouseMemory memory;
  private final Maze maze;

  /** Measured before the cats reply to a step, so that it holds wherever they stray. */
  private final Territory territory;

  /** For each cell, the place of the last node that was kept there in the current layer. */
  private final int[] lastAt = new int[Grid.CELLS];

  private final int exposure;
  private long nodes;

  RoutePlanner(MouseMemory memory) {
    this.memory = memory;
    Scene scene = memory.scene();
    maze = scene.maze();
    territory = new Territory(maze, memory.deadEnds(), 1);
    exposure = (int) (STEP * EXPOSED * (1 - scene.smartness()));
  }

  /** How many nodes all plans so far have looked at. */
  long nodes() {
    return nodes;
  }

  /** The end of the best route, which is its start if smart cats have every step covered. */
  RouteNode plan(HeatMap heat, BooleanSupplier stop) {
    RouteNode root = new RouteNode(memory.scene(), memory.tour());
    root.cost = heuristic(root);
    List<RouteNode> beam = List.of(root);
    Effort effort = isHard(root) ? HARD : USUAL;
    double weight = 1;
    for (int round = 1; round <= effort.horizon() && !isFed(beam.get(0)); round++) {
      if (stop.getAsBoolean()) {
        throw new CancellationException();
      }
      List<RouteNode> next = select(expand(beam, weight), effort.width());
      if (next.isEmpty()) {
        break;
      }
      for (RouteNode node : next) {
        heat.record(node.mouse, round, root.cost - node.cost);
      }
      beam = next;
      weight *= DISCOUNT;
    }
    return beam.get(0);
  }

  private boolean isHard(RouteNode root) {
    CheeseTour tour = memory.tour();
    return territory.size(root.mouse, root.cats) < ROOMY
        || !tour.suffices(tour.lead(root.mouse, root.cats), root.mouse, root.left);
  }

  private List<RouteNode> expand(List<RouteNode> beam, double weight) {
    List<RouteNode> children = new ArrayList<>(3 * beam.size());
    for (RouteNode node : beam) {
      if (!isFed(node)) {
        node.expand(maze, memory.tour(), children);
      }
    }
    nodes += children.size();
    children.forEach(child -> evaluate(child, weight));
    beam.stream().filter(this::isFed).forEach(children::add);
    return children;
  }

  private void evaluate(RouteNode node, double weight) {
    CheeseTour tour = memory.tour();
    node.pathCost = node.parent.pathCost + (int) (STEP * REVISIT * memory.visits(node.mouse));
    boolean sure = isFed(node) || tour.isSure(node.mouse, node.left, node.cats);
    if (!sure && exposure > 0 && !memory.isStarving()) {
      node.pathCost +=
          (int) (weight * STEP * CORNERED * territory.danger(node.mouse, node.parent.cats));
    }
    for (int cat : node.parent.cats) {
      node.pathCost += maze.distance(node.mouse, cat) == 1 ? (int) (weight * exposure) : 0;
    }
    node.cost = node.pathCost;
    if (!isFed(node)) {
      node.cost += sure ? STEP * tour.length(node.mouse, node.left) : heuristic(node);
    }
  }

  /** An estimate of what the rest of the game will cost. */
  private int heuristic(RouteNode node) {
    CheeseTour tour = memory.tour();
    int cost = STEP * CHEESE * Integer.bitCount(node.left);
    if (memory.isStarving()) {
      return cost + STEP * tour.length(node.mouse, node.left);
    }
    int lead = tour.lead(node.mouse, node.cats);
    cost += (int) (STEP * tour.cost(node.mouse, node.left, lead, SHORTFALL));
    for (int cat : node.cats) {
      cost += (int) (STEP * NEAR_CAT * Math.max(0, AMPLE_LEAD - tour.leadOver(node.mouse, cat)));
    }
    return lead <= 0 ? cost + STEP * TRAPPED : cost;
  }

  private boolean isFed(RouteNode node) {
    return memory.isStarving() ? node.left != memory.tour().all() : node.left == 0;
  }

  /** The cheapest nodes, but one only for a cell and a set of cheeses, to keep the beam varied. */
  private List<RouteNode> select(List<RouteNode> candidates, int width) {
    long[] ranked = new long[candidates.size()];
    for (int i = 0; i < ranked.length; i++) {
      ranked[i] = (long) candidates.get(i).cost << Integer.SIZE | i;
      lastAt[candidates.get(i).mouse] = -1;
    }
    Arrays.sort(ranked);
    List<RouteNode> kept = new ArrayList<>(width);
    int[] earlierAt = new int[width];
    for (int i = 0; i < ranked.length && kept.size() < width; i++) {
      RouteNode node = candidates.get((int) ranked[i]);
      int twin = lastAt[node.mouse];
      while (twin >= 0 && kept.get(twin).left != node.left) {
        twin = earlierAt[twin];
      }
      if (twin < 0) {
        earlierAt[kept.size()] = lastAt[node.mouse];
        lastAt[node.mouse] = kept.size();
        kept.add(node);
      }
    }
    return kept;
  }
}
