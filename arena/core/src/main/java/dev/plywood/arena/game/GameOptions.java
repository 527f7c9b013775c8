package dev.plywood.arena.game;

import com.google.common.base.Splitter;
import dev.plywood.arena.common.Usage;
import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import picocli.CommandLine.Help.Visibility;
import picocli.CommandLine.Option;

/** The options of every command that takes a GAME. */
public final class GameOptions {
  /** The help for a GAME parameter. */
  public static final String GAME_HELP =
      "A .java file, a class on the --class-path, or a built-in game: ${bundle:gameNames}.";

  private final Catalog catalog;

  @Option(
      names = "--setup",
      showDefaultValue = Visibility.NEVER,
      paramLabel = "TEXT",
      description =
          "The board or starting position: ${bundle:setups}; or what your game's constructor takes as a String.")
  private Optional<String> setup = Optional.empty();

  @Option(
      names = {"--class-path", "-cp"},
      paramLabel = "PATH",
      description = "Folders and jars that hold your game or its libraries, joined as for java.")
  private String classPath = "";

  /** Options that look games up in this catalog. */
  public GameOptions(Catalog catalog) {
    this.catalog = catalog;
  }

  /** Where the games come from. */
  public Catalog catalog() {
    return catalog;
  }

  /** Whether the user gave a set-up. */
  public boolean hasSetup() {
    return setup.isPresent();
  }

  /** Whether the user gave any of these options. */
  public boolean isGiven() {
    return hasSetup() || !classPath.isEmpty();
  }

  /** The game that the user named, set up as they asked. */
  public ArenaGame game(String name) {
    List<Path> path =
        Splitter.on(File.pathSeparator)
            .omitEmptyStrings()
            .splitToStream(classPath)
            .map(Path::of)
            .toList();
    ArenaGame game = catalog.load(name, path);
    return Usage.read(() -> setup.map(game::withSetup).orElse(game));
  }

  /** The same, for a tool that needs a capability. */
  public ArenaGame game(String name, Class<? extends Capability> kind) {
    return catalog.require(game(name), kind);
  }

  /** That game after the moves that the user typed. */
  public GameState state(String name, List<String> moves) {
    GameState state = new GameState(game(name));
    return Usage.read(() -> state.replay(List.of(String.join(" ", moves)), GameState::playAll));
  }
}
