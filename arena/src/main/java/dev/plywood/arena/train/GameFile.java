package dev.plywood.arena.train;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.function.Consumer;

/**
 * A header that says how games were played, and then a {@link ScoredGame} on each line. Games are
 * appended one at a time, so a run that is killed loses only the game in progress.
 */
final class GameFile implements AutoCloseable {
  private final Path path;

  private GameFile(Path path) {
    this.path = path;
  }

  static String header(String game, String settings) {
    return "plywood-games 1 " + game + " " + settings;
  }

  /** Opens the file of a run with these settings, and hands over the games that it has so far. */
  static GameFile resume(Path path, String game, String settings, Consumer<ScoredGame> earlier)
      throws IOException {
    String header = header(game, settings) + "\n";
    if (!Files.exists(path) || Files.size(path) == 0) {
      Files.writeString(path, header, ISO_8859_1);
    }
    String text = Files.readString(path, ISO_8859_1);
    if (!text.startsWith(header)) {
      throw new IOException(path + " was not written with these settings; name another file");
    }
    for (Block block : Block.of(path, game)) {
      block.forEach(line -> true, earlier);
    }
    try (RandomAccessFile file = new RandomAccessFile(path.toFile(), "rw")) {
      file.setLength(text.lastIndexOf('\n') + 1L);
    }
    return new GameFile(path);
  }

  void append(ScoredGame game) throws IOException {
    Files.writeString(path, game.format() + "\n", ISO_8859_1, StandardOpenOption.APPEND);
  }

  @Override
  public void close() throws IOException {}
}
