package dev.plywood.handin;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.Objects;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/** A game's module once its jar is built. Files come back by their path on the class path. */
record Game(Path module) {
  private static final Pattern COMMENT = Pattern.compile("(?ms)^\\s*(/\\*.*?\\*/|//[^\\n]*)");

  String name() {
    return module.getFileName().toString();
  }

  Path target(String file) {
    return module.resolve("target").resolve(file);
  }

  /** A text file of the module, with Unix line ends whatever the checkout has. */
  String text(String path) throws IOException {
    Path file = module.resolve(path);
    if (!Files.isRegularFile(file)) {
      throw new HandInException("the hand-in needs " + file + ", which is missing");
    }
    return Files.readString(file).replace("\r\n", "\n");
  }

  byte[] jar() throws IOException {
    return Files.readAllBytes(target(name() + ".jar"));
  }

  SortedMap<String, byte[]> resources() throws IOException {
    return filesUnder(module.resolve("src/main/resources"));
  }

  /**
   * The sources that the course's program reaches, the game's and the library's. A file that the
   * report names, as {@code Minimax.java}, comes too: its reader will look for it.
   */
  SortedMap<String, byte[]> sources(String report) throws IOException {
    SortedMap<String, byte[]> all = filesUnder(module.resolve("src/main/java"));
    Set<String> own = Set.copyOf(all.keySet());
    all.putAll(filesUnder(module.resolveSibling("common-search/src/main/java")));
    Deque<String> needed = new ArrayDeque<>();
    for (String path : all.keySet()) {
      boolean isShadowed =
          !own.contains(path)
              && own.stream().anyMatch(other -> fileName(other).equals(fileName(path)));
      if (path.matches("[^/]+|.*/console/Main.java")
          || (mentions(report, fileName(path)) && !isShadowed)) {
        needed.add(path);
      }
    }
    SortedMap<String, byte[]> sources = new TreeMap<>();
    while (!needed.isEmpty()) {
      String path = needed.remove();
      byte[] source = all.remove(path);
      if (source != null) {
        sources.put(path, source);
        String code = code(source);
        all.keySet().stream()
            .filter(other -> mentions(code, className(other, path)))
            .forEach(needed::add);
      }
    }
    return sources;
  }

  /** What a class is called in the code of another: by its full name, outside its own package. */
  private static String className(String path, String user) {
    boolean isNeighbour = Objects.equals(Path.of(path).getParent(), Path.of(user).getParent());
    return (isNeighbour ? fileName(path) : path).replace(".java", "").replace('/', '.');
  }

  /** The class files in the jar that were compiled from these sources. */
  SortedMap<String, byte[]> classesOf(Set<String> sources) throws IOException {
    SortedMap<String, byte[]> classes = new TreeMap<>();
    try (ZipFile jar = new ZipFile(target(name() + ".jar").toFile())) {
      for (ZipEntry entry : Collections.list(jar.entries())) {
        String path = entry.getName();
        if (path.endsWith(".class")
            && sources.contains(path.replaceFirst("(\\$.*)?\\.class$", ".java"))) {
          classes.put(path, jar.getInputStream(entry).readAllBytes());
        }
      }
    }
    return classes;
  }

  private static String code(byte[] source) {
    return COMMENT.matcher(new String(source, UTF_8)).replaceAll("");
  }

  private static boolean mentions(String text, String name) {
    return text.contains(name)
        && Pattern.compile("\\b" + Pattern.quote(name) + "\\b").matcher(text).find();
  }

  private static String fileName(String path) {
    return path.substring(path.lastIndexOf('/') + 1);
  }

  /** Every file but the hidden ones that editors and file managers leave. */
  private static SortedMap<String, byte[]> filesUnder(Path root) throws IOException {
    SortedMap<String, byte[]> files = new TreeMap<>();
    if (Files.isDirectory(root)) {
      try (Stream<Path> walk = Files.walk(root)) {
        for (Path file : walk.filter(Files::isRegularFile).toList()) {
          String path = root.relativize(file).toString().replace('\\', '/');
          if (!fileName(path).startsWith(".") && !path.endsWith("~")) {
            files.put(path, Files.readAllBytes(file));
          }
        }
      }
    }
    return files;
  }
}
