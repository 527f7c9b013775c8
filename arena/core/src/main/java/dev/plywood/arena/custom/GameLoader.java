package dev.plywood.arena.custom;

import dev.plywood.arena.game.ArenaGame;
import dev.plywood.arena.game.Capability;
import dev.plywood.arena.game.GameCodeException;
import dev.plywood.search.Game;
import dev.plywood.search.console.UsageException;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** Makes a user's game from a source file or from a class that they compiled. */
public final class GameLoader {
  private GameLoader() {}

  /**
   * The game in a {@code .java} file or a class; nothing if {@code name} is neither.
   *
   * @param extras gives the game what it offers to tools
   */
  public static Optional<ArenaGame> load(
      String name, List<Path> classPath, Function<CustomGame, List<Capability>> extras) {
    for (Path entry : classPath) {
      if (!Files.exists(entry)) {
        throw new UsageException("--class-path has " + entry + ", which does not exist");
      }
    }
    Optional<UserClass> code =
        name.endsWith(".java")
            ? Optional.of(UserClass.compile(Path.of(name), Game.class, List.of(), classPath))
            : UserClass.named(name, classPath);
    if (code.isPresent() && !code.get().isA(Game.class)) {
      throw new GameCodeException(
          name + " is not a concrete class that implements " + Game.class.getName());
    }
    return code.map(found -> new CustomGame(found, "", extras));
  }

  /** Compiles a file together with a game's own code, and finds its class of some kind. */
  public static UserClass compileWith(ArenaGame game, Path file, Class<?> kind) {
    return game instanceof CustomGame custom
        ? UserClass.compile(file, kind, custom.code().sources().keySet(), custom.code().classPath())
        : UserClass.compile(file, kind, List.of(), List.of());
  }

  /** A new instance of a game's class. A set-up that is not empty goes to its constructor. */
  public static Game<?> instantiate(Class<?> type, String setup) {
    try {
      Constructor<?> constructor =
          setup.isEmpty()
              ? type.getDeclaredConstructor()
              : type.getDeclaredConstructor(String.class);
      constructor.setAccessible(true);
      return (Game<?>)
          (setup.isEmpty() ? constructor.newInstance() : constructor.newInstance(setup));
    } catch (InvocationTargetException | LinkageError e) {
      throw UserCode.fault(e, "in the constructor of " + type.getName());
    } catch (ReflectiveOperationException e) {
      if (!setup.isEmpty()) {
        throw new IllegalArgumentException(
            type.getName() + " has no set-up to choose; give it a constructor that takes a String",
            e);
      }
      throw new GameCodeException(
          type.getName()
              + " needs a constructor that takes no arguments, and to be static if it is nested");
    }
  }
}
