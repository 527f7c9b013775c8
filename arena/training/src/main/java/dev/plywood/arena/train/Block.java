package dev.plywood.arena.train;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import com.google.common.base.CharMatcher;
import java.io.IOException;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.LongPredicate;

/**
 * A few dozen whole lines of a {@link GameFile}. Fitting reads blocks in a random order, and so
 * never holds all the games.
 *
 * @param checksum tells this block's text from another's
 */
record Block(Path file, long start, int length, long firstLine, int checksum) {
  private static final int MAX_LENGTH = 1 << 16;

  /** The blocks that hold every whole game of a file, even one that is still being written. */
  static List<Block> of(Path file, String game) throws IOException {
    String text = read(file, 0, MAX_LENGTH);
    if (!text.startsWith(GameFile.header(game, "")) || !text.contains("\n")) {
      throw new IOException(file + " is not a file of " + game + " games");
    }
    List<Block> blocks = new ArrayList<>();
    long start = text.indexOf('\n') + 1L;
    long line = 2;
    for (text = read(file, start, MAX_LENGTH); text.contains("\n"); ) {
      text = text.substring(0, text.lastIndexOf('\n') + 1);
      blocks.add(new Block(file, start, text.length(), line, text.hashCode()));
      start += text.length();
      line += CharMatcher.is('\n').countIn(text);
      text = read(file, start, MAX_LENGTH);
    }
    // What follows the last line break can only be one game that was cut short.
    if (text.length() == MAX_LENGTH) {
      throw new IOException(file + ": line " + line + " is too long to be a game");
    }
    return blocks;
  }

  /** Hands over the games whose line numbers are wanted, and names the line of any refused. */
  void forEach(LongPredicate wanted, Consumer<ScoredGame> reader) throws IOException {
    List<String> lines = read(file, start, length).lines().toList();
    for (int i = 0; i < lines.size(); i++) {
      try {
        if (wanted.test(firstLine + i) && !lines.get(i).isBlank()) {
          reader.accept(ScoredGame.parse(lines.get(i), firstLine + i));
        }
      } catch (IllegalArgumentException e) {
        throw new IOException(file + ": " + e.getMessage(), e);
      }
    }
  }

  private static String read(Path file, long start, int length) throws IOException {
    try (FileChannel channel = FileChannel.open(file)) {
      byte[] bytes = Channels.newInputStream(channel.position(start)).readNBytes(length);
      return new String(bytes, ISO_8859_1);
    }
  }
}
