package dev.plywood.mouse.engine;

import dev.plywood.mouse.rules.Chase;
import dev.plywood.mouse.rules.Scene;
import dev.plywood.search.Expectimax;
import dev.plywood.search.Result;
import dev.plywood.search.Score;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;

/** Mode 4: plans a long route, follows it while the cats do as expected, and then plans again. */
final class PlanningMouse implements Mouse {
  /** A route that does not win is renewed after this many rounds, so as to see further. */
  private static final int RENEWAL = 4;

  private final MouseMemory memory;
  private final RoutePlanner planner;
  private List<RouteNode> route = List.of();
  private HeatMap routeHeat = new HeatMap();
  private int followed;
  private boolean solverFailed;
  private long nodes;

  PlanningMouse(Scene start) {
    memory = new MouseMemory(start);
    planner = new RoutePlanner(memory);
  }

  @Override
  public Decision decide(Scene scene) {
    return step(scene, () -> false);
  }

  @Override
  public Decision decide(Scene scene, HeatMap heat, BooleanSupplier stop) {
    Decision decision = step(scene, stop);
    if (isWinning()) {
      // The rest of a winning route says more than the search that found it many rounds ago.
      for (RouteNode node : route.subList(followed - 1, route.size())) {
        heat.record(node.mouse, node.round, route.size() + 1 - node.round);
      }
    } else {
      heat.addAll(routeHeat);
    }
    heat.finish();
    return decision;
  }

  @Override
  public boolean isStarving() {
    return memory.isStarving() && !isWinning();
  }

  private Decision step(Scene scene, BooleanSupplier stop) {
    memory.observe(scene);
    nodes = 0;
    if (!isOnCourse(scene)) {
      followed = 0;
      routeHeat = new HeatMap();
      route = solve(stop).orElseGet(() -> plan(stop)).route();
    }
    if (route.isEmpty()) {
      return lastResort(scene);
    }
    int score =
        isWinning()
            ? Score.winAt((route.size() - followed) * (scene.cats().size() + 1))
            : route.get(0).parent.cost - route.get(route.size() - 1).cost;
    List<Integer> ahead = route.stream().skip(followed++).map(node -> node.mouse).toList();
    return new Decision(scene.maze().toward(scene.mouse(), ahead.get(0)), score, nodes, ahead);
  }

  private boolean isOnCourse(Scene scene) {
    return followed > 0
        && followed < route.size()
        && (followed < RENEWAL || isWinning())
        && route.get(followed - 1).matches(scene);
  }

  private boolean isWinning() {
    return !route.isEmpty() && route.get(route.size() - 1).left == 0;
  }

  private Optional<RouteNode> solve(BooleanSupplier stop) {
    if (memory.scene().smartness() < 1 || solverFailed) {
      return Optional.empty();
    }
    PuzzleSolver solver = new PuzzleSolver(memory);
    Optional<RouteNode> win = solver.solve(stop);
    nodes += solver.nodes();
    solverFailed = win.isEmpty();
    return win;
  }

  private RouteNode plan(BooleanSupplier stop) {
    long before = planner.nodes();
    RouteNode end = planner.plan(routeHeat, stop);
    nodes += planner.nodes() - before;
    return end;
  }

  /** When smart cats have every step covered, takes the one that they are likeliest to miss. */
  private Decision lastResort(Scene scene) {
    Result result =
        new Expectimax<Chase>(new PathUtility(memory, Weight::fitted))
            .search(Chase.of(scene), scene.cats().size() + 1);
    return Decision.of(result, scene, nodes);
  }
}
