package dev.plywood.arena.process;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import com.google.common.collect.Streams;
import com.google.common.graph.Traverser;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Lists folders in which a program may have left anything. Links are listed and not followed. */
public final class Folders {
  private Folders() {}

  /** All that lies under a folder, shallowest first. */
  public static Stream<Path> tree(Path folder) {
    return Streams.stream(Traverser.forTree(Folders::children).breadthFirst(children(folder)));
  }

  /** What lies in a folder, in order of name. A link, a file or an unreadable folder has none. */
  public static List<Path> children(Path path) {
    if (!Files.isDirectory(path, NOFOLLOW_LINKS)) {
      return List.of();
    }
    try (Stream<Path> listing = Files.list(path)) {
      return listing.sorted().toList();
    } catch (IOException | UncheckedIOException unreadable) {
      return List.of();
    }
  }

  /** The size of the files under a folder. */
  public static long bytes(Path folder) {
    return tree(folder)
        .filter(path -> Files.isRegularFile(path, NOFOLLOW_LINKS))
        .mapToLong(file -> file.toFile().length())
        .sum();
  }

  /** The last part of a path. */
  public static String name(Path path) {
    return String.valueOf(path.getFileName());
  }

  /** The folder that holds a file. */
  public static Path parent(Path file) {
    return file.resolveSibling(".").normalize();
  }
}
