package dev.plywood.arena.games.mouse;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.base.CharMatcher;
import com.google.common.primitives.Doubles;
import com.google.common.primitives.Longs;
import dev.plywood.arena.game.GameState;
import dev.plywood.arena.game.Verdict;
import dev.plywood.arena.web.GameLog.Rerun;
import dev.plywood.arena.web.SavedGames;
import dev.plywood.mouse.engine.Loss;
import dev.plywood.mouse.engine.Mode;
import dev.plywood.mouse.engine.Mouse;
import dev.plywood.mouse.engine.UtilityKind;
import dev.plywood.mouse.rules.Chase;
import dev.plywood.mouse.rules.Direction;
import dev.plywood.mouse.rules.Outcome;
import dev.plywood.mouse.rules.World;
import dev.plywood.search.Search;
import dev.plywood.search.console.Text;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.function.BooleanSupplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** One game in a {@link MiceFile}: its cells by column, in lower case. */
record MiceRow(Map<String, String> cells) {
  static final List<String> COLUMNS =
      List.of(
          "cats", "cheeses", "smartness", "mode", "depth", "utility", "seed", "ending", "rounds");

  /** The initial of each step's direction. Older files lack this column. */
  static final String STEPS = "steps";

  private static final int MAX_ROUNDS = 5000;

  /** The game as the page lists it. */
  SavedGames.Entry entry() {
    MouseGame game = game();
    checkSteps();
    String title =
        Stream.of("seed", "mode", "depth", "cats", "cheeses", "smartness", "utility")
            .filter(column -> !text(column).isEmpty())
            .map(column -> column + " " + text(column))
            .collect(Collectors.joining(", "));
    String how = text("ending").equals(recordedEnding()) ? "" : " (" + text("ending") + ")";
    String reason = "the mouse " + ending(recordedEnding(), rounds()) + how.replace('_', ' ');
    Verdict verdict =
        switch (recordedEnding()) {
          case "won" -> Verdict.win(Chase.MOUSE, reason);
          case "caught" -> Verdict.win(Chase.CATS, reason);
          default -> Verdict.tie(reason);
        };
    return new SavedGames.Entry(
        game.name(), game.setup(), List.of(title, ""), verdict, List.of(), cells);
  }

  /** The row's steps or, if it has none, those that today's mouse takes in the same world. */
  Rerun rerun(BooleanSupplier stop) {
    World world = game().world();
    boolean hasSteps = !text(STEPS).isEmpty();
    List<String> steps = hasSteps ? follow(world) : playAgain(world, stop);
    String ending = endingOf(world);
    boolean differs = steps.size() != rounds() || !ending.equals(recordedEnding());
    String source = hasSteps ? "" : "The file holds no steps, so today's mouse played again. ";
    String mismatch = "This is not the game that was recorded: here the mouse ";
    String doubt = hasSteps ? "" : "It ends as recorded, but its route may differ.";
    String note = differs ? mismatch + ending(ending, steps.size()) + "." : doubt;
    return new Rerun(steps, source + note, differs);
  }

  private void checkSteps() {
    String steps = text(STEPS);
    int wrong = CharMatcher.noneOf("nesw").indexIn(steps);
    checkArgument(wrong < 0, "step %s is not N, E, S or W", wrong + 1);
    checkArgument(
        steps.length() == rounds() || !cells.containsKey(STEPS),
        "it is cut off or damaged: it has %s steps for %s rounds",
        steps.length(),
        rounds());
  }

  /** Won, stalled or caught. The file names the way in which a mouse was caught. */
  private String recordedEnding() {
    String ending = text("ending");
    if (ending.equals("won") || ending.equals("stalled")) {
      return ending;
    } else if (Stream.of(Loss.values()).anyMatch(loss -> loss.name().equalsIgnoreCase(ending))) {
      return "caught";
    }
    throw wrong("ending");
  }

  private static String endingOf(World world) {
    if (!world.scene().isOver()) {
      return "stalled";
    }
    return world.scene().outcome() == Outcome.FED ? "won" : "caught";
  }

  private static String ending(String how, int rounds) {
    String verb = how.equals("caught") ? "was caught" : how;
    return verb + " after " + rounds + (rounds == 1 ? " round" : " rounds");
  }

  private List<String> follow(World world) {
    checkSteps();
    List<String> steps =
        text(STEPS)
            .chars()
            .mapToObj(
                initial ->
                    IntStream.range(0, Direction.COUNT)
                        .mapToObj(Direction::name)
                        .filter(name -> name.charAt(0) == initial)
                        .findFirst()
                        .orElseThrow())
            .toList();
    new GameState(game())
        .replay(steps, GameState::play)
        .history()
        .forEach(ply -> world.play(ply.move()));
    return steps;
  }

  private List<String> playAgain(World world, BooleanSupplier stop) {

    int limit = text("ending").equals("stalled") ? rounds() : MAX_ROUNDS;
    try {
      GameState end = new MousePlayer(mouse(world), stop).play(game(), limit);
      end.history().forEach(ply -> world.play(ply.move()));
      return end.moves();
    } catch (CancellationException e) {
      throw new IllegalArgumentException(
          "this game takes too long to play again here; watch it with MiniMax_search", e);
    }
  }

  private Mouse mouse(World world) {
    if (mode() == Mode.PLANNER) {
      return Mouse.of(mode(), 1, UtilityKind.PATHS, world.scene());
    }
    String utility = text("utility");
    UtilityKind utilityKind =
        utility.equals(UtilityKind.PATHS.toString()) ? UtilityKind.PATHS : UtilityKind.REFERENCE;
    checkArgument(utility.equals(utilityKind.toString()), "the utility must be paths or reference");
    return Mouse.of(mode(), (int) whole("depth", 1, Search.MAX_DEPTH), utilityKind, world.scene());
  }

  private MouseGame game() {
    Double smartness = Doubles.tryParse(text("smartness"));
    if (smartness == null || !(smartness >= 0 && smartness <= 1)) {
      throw wrong("smartness");
    }
    return new MouseGame(
        whole("seed", Long.MIN_VALUE, Long.MAX_VALUE),
        (int) whole("cats", 1, World.MAX_CATS),
        (int) whole("cheeses", 1, World.MAX_CHEESES),
        smartness,
        mode() == Mode.DEBUG);
  }

  private Mode mode() {
    return Mode.of((int) whole("mode", 0, Mode.PLANNER.number()));
  }

  private int rounds() {
    return (int) whole("rounds", 0, Integer.MAX_VALUE);
  }

  private long whole(String column, long min, long max) {
    Long value = Longs.tryParse(text(column).replaceFirst("\\.0+$", ""));
    if (value == null || value < min || value > max) {
      throw wrong(column);
    }
    return value;
  }

  private IllegalArgumentException wrong(String column) {
    return new IllegalArgumentException(column + " cannot be " + Text.quote(text(column)));
  }

  private String text(String column) {
    return cells.getOrDefault(column, "");
  }
}
