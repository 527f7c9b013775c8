package dev.plywood.arena.games.mouse.trials;

import dev.plywood.mouse.engine.Decision;
import dev.plywood.mouse.engine.Loss;
import dev.plywood.mouse.engine.Mode;
import dev.plywood.mouse.engine.Mouse;
import dev.plywood.mouse.engine.UtilityKind;
import dev.plywood.mouse.rules.Direction;
import dev.plywood.mouse.rules.Outcome;
import dev.plywood.mouse.rules.Scene;
import dev.plywood.mouse.rules.World;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.Optional;

/** One kind of mouse in one setting: a row of the table. */
record Trial(Setting setting, Mode mode, int depth, UtilityKind utilityKind) {
  /** Processor time, unlike the clock, is little changed by whatever else the machine is doing. */
  private static final ThreadMXBean THREADS = ManagementFactory.getThreadMXBean();

  private static final int NEVER = Integer.MIN_VALUE / 2;

  /**
   * How one game went. It has a {@code loss} exactly when the mouse was caught.
   *
   * @param steps the initial of each step's direction
   */
  record Episode(
      long seed, Outcome outcome, Optional<Loss> loss, String steps, long nodes, long nanos) {
    int rounds() {
      return steps.length();
    }
  }

  Episode play(long seed, int maxRounds) {
    World world = setting.world(seed);
    if (mode == Mode.DEBUG) {
      world.moveFirstCheeseBesideMouse();
    }
    long start = THREADS.getCurrentThreadCpuTime();
    Scene first = world.scene();
    Scene last = first;
    Mouse mouse = Mouse.of(mode, depth, utilityKind, first);
    StringBuilder steps = new StringBuilder();
    long nodes = 0;
    int lastStarved = NEVER;
    while (!world.scene().isOver() && world.round() < maxRounds) {
      last = world.scene();
      Decision decision = mouse.decide(last);
      nodes += decision.nodes();
      world.play(decision.direction());
      steps.append(Character.toUpperCase(Direction.name(decision.direction()).charAt(0)));
      if (mouse.isStarving()) {
        lastStarved = world.round();
      }
    }
    long nanos = THREADS.getCurrentThreadCpuTime() - start;
    Outcome outcome = world.scene().outcome();
    Optional<Loss> loss =
        outcome == Outcome.CAUGHT
            ? Optional.of(Loss.of(first, last, world.round() - lastStarved))
            : Optional.empty();
    return new Episode(seed, outcome, loss, steps.toString(), nodes, nanos);
  }

  /** The depth as a table shows it: the planner has none. */
  String depthLabel() {
    return mode == Mode.PLANNER ? "" : Integer.toString(depth);
  }

  String utilityLabel() {
    return mode == Mode.PLANNER ? "" : utilityKind.toString();
  }
}
