package dev.plywood.handin;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.Map;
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
    return Files.readString(file).replace("\r\n", "\n").replaceFirst("^\uFEFF", "");
  }

  byte[] jar() throws IOException {
    return Files.readAllBytes(target(name() + ".jar"));
  }

  SortedMap<String, byte[]> resources() throws IOException {
    return filesUnder(module.resolve("src/main/resources"));
  }

  /**
   * The game's sources, and those of the library that they reach. A library file that the report
   * names, as {@code Minimax.java}, comes too: its reader will look for it.
   */
  SortedMap<String, byte[]> sources(String report) throws IOException {
    SortedMap<String, byte[]> sources = filesUnder(module.resolve("src/main/java"));
    Map<String, byte[]> library = filesUnder(module.resolveSibling("common-search/src/main/java"));
    String gameCode = String.join("\n", sources.values().stream().map(Game::code).toList());
    Deque<String> needed = new ArrayDeque<>();
    for (String path : library.keySet()) {
      // From another package a class goes by its full name, so a game's own Node is no match.
      String fullName = path.replace(".java", "").replace('/', '.');
      if (mentions(gameCode, fullName) || mentions(report, fileName(path))) {
        needed.add(path);
      }
    }
    while (!needed.isEmpty()) {
      String path = needed.remove();
      byte[] source = library.remove(path);
      if (source != null) {
        sources.put(path, source);
        String code = code(source);
        library.keySet().stream()
            .filter(other -> mentions(code, fileName(other).replace(".java", "")))
            .forEach(needed::add);
      }
    }
    return sources;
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
