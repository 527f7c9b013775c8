package dev.plywood.arena.game;

import dev.plywood.search.console.Text;
import dev.plywood.search.console.UsageException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** Where a tool gets its games. A command or mixin is given it as its constructor's argument. */
public interface Catalog {
  /** The built-in games, each with its usual set-up. */
  List<ArenaGame> builtIn();

  /**
   * The game that a user named: a built-in name, a {@code .java} file, or a class on the path. It
   * may run the user's code, so a name from a file or a request goes to {@link #find} instead.
   *
   * @throws UsageException if there is no such game
   * @throws GameCodeException if it does not compile or cannot be made
   */
  ArenaGame load(String name, List<Path> classPath);

  /** The built-in game with this name, in either letter case. */
  default Optional<ArenaGame> find(String name) {
    return builtIn().stream()
        .filter(game -> game.name().equalsIgnoreCase(name.strip()))
        .findFirst();
  }

  /** The built-in games that have a capability. */
  default List<ArenaGame> offering(Class<? extends Capability> kind) {
    return builtIn().stream().filter(game -> game.capability(kind).isPresent()).toList();
  }

  /**
   * A game, once it is known to have a capability.
   *
   * @throws UsageException listing the games that have it
   */
  default ArenaGame require(ArenaGame game, Class<? extends Capability> kind) {
    if (game.capability(kind).isEmpty()) {
      throw new UsageException(
          "the game must be "
              + offering(kind).stream().map(ArenaGame::name).collect(Collectors.joining(" or "))
              + ", not "
              + Text.quote(game.name()));
    }
    return game;
  }
}
