package dev.plywood.mouse.console;

import dev.plywood.mouse.engine.Decision;
import dev.plywood.mouse.engine.HeatMap;
import dev.plywood.mouse.engine.Mouse;
import dev.plywood.mouse.rules.Grid;
import dev.plywood.mouse.rules.Scene;
import dev.plywood.mouse.rules.World;
import java.io.PrintStream;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.StringJoiner;
import java.util.concurrent.CancellationException;

/** Plays one game, and writes the course's messages and the trace. */
final class Game {
  /** Where a game ends if nobody is watching to stop it, since some would go on for ever. */
  private static final int UNWATCHED_ROUNDS = 5000;

  private final Options options;
  private final PrintStream out;
  private final PrintStream err;
  private final World world;
  private final Mouse mouse;
  private final Optional<SearchLog> log;
  private int maxRounds;
  private Frame frame;

  Game(Options options, PrintStream out, PrintStream err) {
    this.options = options;
    this.out = out;
    this.err = err;
    world = options.newWorld();
    mouse = Mouse.of(options.mode, options.depth, options.utilityKind, world.scene());
    log = options.verbose ? Optional.of(new SearchLog()) : Optional.empty();
    frame = new Frame(0, world.scene(), new HeatMap());
  }

  void announce() {
    list("Cat locations:", world.scene().cats());
    list("Cheese locations:", world.scene().cheeses());
    list("Mouse is at:", List.of(world.scene().mouse()));
  }

  void play(Screen screen) {
    boolean watched = screen.isLive() || options.human;
    maxRounds = options.maxRounds.orElse(watched ? Integer.MAX_VALUE : UNWATCHED_ROUNDS);
    // The first search may be long, and the maze should be up before it.
    screen.show(frame);
    while (true) {
      trace(world.scene());
      frame = new Frame(world.round(), world.scene(), new HeatMap());
      boolean outputClosed = out.checkError() || err.checkError();
      boolean ended = world.scene().isOver() || world.round() == maxRounds || outputClosed;
      OptionalInt step = ended ? OptionalInt.empty() : chooseStep(screen);
      options.snapshot.ifPresent(snapshot -> snapshot.offer(frame));
      if (step.isEmpty()) {
        screen.show(frame);
        return;
      }
      world.play(step.getAsInt());
    }
  }

  void conclude() {
    switch (world.scene().outcome()) {
      case FED -> err.print("Happy, well-fed mouse!\n");
      case CAUGHT -> err.print("Mouse lunch!\nOh no! poor poor mouse!\n");
      case UNDECIDED -> {
        if (world.round() == maxRounds) {
          String rounds = maxRounds + (maxRounds == 1 ? " round" : " rounds");
          err.print("Stopped after " + rounds + " without an ending (see --max-rounds).\n");
        }
      }
    }
    options.snapshot.ifPresent(snapshot -> snapshot.save(err));
  }

  private OptionalInt chooseStep(Screen screen) {
    if (options.human) {
      screen.show(frame);
      return screen.askStep(frame);
    }
    try {
      long start = System.nanoTime();
      Decision decision = screen.progressLine().during(() -> "", () -> decide(screen));
      log.ifPresent(it -> it.record(world.round() + 1, decision, System.nanoTime() - start));
      screen.show(frame);
      screen.awaitRound();
      return screen.hasQuit() ? OptionalInt.empty() : OptionalInt.of(decision.direction());
    } catch (CancellationException quitInMidSearch) {
      frame = new Frame(world.round(), world.scene(), new HeatMap());
      return OptionalInt.empty();
    }
  }

  /** The heat map slows the search, so it is filled only if someone may see it. */
  private Decision decide(Screen screen) {
    return screen.isLive() || options.snapshot.isPresent()
        ? mouse.decide(frame.scene(), frame.heat(), screen::hasQuit)
        : mouse.decide(frame.scene());
  }

  private void list(String heading, List<Integer> cells) {
    err.print(heading + "\n");
    for (int cell : cells) {
      err.print(Grid.x(cell) + ", " + Grid.y(cell) + "\n");
    }
  }

  private void trace(Scene scene) {
    if (options.trace) {
      String others = ",\"cats\":" + json(scene.cats()) + ",\"cheeses\":" + json(scene.cheeses());
      out.print("{\"mouse\":" + json(scene.mouse()) + others + "}\n");
    }
  }

  private static String json(List<Integer> cells) {
    StringJoiner array = new StringJoiner(",", "[", "]");
    cells.forEach(cell -> array.add(json(cell)));
    return array.toString();
  }

  private static String json(int cell) {
    return "[" + Grid.x(cell) + "," + Grid.y(cell) + "]";
  }
}
