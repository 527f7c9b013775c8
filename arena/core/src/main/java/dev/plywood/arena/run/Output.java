package dev.plywood.arena.run;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.collect.Iterables;
import com.google.common.io.MoreFiles;
import dev.plywood.arena.common.TextFile;
import dev.plywood.search.console.UsageException;
import java.io.BufferedOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.OptionSpec;

/**
 * A file that a command writes in one go. It is whole or absent, it keeps the permissions that it
 * had, and an error names it. An option of this type is {@linkplain #checkAll checked} before its
 * command starts.
 */
public record Output(Path path) {
  /** How the files begin that runs append their games to. */
  private static final Pattern JOURNAL = Pattern.compile("plywood-(results|games)");

  private static final int JOURNAL_START = 40;

  /** What a file is to hold. */
  @FunctionalInterface
  public interface Content {
    /** Writes all of it. */
    void writeTo(OutputStream out) throws IOException;
  }

  /** Refuses an output that cannot be written, or that another argument also names. */
  public static void checkAll(List<ArgSpec> given) throws IOException {
    for (ArgSpec argument : given) {
      if (argument.auxiliaryTypes()[0] == Output.class) {
        Path file = Path.of(Iterables.getLast(argument.stringValues()));
        check(file);
        for (ArgSpec other : given) {
          if (other != argument
              && (Files.notExists(file) || Files.isRegularFile(file))
              && names(other, file)) {
            throw new UsageException(
                "%s would write over %s, which %s also names"
                    .formatted(label(argument), file, label(other)));
          }
        }
      }
    }
  }

  /** A game's source, a program or weights may be given as a word, alone or within a command. */
  private static boolean names(ArgSpec argument, Path file) {
    Class<?> type = argument.auxiliaryTypes()[0];
    boolean isFile = type == Path.class || type == Output.class;
    return (isFile || Files.exists(file))
        && argument.stringValues().stream()
            .flatMap(
                text ->
                    Stream.concat(
                        Stream.of(text),
                        Arrays.stream(isFile ? new String[0] : text.split("[\\s:@=]"))))
            .anyMatch(text -> isSame(new File(text), file.toFile()));
  }

  private static boolean isSame(File one, File other) {
    try {
      return (one.exists() && other.exists())
          ? Files.isSameFile(one.toPath(), other.toPath())
          : one.getCanonicalFile().equals(other.getCanonicalFile());
    } catch (IOException noSuchName) {
      return false;
    }
  }

  private static String label(ArgSpec argument) {
    return argument instanceof OptionSpec option ? option.longestName() : argument.paramLabel();
  }

  private static void checkHoldsNoRun(Path file) throws IOException {
    if (Files.isRegularFile(file)) {
      byte[] start = MoreFiles.asByteSource(file).slice(0, JOURNAL_START).read();
      if (JOURNAL.matcher(TextFile.decode(start)).find()) {
        throw new UsageException("writing " + file + " would destroy the results in it");
      }
    }
  }

  /** Finds out before the work is done, not after, that the file cannot be written. */
  private static void check(Path file) throws IOException {
    Path folder = file.toAbsolutePath().getParent();
    if (folder == null || Files.isDirectory(file)) {
      throw new UsageException("cannot write " + file + ": it is a folder");
    } else if (!Files.isDirectory(folder)) {
      throw new UsageException("cannot write " + file + ": there is no folder " + folder);
    } else if (!Files.isWritable(Files.exists(file) ? file : folder)) {
      throw new UsageException("cannot write " + file + ": permission denied");
    }
    checkHoldsNoRun(file);
  }

  /** Writes text as UTF-8. */
  public void write(String text) throws IOException {
    write(path, text);
  }

  /** The same for any file. */
  public static void write(Path file, String text) throws IOException {
    write(file, out -> out.write(text.getBytes(UTF_8)));
  }

  /** Replaces the file in one step, so that a failure leaves the old one whole. */
  public static void write(Path file, Content content) throws IOException {
    checkHoldsNoRun(file);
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

  @Override
  public String toString() {
    return path.toString();
  }
}
