package dev.plywood.arena.games.mouse;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.base.Splitter;
import dev.plywood.arena.game.Analysis;
import dev.plywood.arena.game.ArenaGame;
import dev.plywood.arena.game.Capability;
import dev.plywood.arena.game.GameState;
import dev.plywood.arena.game.Level;
import dev.plywood.arena.game.Player;
import dev.plywood.arena.game.Subcommand;
import dev.plywood.arena.game.Verdict;
import dev.plywood.arena.games.mouse.trials.MiceCommand;
import dev.plywood.mouse.engine.UtilityKind;
import dev.plywood.mouse.rules.Chase;
import dev.plywood.mouse.rules.Direction;
import dev.plywood.mouse.rules.Grid;
import dev.plywood.mouse.rules.Outcome;
import dev.plywood.mouse.rules.Scene;
import dev.plywood.mouse.rules.World;
import dev.plywood.search.Game;
import dev.plywood.search.Position;
import java.util.List;

/**
 * The mouse and cats, as a solitaire: a move is the mouse's step, and the seed then moves the cats.
 *
 * @param smartness the odds that a cat's step follows the shortest path
 * @param debug whether the first cheese starts beside the mouse, as in the course's debug mode
 */
public record MouseGame(long seed, int cats, int cheeses, double smartness, boolean debug)
    implements ArenaGame {
  /** The course's first example. */
  public static final MouseGame USUAL = new MouseGame(2415, 1, 1, 0.9, false);

  private static final String FORM =
      "mouse-cats' --setup is SEED,CATS,CHEESES,SMARTNESS, such as 2415,1,1,0.9";

  /** Where everyone stands in a game of mouse and cats. */
  public static Scene scene(GameState state) {
    return ((MousePosition) state.position()).scene();
  }

  /** A new world at the start of this game. */
  public World world() {
    World world = new World(seed, cats, cheeses, smartness);
    if (debug) {
      world.moveFirstCheeseBesideMouse();
    }
    return world;
  }

  @Override
  public String name() {
    return "mouse-cats";
  }

  @Override
  public List<String> sides() {
    return List.of("Mouse");
  }

  @Override
  public String setup() {
    return seed + "," + cats + "," + cheeses + "," + smartness + (debug ? ",debug" : "");
  }

  @Override
  public String setupHelp() {
    return "the mouse's SEED,CATS,CHEESES,SMARTNESS (2415,1,1,0.9)";
  }

  @Override
  public MouseGame withSetup(String text) {
    List<String> words = Splitter.onPattern("[,\\s]+").omitEmptyStrings().splitToList(text);
    boolean debugs = words.size() == 5 && words.get(4).equalsIgnoreCase("debug");
    checkArgument(words.size() == 4 || debugs, FORM);
    try {
      MouseGame game =
          new MouseGame(
              Long.parseLong(words.get(0)),
              Integer.parseInt(words.get(1)),
              Integer.parseInt(words.get(2)),
              Double.parseDouble(words.get(3)),
              debugs);
      // The world refuses numbers that are out of range.
      game.world();
      return game;
    } catch (NumberFormatException e) {
      throw new IllegalArgumentException(FORM, e);
    }
  }

  @Override
  public Position start() {
    return new MousePosition(this::world);
  }

  @Override
  public Verdict verdict(GameState finished) {
    return scene(finished).outcome() == Outcome.FED
        ? Verdict.win(Chase.MOUSE, "Happy, well-fed mouse!")
        : Verdict.win(Chase.CATS, "Mouse lunch!");
  }

  /** {@code M} is the mouse, {@code C} a cat, {@code *} a cheese and {@code X} a caught mouse. */
  @Override
  public String picture(GameState state) {
    Scene scene = scene(state);
    StringBuilder picture = new StringBuilder("_".repeat(2 * Grid.SIZE + 1));
    for (int cell = 0; cell < Grid.CELLS; cell++) {
      char floor = scene.maze().isOpen(cell, Direction.SOUTH) ? ' ' : '_';
      picture.append(Grid.x(cell) == 0 ? "\n|" : "").append(figure(scene, cell, floor));
      picture.append(scene.maze().isOpen(cell, Direction.EAST) ? floor : '|');
    }
    return picture.toString();
  }

  private static char figure(Scene scene, int cell, char floor) {
    if (cell == scene.mouse()) {
      return scene.cats().contains(cell) ? 'X' : 'M';
    } else if (scene.cats().contains(cell)) {
      return 'C';
    }
    return scene.cheeses().contains(cell) ? '*' : floor;
  }

  /** To a search, which cannot know the seed, each cat's step is a move of its own. */
  @Override
  public Game<Chase> analysis(GameState state) {
    Scene scene = scene(state);
    return new Analysis<>(() -> Chase.of(scene), UtilityKind.PATHS.utility(scene));
  }

  @Override
  public Player engine(Level level, long seed, int megabytes) {
    return new MouseEngine(level);
  }

  @Override
  public List<Capability> capabilities() {
    return List.of(
        new Subcommand(MiceCommand.class),
        new MouseWebBoard(),
        new MiceFile(),
        new MouseTreeHints(),
        new MouseCourse());
  }
}
