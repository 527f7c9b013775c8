package dev.plywood.arena.custom;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.collect.Maps;
import dev.plywood.arena.game.GameCodeException;
import dev.plywood.search.console.UsageException;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.ForwardingJavaFileObject;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;

/** Compiles a source file in memory, with any sources beside it that it uses. */
final class SourceCompiler {
  private final Map<String, ByteArrayOutputStream> classes = new HashMap<>();
  private final List<String> declared = new ArrayList<>();

  /** Compiles the file, or throws a {@link GameCodeException} with the compiler's own report. */
  SourceCompiler(Path file, List<Path> classPath) {
    if (!Files.isRegularFile(file)) {
      throw new UsageException("there is no file " + file);
    }
    JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
    if (javac == null) {
      throw new GameCodeException(
          "this Java has no compiler for " + file + "; install a JDK, or use --class-path");
    }
    StringJoiner path = new StringJoiner(File.pathSeparator);
    path.add(System.getProperty("java.class.path"));
    classPath.forEach(entry -> path.add(entry.toString()));
    String folder = file.resolveSibling(".").toString();
    List<String> options =
        List.of("-cp", path.toString(), "-sourcepath", folder, "-g", "-proc:none", "-nowarn");
    StringWriter report = new StringWriter();
    try (StandardJavaFileManager disk = javac.getStandardFileManager(null, null, UTF_8)) {
      JavaFileObject source = new Source(disk.getJavaFileObjects(file).iterator().next(), file);
      JavaFileManager files = new InMemory(disk, source.toUri());
      if (!javac.getTask(report, files, null, options, null, List.of(source)).call()) {
        throw new GameCodeException(file + " does not compile:\n" + report.toString().strip());
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** The code of every class, by its binary name. */
  Map<String, byte[]> classes() {
    return Maps.transformValues(classes, ByteArrayOutputStream::toByteArray);
  }

  /** The names of the classes that the file itself declares. */
  List<String> declared() {
    return declared;
  }

  /** The user's file, which may start with a byte-order mark and be named anything. */
  private static final class Source extends ForwardingJavaFileObject<JavaFileObject> {
    private final String text;

    Source(JavaFileObject onDisk, Path file) throws IOException {
      super(onDisk);
      text = new String(Files.readAllBytes(file), UTF_8).replaceFirst("^\uFEFF", "");
    }

    @Override
    public CharSequence getCharContent(boolean ignoreEncodingErrors) {
      return text;
    }

    @Override
    public boolean isNameCompatible(String simpleName, Kind kind) {
      return !simpleName.endsWith("-info");
    }
  }

  private final class InMemory extends ForwardingJavaFileManager<JavaFileManager> {
    private final URI source;

    InMemory(JavaFileManager disk, URI source) {
      super(disk);
      this.source = source;
    }

    /** Asked only to check that a source lies inside a module, and a game is in none. */
    @Override
    public boolean contains(Location location, FileObject file) {
      return true;
    }

    @Override
    public JavaFileObject getJavaFileForOutput(
        Location location, String name, JavaFileObject.Kind kind, FileObject origin) {
      if (origin.toUri().equals(source)) {
        declared.add(name);
      }
      return new SimpleJavaFileObject(URI.create("memory:///class"), kind) {
        @Override
        public OutputStream openOutputStream() {
          return classes.computeIfAbsent(name, unused -> new ByteArrayOutputStream());
        }
      };
    }
  }
}
