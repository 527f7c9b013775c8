package dev.plywood.mouse.engine;

import com.google.common.primitives.Ints;
import dev.plywood.mouse.rules.Grid;
import dev.plywood.mouse.rules.Maze;
import dev.plywood.mouse.rules.Scene;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Where a route stands after some rounds, supposing that every cat takes its smart step. */
final class RouteNode {
  private static final long MIX = 0x9E3779B97F4A7C15L;

  /** The node a round earlier. The start is its own parent. */
  final RouteNode parent;

  final int round;
  final int mouse;
  final int[] cats;

  /** The set of cheeses that are left. */
  final int left;

  /** For the search to fill in: the cost of the route so far, which A* calls g. */
  int pathCost;

  /** For the search to fill in: the path cost plus an estimate of the rest, which A* calls f. */
  int cost;

  RouteNode(Scene start, CheeseTour tour) {
    parent = this;
    round = 0;
    mouse = start.mouse();
    cats = Ints.toArray(start.cats());
    left = tour.all();
  }

  private RouteNode(RouteNode parent, int mouse, int[] cats, int left) {
    this.parent = parent;
    this.round = parent.round + 1;
    this.mouse = mouse;
    this.cats = cats;
    this.left = left;
  }

  /** Adds to {@code children} a node for each step that the mouse would live through. */
  void expand(Maze maze, CheeseTour tour, List<RouteNode> children) {
    // Cats head for the cell that the mouse is leaving, so one reply serves all its steps.
    int[] moved = new int[cats.length];
    for (int i = 0; i < cats.length; i++) {
      moved[i] = maze.pursue(cats[i], mouse);
    }
    for (int open = maze.doors(mouse); open != 0; open &= open - 1) {
      int next = Grid.step(mouse, Integer.numberOfTrailingZeros(open));
      if (!Ints.contains(cats, next) && !Ints.contains(moved, next)) {
        children.add(new RouteNode(this, next, moved, tour.after(next, left)));
      }
    }
  }

  /** Equal for nodes with the same future. */
  long key() {
    return key(mouse, left, cats);
  }

  /** A hash of where everything is between two rounds. */
  static long key(int mouse, int left, int[] cats) {
    long key = 1 + (long) left * Grid.CELLS + mouse;
    for (int cat : cats) {
      key = key * MIX + cat;
    }
    return key * MIX;
  }

  /** The nodes from the first round to this one. */
  List<RouteNode> route() {
    List<RouteNode> route = new ArrayList<>();
    for (RouteNode node = this; node.round > 0; node = node.parent) {
      route.add(node);
    }
    Collections.reverse(route);
    return route;
  }

  boolean matches(Scene scene) {
    return mouse == scene.mouse() && Ints.asList(cats).equals(scene.cats());
  }
}
