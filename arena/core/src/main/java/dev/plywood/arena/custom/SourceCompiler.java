package dev.plywood.arena.custom;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.collect.Iterables;
import com.google.common.collect.Maps;
import com.google.common.collect.Streams;
import dev.plywood.arena.common.TextFile;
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
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.stream.Stream;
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
  private final Map<Path, String> texts = new TreeMap<>();

  /**
   * Compiles the file, or throws a {@link GameCodeException} with the compiler's own report.
   *
   * @param others sources from elsewhere. One that has the file's name is replaced by it
   */
  SourceCompiler(Path file, Collection<Path> others, List<Path> classPath) {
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
      List<Path> all =
          Stream.concat(
                  Stream.of(file),
                  others.stream().filter(other -> !other.endsWith(file.getFileName())))
              .toList();
      List<JavaFileObject> sources =
          Streams.stream(disk.getJavaFileObjectsFromPaths(all))
              .<JavaFileObject>map(Source::new)
              .toList();
      JavaFileManager files = new InMemory(disk, sources.get(0).toUri());
      if (!javac.getTask(report, files, null, options, null, sources).call()) {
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

  /** The text of every source that was compiled. */
  Map<Path, String> texts() {
    return texts;
  }

  /** A user's file, which may be in any encoding and be named anything. */
  private final class Source extends ForwardingJavaFileObject<JavaFileObject> {
    Source(JavaFileObject onDisk) {
      super(onDisk);
    }

    @Override
    public CharSequence getCharContent(boolean ignoreEncodingErrors) throws IOException {
      String text = TextFile.read(Path.of(toUri()));
      texts.put(Path.of(toUri()).normalize(), text.replace("\r", ""));
      return text;
    }

    JavaFileObject onDisk() {
      return fileObject;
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

    @Override
    public Iterable<JavaFileObject> list(
        Location location, String packageName, Set<JavaFileObject.Kind> kinds, boolean recurse)
        throws IOException {
      return Iterables.transform(
          super.list(location, packageName, kinds, recurse),
          file -> file.getKind() == JavaFileObject.Kind.SOURCE ? new Source(file) : file);
    }

    @Override
    public String inferBinaryName(Location location, JavaFileObject file) {
      return super.inferBinaryName(location, file instanceof Source own ? own.onDisk() : file);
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
