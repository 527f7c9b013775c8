package dev.plywood.search.example;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plywood.search.Game;
import dev.plywood.search.Position;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javax.tools.ToolProvider;

/**
 * The games in the examples folder, compiled as a user would compile them. They are in no package,
 * so a test cannot import them.
 */
public final class Examples {
  static final Path FOLDER = Path.of("examples");
  private static final ClassLoader LOADER = compileAll();

  /** The real game that the searches are tested on. It lists central columns first. */
  public static final Game<Position> CONNECT_FOUR = load("ConnectFour");

  private Examples() {}

  @SuppressWarnings("unchecked")
  static <P extends Position> Game<P> load(String name) {
    try {
      return (Game<P>) LOADER.loadClass(name).getConstructor().newInstance();
    } catch (ReflectiveOperationException e) {
      throw new LinkageError(name + " is not an example", e);
    }
  }

  /** Compiles sources that may use the examples, and fails at any warning. */
  static void compile(List<Path> sources, Path classes) {
    List<String> arguments = new ArrayList<>(List.of("-Xlint:all", "-Werror", "-proc:none"));
    arguments.addAll(List.of("-cp", "target/classes", "-sourcepath", FOLDER.toString()));
    arguments.addAll(List.of("-d", classes.toString()));
    sources.forEach(source -> arguments.add(source.toString()));
    String[] words = arguments.toArray(String[]::new);
    assertThat(ToolProvider.getSystemJavaCompiler().run(null, null, null, words)).isZero();
  }

  private static ClassLoader compileAll() {
    try (Stream<Path> files = Files.list(FOLDER)) {
      Path classes = Files.createDirectories(Path.of("target", "examples"));
      compile(files.filter(file -> file.toString().endsWith(".java")).toList(), classes);
      return new URLClassLoader(new URL[] {classes.toUri().toURL()}, Game.class.getClassLoader());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
