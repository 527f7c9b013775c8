package dev.plywood.arena.custom;

import com.google.common.collect.Lists;
import dev.plywood.arena.common.Fingerprint;
import dev.plywood.arena.game.GameCodeException;
import java.io.UncheckedIOException;
import java.lang.reflect.Modifier;
import java.net.MalformedURLException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeSet;

/** A user's class, with all the code that it needs. Every thread gets a copy of its own. */
public final class UserClass {
  private final String name;
  private final List<Path> classPath;
  private final Map<Path, String> sources;
  private final ThreadLocal<Loader> loaders;

  private UserClass(
      String name, List<Path> classPath, Map<String, byte[]> compiled, Map<Path, String> sources) {
    this.name = name;
    this.classPath = classPath;
    this.sources = sources;
    // With a loader of its own, a thread shares not even a static field.
    loaders = ThreadLocal.withInitial(() -> new Loader(classPath, compiled));
  }

  /** The class with this name on the path, if there is one. */
  public static Optional<UserClass> named(String name, List<Path> classPath) {
    UserClass named = new UserClass(name, classPath, Map.of(), Map.of());
    return Optional.of(named)
        .filter(any -> named.loaders.get().getResource(name.replace('.', '/') + ".class") != null);
  }

  /**
   * Compiles a file, and finds the class in it that implements an interface. Of several, that is
   * the one that is named after the file.
   *
   * @param others sources that it may use, besides those in its folder
   */
  static UserClass compile(
      Path file, Class<?> kind, Collection<Path> others, List<Path> classPath) {
    SourceCompiler compiler = new SourceCompiler(file, others, classPath);
    Map<String, byte[]> classes = Map.copyOf(compiler.classes());
    List<UserClass> found =
        compiler.declared().stream()
            .map(name -> new UserClass(name, classPath, classes, compiler.texts()))
            .filter(each -> each.isA(kind))
            .toList();
    if (found.isEmpty()) {
      throw new GameCodeException(file + " has no class that implements " + kind.getName());
    }
    return found.stream()
        .filter(each -> found.size() == 1 || file.endsWith(each.type().getSimpleName() + ".java"))
        .findFirst()
        .orElseThrow(
            () ->
                new GameCodeException(
                    file
                        + " has several classes that implement "
                        + kind.getSimpleName()
                        + ", and none is named after it: "
                        + Lists.transform(found, each -> each.name)));
  }

  /** This thread's copy of the class. */
  public Class<?> type() {
    return load(name);
  }

  /** The text of each source file that was compiled for it. */
  public Map<Path, String> sources() {
    return sources;
  }

  /** The folders and jars that it was given. */
  public List<Path> classPath() {
    return classPath;
  }

  /** Changes when any of its code does. */
  public String fingerprint() {
    return Fingerprint.of(new TreeSet<>(sources.values()) + Fingerprint.ofFiles(classPath));
  }

  /** This thread's copy of any class in the same code. */
  public Class<?> load(String other) {
    try {
      return loaders.get().loadClass(other);
    } catch (UnsupportedClassVersionError e) {
      throw new GameCodeException(
          other + " was compiled for a newer Java; add --release " + Runtime.version().feature());
    } catch (ClassNotFoundException | LinkageError e) {
      throw UserCode.fault(e, "while loading " + other);
    }
  }

  boolean isA(Class<?> kind) {
    Class<?> type = type();
    return kind.isAssignableFrom(type)
        && !Modifier.isAbstract(type.getModifiers())
        && !type.isAnonymousClass();
  }

  /** Loads a user's classes, with their assertions on. Its name marks their stack frames. */
  private static final class Loader extends URLClassLoader {
    private final Map<String, byte[]> compiled;

    Loader(List<Path> classPath, Map<String, byte[]> compiled) {
      super(
          GameCodeException.LOADER,
          classPath.stream().map(Loader::url).toArray(URL[]::new),
          UserClass.class.getClassLoader());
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
