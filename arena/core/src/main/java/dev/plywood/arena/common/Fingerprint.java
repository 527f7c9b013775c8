package dev.plywood.arena.common;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.collect.Streams;
import com.google.common.hash.Hashing;
import com.google.common.io.MoreFiles;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/** Short digests that tell whether code has changed, whenever and wherever it was built. */
public final class Fingerprint {
  private static final int DIGITS = 16;

  private Fingerprint() {}

  /** Of a text. */
  public static String of(String text) {
    return Hashing.sha256().hashString(text, UTF_8).toString().substring(0, DIGITS);
  }

  /** Of files, of the contents of jars, and of the classes under folders. */
  public static String ofFiles(List<Path> paths) {
    return of(
        paths.stream().flatMap(path -> checksums(path, "(?!META-INF/).*")).toList().toString());
  }

  /** Of the searches and engines that come with the arena. */
  public static String ofEngines() {
    return of(checksums(Bundled.jar(), "dev/plywood/(?!arena/).*").toList().toString());
  }

  private static Stream<Long> checksums(Path path, String entries) {
    try {
      if (Files.isDirectory(path)) {
        return Streams.stream(MoreFiles.fileTraverser().breadthFirst(path.toRealPath()))
            .filter(file -> file.toString().endsWith(".class"))
            .sorted()
            .flatMap(file -> checksums(file, entries));
      } else if (!path.toString().endsWith(".jar")) {
        return Stream.of(MoreFiles.asByteSource(path).hash(Hashing.crc32()).padToLong());
      }
      // A jar's own bytes change with the time of the build.
      try (ZipFile jar = new ZipFile(path.toFile())) {
        return jar.stream()
            .filter(entry -> entry.getName().matches(entries))
            .map(ZipEntry::getCrc)
            .sorted()
            .toList()
            .stream();
      }
    } catch (IOException e) {
      throw new UncheckedIOException("cannot read " + path + ": " + e.getMessage(), e);
    }
  }
}
