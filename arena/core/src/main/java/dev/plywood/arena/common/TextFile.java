package dev.plywood.arena.common;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.io.CharStreams;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.mozilla.universalchardet.ReaderFactory;

/** Turns a user's bytes into text, whichever encoding they were saved in. */
public final class TextFile {
  private TextFile() {}

  /** A reader of the text, without its byte-order mark. */
  public static BufferedReader reader(byte[] bytes) throws IOException {
    return ReaderFactory.createBufferedReader(bytes, UTF_8);
  }

  /** The text, without its byte-order mark. */
  public static String decode(byte[] bytes) {
    try {
      return CharStreams.toString(reader(bytes));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** The whole text of a file or a pipe. */
  public static String read(Path file) throws IOException {
    if (Files.isDirectory(file)) {
      throw new IOException(file + ": it is a folder");
    }
    return decode(Files.readAllBytes(file));
  }
}
