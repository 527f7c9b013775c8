package dev.plywood.arena.run;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.plywood.search.console.UsageException;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;

/**
 * A file that a command writes in one go. It is whole or absent, it keeps the permissions that it
 * had, and an error names it.
 */
public final class Output {
  /** What a file is to hold. */
  @FunctionalInterface
  public interface Content {
    /** Writes all of it. */
    void writeTo(OutputStream out) throws IOException;
  }

  private Output() {}

  /** Finds out before the work is done, not after, that the file cannot be written. */
  public static void check(Path file) {
    Path folder = file.toAbsolutePath().getParent();
    if (folder == null || Files.isDirectory(file)) {
      throw new UsageException("cannot write " + file + ": it is a folder");
    } else if (!Files.isDirectory(folder)) {
      throw new UsageException("cannot write " + file + ": there is no folder " + folder);
    } else if (!Files.isWritable(Files.exists(file) ? file : folder)) {
      throw new UsageException("cannot write " + file + ": permission denied");
    }
  }

  /** Writes text as UTF-8. */
  public static void write(Path file, String text) throws IOException {
    write(file, out -> out.write(text.getBytes(UTF_8)));
  }

  /** Replaces the file in one step, so that a failure leaves the old one whole. */
  public static void write(Path file, Content content) throws IOException {
    try {
      if (!Files.exists(file)) {
        replace(file, content);
      } else if (Files.isRegularFile(file) && !file.toAbsolutePath().startsWith("/dev")) {
        replace(file.toRealPath(), content);
      } else {
        // A pipe or a device, such as /dev/stdout, cannot be replaced.
        fill(file, content);
      }
    } catch (IOException e) {
      String reason = e instanceof FileSystemException fault ? fault.getReason() : e.getMessage();
      String cause = reason == null ? "permission denied, or its folder has gone" : reason;
      throw new IOException("cannot write " + file + ": " + cause, e);
    }
  }

  private static void replace(Path file, Content content) throws IOException {
    Path draft = file.resolveSibling(file.getFileName() + "." + ProcessHandle.current().pid());
    try {
      // The permissions come first, so that a private file's text is never open to others.
      if (Files.exists(file)) {
        Files.copy(
            file, draft, StandardCopyOption.COPY_ATTRIBUTES, StandardCopyOption.REPLACE_EXISTING);
      }
      fill(draft, content);
      Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
    } finally {
      Files.deleteIfExists(draft);
    }
  }

  private static void fill(Path file, Content content) throws IOException {
    try (OutputStream out = new BufferedOutputStream(Files.newOutputStream(file))) {
      content.writeTo(out);
    }
  }
}
