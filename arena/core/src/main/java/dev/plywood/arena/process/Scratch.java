package dev.plywood.arena.process;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.WRITE;

import com.google.common.base.Strings;
import com.google.common.graph.Traverser;
import java.io.File;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/**
 * A temporary folder. All of a JVM's lie in one root, which is deleted when it exits. The JVM holds
 * a lock there, so after {@code kill -9} the next run can tell that the root is abandoned.
 */
public record Scratch(Path folder) implements AutoCloseable {
  private static final String PREFIX = "plywood-arena-";
  private static final String LOCK = "lock";
  private static Optional<Root> root = Optional.empty();

  private record Root(Path folder, FileChannel lock) {}

  /** Makes an empty folder. */
  public static Scratch create() {
    Shutdown.holdIfUnderWay();
    try {
      return new Scratch(root()).inner();
    } catch (IOException e) {
      throw MachineFault.cannotWrite(temporaryFolder(), e);
    }
  }

  /** The system's temporary folder. Java by itself ignores TMPDIR. */
  static Path temporaryFolder() {
    String named = System.getenv("TMPDIR");
    return Path.of(Strings.isNullOrEmpty(named) ? System.getProperty("java.io.tmpdir") : named);
  }

  /** Makes an empty folder within this one, which is deleted with it. */
  public Scratch inner() {
    try {
      return new Scratch(Files.createTempDirectory(folder, ""));
    } catch (IOException e) {
      throw MachineFault.cannotWrite(folder, e);
    }
  }

  /** Deletes the folder. */
  @Override
  public void close() {
    delete(folder);
  }

  static synchronized void deleteAll() {
    root.ifPresent(ours -> delete(ours.folder()));
  }

  static synchronized Path root() throws IOException {
    if (root.isEmpty()) {
      Path parent = temporaryFolder().toRealPath();
      deleteAbandoned(parent);
      Path folder = Files.createTempDirectory(parent, PREFIX);
      // The file gets its name only once it is locked, or another run could take it as abandoned.
      Path draft = folder.resolve(LOCK + ".new");
      FileChannel lock = FileChannel.open(draft, CREATE_NEW, WRITE);
      root = Optional.of(new Root(folder, lock));
      if (acquire(lock)) {
        Files.move(draft, folder.resolve(LOCK));
      }
    }
    return root.get().folder();
  }

  private static void deleteAbandoned(Path parent) throws IOException {
    try (DirectoryStream<Path> roots = Files.newDirectoryStream(parent, PREFIX + "*")) {
      for (Path other : roots) {
        try (FileChannel lock = FileChannel.open(other.resolve(LOCK), WRITE, NOFOLLOW_LINKS)) {
          String owner = Files.getOwner(other, NOFOLLOW_LINKS).getName();
          if (owner.equals(System.getProperty("user.name")) && acquire(lock)) {
            delete(other);
          }
        } catch (IOException e) {
          // The folder is another user's, or its run is just starting, so it is left alone.
        }
      }
    }
  }

  private static boolean acquire(FileChannel lock) {
    try {
      return lock.tryLock() != null;
    } catch (IOException noLocksOnThisFileSystem) {
      return false;
    }
  }

  private static void delete(Path folder) {
    Traverser.forTree(Scratch::unlockedChildren)
        .depthFirstPostOrder(folder)
        .forEach(path -> path.toFile().delete());
  }

  /** A program may have taken the permissions off its own folders, so they are given back. */
  private static List<Path> unlockedChildren(Path path) {
    if (Files.isDirectory(path, NOFOLLOW_LINKS)) {
      File file = path.toFile();
      file.setReadable(true);
      file.setWritable(true);
      file.setExecutable(true);
    }
    return Folders.children(path);
  }
}
