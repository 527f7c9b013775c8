package dev.plywood.mouse.engine;

import dev.plywood.mouse.rules.Scene;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.function.BooleanSupplier;

/**
 * Cats of smartness 1 leave nothing to chance, so a whole win can be found in advance. This is a
 * best-first search for one.
 *
 * <p>Such cats never fall back, so a node with too little lead for the dead ends that remain is
 * dropped. Each set of cheeses has a queue of its own, and the queues take turns: a single queue
 * would fill up with the doomed variations of whichever route ate fastest.
 */
final class PuzzleSolver {
  private static final int MOST_NODES = 400_000;

  /** What a step of lead is worth, and a step of the tour, in rounds. */
  private static final int LEAD = 8;

  private static final int TOUR = 2;

  private final Scene scene;
  private final CheeseTour tour;
  private final Set<Long> seen = new HashSet<>();
  private final List<Queue<RouteNode>> queues = new ArrayList<>();

  PuzzleSolver(MouseMemory memory) {
    scene = memory.scene();
    tour = memory.tour();
    for (int set = 0; set <= tour.all(); set++) {
      queues.add(new PriorityQueue<>(Comparator.comparingInt(node -> node.cost)));
    }
  }

  long nodes() {
    return seen.size();
  }

  /** The end of a winning route, unless there is none or the node limit comes first. */
  Optional<RouteNode> solve(BooleanSupplier stop) {
    queues.get(tour.all()).add(new RouteNode(scene, tour));
    boolean alive = true;
    while (alive && queues.get(0).isEmpty() && seen.size() < MOST_NODES) {
      if (stop.getAsBoolean()) {
        throw new CancellationException();
      }
      alive = false;
      for (int set = tour.all(); set > 0; set--) {
        if (!queues.get(set).isEmpty()) {
          expand(queues.get(set).remove());
          alive = true;
        }
      }
    }
    return Optional.ofNullable(queues.get(0).peek());
  }

  /** Whether the search runs out of positions to try, so that no mouse could win. */
  boolean provesLoss() {
    return solve(() -> false).isEmpty() && queues.stream().allMatch(Queue::isEmpty);
  }

  private void expand(RouteNode node) {
    List<RouteNode> children = new ArrayList<>();
    node.expand(scene.maze(), tour, children);
    for (RouteNode child : children) {
      int lead = tour.lead(child.mouse, child.cats);
      if (tour.suffices(lead, child.mouse, child.left) && seen.add(child.key())) {
        child.cost = child.round + TOUR * tour.length(child.mouse, child.left) - LEAD * lead;
        queues.get(child.left).add(child);
      }
    }
  }
}
