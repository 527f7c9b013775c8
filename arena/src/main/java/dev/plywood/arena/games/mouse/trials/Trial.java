package dev.plywood.arena.games.mouse.trials;

import dev.plywood.mouse.engine.Decision;
import dev.plywood.mouse.engine.Judge;
import dev.plywood.mouse.engine.Loss;
import dev.plywood.mouse.engine.Mode;
import dev.plywood.mouse.engine.Mouse;
import dev.plywood.mouse.rules.Outcome;
import dev.plywood.mouse.rules.Scene;
import dev.plywood.mouse.rules.World;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.Optional;

/** One kind of mouse in one setting: a row of the table. */
record Trial(Setting setting, Mode mode, int depth, Judge judge) {
  /** Processor time, unlike the clock, is little changed by whatever else the machine is doing. */
  private static final ThreadMXBean THREADS = ManagementFactory.getThreadMXBean();

  private static final int NEVER = Integer.MIN_VALUE / 2;

  /** How one game went. It has a {@code loss} exactly when the mouse was caught. */
  record Episode(
      long seed, Outcome outcome, Optional<Loss> loss, int rounds, long nodes, long nanos) {}

  Episode play(long seed, int maxRounds) {
    World world = new World(seed, setting.cats(), setting.cheeses(), setting.smartness());
    if (mode == Mode.DEBUG) {
      world.moveFirstCheeseBesideMouse();
    }
    long start = THREADS.getCurrentThreadCpuTime();
    Scene last = world.scene();
    Mouse mouse = Mouse.of(mode, depth, judge, last);
    long nodes = 0;
    int lastStarved = NEVER;
    while (!world.scene().isOver() && world.round() < maxRounds) {
      last = world.scene();
      Decision decision = mouse.decide(last);
      nodes += decision.nodes();
      world.play(decision.direction());
      if (mouse.isStarving()) {
        lastStarved = world.round();
      }
    }
    long nanos = THREADS.getCurrentThreadCpuTime() - start;
    Outcome outcome = world.scene().outcome();
    Optional<Loss> loss =
        outcome == Outcome.CAUGHT
            ? Optional.of(Loss.of(last, world.round() - lastStarved))
            : Optional.empty();
    return new Episode(seed, outcome, loss, world.round(), nodes, nanos);
  }

  /** The depth as a table shows it: the planner has none. */
  String depthLabel() {
    return mode == Mode.PLANNER ? "" : Integer.toString(depth);
  }

  String judgeLabel() {
    return mode == Mode.PLANNER ? "" : judge.toString();
  }
}
