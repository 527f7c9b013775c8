package dev.plywood.arena.custom;

import com.google.common.collect.Lists;
import dev.plywood.arena.common.Fingerprint;
import dev.plywood.arena.game.ArenaGame;
import dev.plywood.arena.game.GameCodeException;
import dev.plywood.search.Game;
import dev.plywood.search.console.UsageException;
import java.io.UncheckedIOException;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Modifier;
import java.net.MalformedURLException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Makes a user's game from a source file or from a class that they compiled. */
public final class GameLoader {
  private GameLoader() {}

  /** The game in a {@code .java} file or a class; nothing if {@code name} is neither. */
  public static Optional<ArenaGame> load(String name, List<Path> classPath) {
    for (Path entry : classPath) {
      if (!Files.exists(entry)) {
        throw new UsageException("--class-path has " + entry + ", which does not exist");
      }
    }
    try {
      String libraries = Fingerprint.ofFiles(classPath);
      if (!name.endsWith(".java")) {
        return Optional.of(
            game(new Loader(classPath, Map.of()).loadClass(name), classPath, Map.of(), libraries));
      }
      SourceCompiler compiled = new SourceCompiler(Path.of(name), classPath);
      Class<?> type = gameIn(Path.of(name), compiled, classPath);
      return Optional.of(
          game(
              type,
              classPath,
              compiled.classes(),
              Fingerprint.of(compiled.fingerprint() + libraries)));
    } catch (ClassNotFoundException e) {
      return Optional.empty();
    } catch (UnsupportedClassVersionError e) {
      throw new GameCodeException(
          name + " was compiled for a newer Java; add --release " + Runtime.version().feature());
    } catch (LinkageError e) {
      throw UserCode.fault(e, "while loading " + name);
    }
  }

  /** Of several games in one file, the one that is named after it. */
  private static Class<?> gameIn(Path file, SourceCompiler compiled, List<Path> classPath)
      throws ClassNotFoundException {
    Loader loader = new Loader(classPath, compiled.classes());
    List<Class<?>> games = new ArrayList<>();
    for (String name : compiled.declared()) {
      Class<?> type = loader.loadClass(name);
      if (isGame(type) && file.endsWith(type.getSimpleName() + ".java")) {
        return type;
      } else if (isGame(type)) {
        games.add(type);
      }
    }
    if (games.isEmpty()) {
      throw new GameCodeException(file + " has no class that implements " + Game.class.getName());
    } else if (games.size() > 1) {
      throw new GameCodeException(
          file
              + " has several games, and none is named after it: "
              + Lists.transform(games, Class::getName));
    }
    return games.get(0);
  }

  private static boolean isGame(Class<?> type) {
    return Game.class.isAssignableFrom(type)
        && !Modifier.isAbstract(type.getModifiers())
        && !type.isAnonymousClass();
  }

  /** Each thread loads the classes anew, so that not even a static field is shared. */
  private static ArenaGame game(
      Class<?> type, List<Path> classPath, Map<String, byte[]> compiled, String fingerprint) {
    if (!isGame(type)) {
      throw new GameCodeException(
          type.getName() + " is not a concrete class that implements " + Game.class.getName());
    }
    ThreadLocal<Loader> loaders = ThreadLocal.withInitial(() -> new Loader(classPath, compiled));
    loaders.set(type.getClassLoader() instanceof Loader first ? first : loaders.get());
    return new CustomGame(() -> instantiate(type, loaders.get()), fingerprint);
  }

  private static Game<?> instantiate(Class<?> type, Loader loader) {
    try {
      Constructor<?> constructor = loader.loadClass(type.getName()).getDeclaredConstructor();
      constructor.setAccessible(true);
      return (Game<?>) constructor.newInstance();
    } catch (InvocationTargetException e) {
      throw UserCode.fault(e, "in the constructor of " + type.getName());
    } catch (ReflectiveOperationException e) {
      throw new GameCodeException(
          type.getName()
              + " needs a constructor that takes no arguments, and to be static if it is nested");
    }
  }

  /** Loads a user's classes, with their assertions on. Its name marks their stack frames. */
  private static final class Loader extends URLClassLoader {
    private final Map<String, byte[]> compiled;

    Loader(List<Path> classPath, Map<String, byte[]> compiled) {
      super(
          GameCodeException.LOADER,
          classPath.stream().map(Loader::url).toArray(URL[]::new),
          GameLoader.class.getClassLoader());
      this.compiled = compiled;
      setDefaultAssertionStatus(true);
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
      byte[] code = compiled.get(name);
      return code == null ? super.findClass(name) : defineClass(name, code, 0, code.length);
    }

    private static URL url(Path entry) {
      try {
        return entry.toUri().toURL();
      } catch (MalformedURLException e) {
        throw new UncheckedIOException(e);
      }
    }
  }
}
