package dev.plywood.mouse.engine;

import static com.google.common.base.Preconditions.checkArgument;

import dev.plywood.mouse.rules.Grid;
import dev.plywood.mouse.rules.Scene;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;

/** What a mouse carries from round to round: its tables, and where it has been since it ate. */
final class MouseMemory {
  /** The mouse means to be done by this round. */
  private static final int DEADLINE = 900;

  /** The share of the rounds to the deadline that it will spend on waiting for a safe cheese. */
  private static final double PATIENCE = 0.85;

  /** The share when cats never err, so that waiting does not win back a lead. */
  private static final double SHORT_PATIENCE = 0.25;

  private final DeadEnds deadEnds;
  private final Territory territory;
  private final int[] visits = new int[Grid.CELLS];
  private final Map<Integer, Routes> routes = new HashMap<>();
  private Scene scene;
  private CheeseTour tour;
  private int round;
  private int lastMeal;

  MouseMemory(Scene start) {
    scene = start;
    deadEnds = new DeadEnds(start.maze());
    territory = new Territory(start.maze(), deadEnds, 0);
    tour = new CheeseTour(start, deadEnds);
  }

  /** Takes in the scene in which the mouse must now move. */
  void observe(Scene next) {
    checkArgument(!next.isOver(), "the game is over");
    checkArgument(next.maze().equals(scene.maze()), "this mouse knows another maze");
    if (!next.cheeses().equals(scene.cheeses())) {
      tour = new CheeseTour(next, deadEnds);
      routes.clear();
      Arrays.fill(visits, 0);
      lastMeal = round;
    }
    scene = next;
    visits[next.mouse()]++;
    round++;
  }

  Scene scene() {
    return scene;
  }

  DeadEnds deadEnds() {
    return deadEnds;
  }

  Territory territory() {
    return territory;
  }

  /** The tour of the current scene's cheeses. */
  CheeseTour tour() {
    return tour;
  }

  /** The routes from a cell, with this set of the current scene's cheeses left. */
  Routes routes(int cell, int left) {
    return routes.computeIfAbsent(
        left * Grid.CELLS + cell, key -> new Routes(scene.maze(), tour, cell, left));
  }

  /** How often the mouse has stood on a cell since it last ate. */
  int visits(int cell) {
    return visits[cell];
  }

  /** Whether it is time to go for a cheese, whatever may follow, instead of pacing on. */
  boolean isStarving() {
    double patience = scene.smartness() == 1 ? SHORT_PATIENCE : PATIENCE;
    return round - lastMeal > patience * (DEADLINE - lastMeal);
  }
}
