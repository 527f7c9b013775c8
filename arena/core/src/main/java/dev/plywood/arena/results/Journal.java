package dev.plywood.arena.results;

import static com.google.common.base.Preconditions.checkArgument;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.plywood.arena.common.TextFile;
import java.io.BufferedInputStream;
import java.io.BufferedReader;
import java.io.ByteArrayOutputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;

/**
 * A file that a long run appends lines to, and takes up again after being stopped. It is locked
 * against other runs. A line that was cut short, by a kill or a full disk, can only be the last and
 * is dropped. Every error names the file, and any thread may call it.
 */
public final class Journal implements Closeable {

  private static final int LONGEST_LINE = 16 << 20;

  /**
   * A line that is not blank.
   *
   * @param text without the blanks at its ends
   * @param number counted from 1
   * @param offset where its bytes start
   * @param isEnded whether a line break follows, as it does on all but perhaps the last
   */
  public record Line(String text, long number, long offset, boolean isEnded) {}

  /** Makes sense of a journal's lines, in order. */
  @FunctionalInterface
  public interface LineParser {
    /**
     * Takes a line. Returns false if it is not {@linkplain Line#isEnded ended} and may be cut
     * short.
     *
     * @throws IllegalArgumentException if the line is wrong, and the file must be left alone
     */
    boolean accept(Line line);
  }

  private final Path path;
  private final FileChannel channel;
  private boolean isDurable;
  private long end;

  private Journal(Path path, FileChannel channel, boolean isDurable) {
    this.path = path;
    this.channel = channel;
    this.isDurable = isDurable;
  }

  /** Opens a file after parsing the lines that it has. One that has none gets the header. */
  public static Journal open(Path path, String header, LineParser parser) throws IOException {
    if (Files.exists(path) && !Files.isRegularFile(path)) {
      throw new IOException(path + ": a run can only be kept in an ordinary file");
    }
    FileChannel channel =
        FileChannel.open(
            path, StandardOpenOption.CREATE, StandardOpenOption.READ, StandardOpenOption.WRITE);
    try {
      Journal journal = new Journal(path, channel, true);
      journal.lock();
      journal.resume(header, parser);
      return journal;
    } catch (IOException | RuntimeException e) {
      channel.close();
      throw e;
    }
  }

  /** A journal that is deleted when the run ends. */
  static Journal temporary() throws IOException {
    Path path = Files.createTempFile("arena-", ".jsonl");
    return new Journal(
        path,
        FileChannel.open(
            path,
            StandardOpenOption.READ,
            StandardOpenOption.WRITE,
            StandardOpenOption.DELETE_ON_CLOSE),
        false);
  }

  /** Parses a file's lines without changing it, even while another run adds to it. */
  public static void read(Path path, LineParser parser) throws IOException {
    try (InputStream input = Files.newInputStream(path)) {
      scan(path, input, parser);
    }
  }

  /** Makes appending quicker, at the risk that a power cut loses the latest lines. */
  public synchronized void leaveFlushingToTheSystem() {
    isDurable = false;
  }

  /** Adds a line, which is on disk when this returns. Returns where it starts. */
  public synchronized long append(String line) {
    long start = end;
    try {
      ByteBuffer bytes = ByteBuffer.wrap((line + "\n").getBytes(UTF_8));
      while (bytes.hasRemaining()) {
        channel.write(bytes, start + bytes.position());
      }
      if (isDurable) {
        channel.force(false);
      }
      end += bytes.limit();
      return start;
    } catch (IOException e) {
      // A failed write may leave half a line, so nothing more is appended after it.
      try (channel) {
        channel.truncate(start);
      } catch (IOException again) {
        e.addSuppressed(again);
      }
      throw new UncheckedIOException("cannot write " + path + ": " + e.getMessage(), e);
    }
  }

  /** The line that starts at an offset. */
  synchronized String lineAt(long offset) {
    try {
      return new BufferedReader(Channels.newReader(channel.position(offset), UTF_8)).readLine();
    } catch (IOException e) {
      throw new UncheckedIOException("cannot read " + path + ": " + e.getMessage(), e);
    }
  }

  @Override
  public void close() throws IOException {
    channel.close();
  }

  private void lock() throws IOException {
    boolean taken;
    try {
      taken = channel.tryLock() == null;
    } catch (OverlappingFileLockException e) {
      taken = true;
    } catch (IOException noLocksHere) {
      // Some cluster file systems have no locks, and a run is still possible there.
      taken = false;
    }
    if (taken) {
      throw new IOException(path + ": another run is writing to it; give each run its own file");
    }
  }

  private void resume(String header, LineParser parser) throws IOException {
    end = scan(path, Channels.newInputStream(channel), parser);
    channel.truncate(end);
    if (end == 0) {
      append(header);
    } else if (!lineAt(end - 1).isEmpty()) {
      append("");
    }
  }

  /** Returns where the last line that the parser accepted ends. */
  private static long scan(Path path, InputStream input, LineParser parser) throws IOException {
    InputStream bytes = new BufferedInputStream(input);
    ByteArrayOutputStream line = new ByteArrayOutputStream();
    long accepted = 0;
    try {
      for (long number = 1, offset = 0; ; number++, offset += line.size()) {
        boolean isEnded = readLine(bytes, line);
        String text =
            (number == 1 ? TextFile.decode(line.toByteArray()) : line.toString(UTF_8)).strip();
        if (!text.isEmpty() && parser.accept(new Line(text, number, offset, isEnded))) {
          accepted = offset + line.size();
        }
        if (!isEnded) {
          return accepted;
        }
      }
    } catch (IllegalArgumentException | IOException e) {
      throw new IOException(path + ": " + e.getMessage(), e);
    }
  }

  /** Fills the buffer with the next line and its line break. Returns whether there was a break. */
  private static boolean readLine(InputStream bytes, ByteArrayOutputStream line)
      throws IOException {
    line.reset();
    for (int next = bytes.read(); next >= 0; next = bytes.read()) {
      checkArgument(line.size() < LONGEST_LINE, "it has a line over 16 MB long");
      line.write(next);
      if (next == '\n') {
        return true;
      }
    }
    return false;
  }
}
