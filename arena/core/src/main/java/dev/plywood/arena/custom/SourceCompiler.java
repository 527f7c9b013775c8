package dev.plywood.arena.custom;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.collect.Iterables;
import com.google.common.collect.Maps;
import dev.plywood.arena.common.Fingerprint;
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
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import java.util.TreeSet;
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
  private final Set<String> texts = new TreeSet<>();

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
      JavaFileObject source = new Source(disk.getJavaFileObjects(file).iterator().next());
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

  /** Changes with any source that was compiled. */
  String fingerprint() {
    return Fingerprint.of(texts.toString().replace("\r", ""));
  }

  /** A user's file, which may be in any encoding and be named anything. */
  private final class Source extends ForwardingJavaFileObject<JavaFileObject> {
    Source(JavaFileObject onDisk) {
      super(onDisk);
    }

    @Override
    public CharSequence getCharContent(boolean ignoreEncodingErrors) throws IOException {
      String text = TextFile.read(Path.of(toUri()));
      texts.add(text);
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
