package dev.plywood.arena.games.mouse.trials;

import dev.plywood.arena.game.GameState;
import dev.plywood.arena.games.mouse.MouseGame;
import dev.plywood.arena.games.mouse.MousePlayer;
import dev.plywood.mouse.engine.Loss;
import dev.plywood.mouse.engine.Mode;
import dev.plywood.mouse.engine.Mouse;
import dev.plywood.mouse.engine.UtilityKind;
import dev.plywood.mouse.rules.Outcome;
import dev.plywood.mouse.rules.Scene;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;

/** One kind of mouse in one setting: a row of the table. */
record Trial(Setting setting, Mode mode, int depth, UtilityKind utilityKind) {
  /** Processor time, unlike the clock, is little changed by whatever else the machine is doing. */
  private static final ThreadMXBean THREADS = ManagementFactory.getThreadMXBean();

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
    MouseGame game = setting.game(seed, mode == Mode.DEBUG);
    Scene first = game.world().scene();
    long start = THREADS.getCurrentThreadCpuTime();
    MousePlayer mouse = new MousePlayer(Mouse.of(mode, depth, utilityKind, first));
    GameState end = mouse.play(game, maxRounds);
    long nanos = THREADS.getCurrentThreadCpuTime() - start;
    Outcome outcome = MouseGame.scene(end).outcome();
    Optional<Loss> loss = outcome == Outcome.CAUGHT ? Optional.of(mouse.loss()) : Optional.empty();
    String steps =
        end.moves().stream().map(step -> step.substring(0, 1)).collect(Collectors.joining());
    return new Episode(seed, outcome, loss, steps.toUpperCase(Locale.ROOT), mouse.nodes(), nanos);
  }

  /** The depth as a table shows it: the planner has none. */
  String depthLabel() {
    return mode == Mode.PLANNER ? "" : Integer.toString(depth);
  }

  String utilityLabel() {
    return mode == Mode.PLANNER ? "" : utilityKind.toString();
  }
}
