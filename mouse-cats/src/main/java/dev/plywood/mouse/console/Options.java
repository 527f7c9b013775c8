package dev.plywood.mouse.console;

import dev.plywood.mouse.engine.Mode;
import dev.plywood.mouse.engine.UtilityKind;
import dev.plywood.mouse.rules.World;
import dev.plywood.search.Search;
import dev.plywood.search.console.Arguments;
import dev.plywood.search.console.UsageException;
import java.util.Locale;
import java.util.Optional;

/** The command line, checked. */
final class Options {
  static final String USAGE =
      """
      usage: MiniMax_search SEED CATS CHEESES MODE DEPTH SMARTNESS [options]
        SEED       any whole number; the same seed gives the same maze and start
        CATS       1 to 10
        CHEESES    1 to 10
        MODE       0 minimax, 1 alpha-beta, 2 minimax with a cheese beside the mouse,
                   3 expectimax, 4 route planner (the strongest; it ignores DEPTH)
        DEPTH      single moves to look ahead: mouse, cat 1, cat 2, ... (try 10)
        SMARTNESS  0 for cats that wander, up to 1 for cats that always give chase
      options:
        --headless      draw nothing and run at full speed
        --trace         write the start and each round to standard output as JSON
        --max-rounds N  stop after N rounds (5000 when nothing is drawn)
        --utility NAME  paths (ours, the default) or reference, for modes 0 to 3
        --human         steer the mouse yourself with the arrow keys
        --png FILE      save a picture of the last round
        --png-round N   save round N instead; 0 is the start
        --verbose       log each search to standard error
      keys: space pauses, n plays one round, + and - set the speed, q quits
      example: MiniMax_search 2415 1 1 1 10 0.9
      """;

  final boolean headless;
  final boolean trace;
  final boolean human;
  final boolean verbose;
  final Optional<Integer> maxRounds;
  final UtilityKind utilityKind;
  final Optional<Snapshot> snapshot;
  final Mode mode;
  final int depth;

  private final long seed;
  private final int cats;
  private final int cheeses;
  private final double smartness;

  Options(Arguments arguments) {
    headless = arguments.flag("--headless");
    trace = arguments.flag("--trace");
    human = arguments.flag("--human");
    verbose = arguments.flag("--verbose");
    maxRounds = arguments.option("--max-rounds").map(value -> value.asInt(0, Integer.MAX_VALUE));
    utilityKind = arguments.option("--utility").map(Options::utilityKind).orElse(UtilityKind.PATHS);
    Optional<Arguments.Value> png = arguments.option("--png");
    Optional<Integer> pngRound =
        arguments.option("--png-round").map(value -> value.asInt(0, Integer.MAX_VALUE));
    seed = arguments.next("SEED").asLong();
    cats = arguments.next("CATS").asInt(1, World.MAX_CATS);
    cheeses = arguments.next("CHEESES").asInt(1, World.MAX_CHEESES);
    mode = Mode.of(arguments.next("MODE").asInt(0, Mode.values().length - 1));
    depth = arguments.next("DEPTH").asInt(1, Search.MAX_DEPTH);
    smartness = arguments.next("SMARTNESS").asDouble(0, 1);
    arguments.finish();
    if (pngRound.isPresent() && png.isEmpty()) {
      throw new UsageException("--png-round needs --png FILE");
    }
    if (mode == Mode.PLANNER && utilityKind == UtilityKind.REFERENCE) {
      throw new UsageException("--utility reference is for modes 0 to 3");
    }
    snapshot = png.map(file -> new Snapshot(file, pngRound));
  }

  World newWorld() {
    World world = new World(seed, cats, cheeses, smartness);
    if (mode == Mode.DEBUG) {
      world.moveFirstCheeseBesideMouse();
    }
    return world;
  }

  private static UtilityKind utilityKind(Arguments.Value value) {
    return UtilityKind.valueOf(value.asOneOf("paths", "reference").toUpperCase(Locale.ROOT));
  }
}
