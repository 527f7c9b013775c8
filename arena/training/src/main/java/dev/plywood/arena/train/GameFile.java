package dev.plywood.arena.train;

import static com.google.common.base.Preconditions.checkArgument;

import dev.plywood.arena.results.Journal;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.function.Consumer;

/**
 * A header that says how games were played, and then a {@link ScoredGame} on each line. Games are
 * appended one at a time, so a run that is killed loses only the game in progress.
 */
final class GameFile implements Closeable {
  private final String header;
  private final Consumer<ScoredGame> earlier;
  private final Journal journal;
  private boolean headerSeen;

  /** Opens the file of a run with these settings, and hands over the games that it has so far. */
  GameFile(Path path, String game, String settings, Consumer<ScoredGame> earlier)
      throws IOException {
    header = header(game, settings);
    this.earlier = earlier;
    journal = Journal.open(path, header, this::accept);
    // Games come dozens a second, and one that a power cut loses is simply played again.
    journal.leaveFlushingToTheSystem();
  }

  static String header(String game, String settings) {
    return "plywood-games 1 " + game + " " + settings;
  }

  private boolean accept(Journal.Line line) {
    if (!headerSeen) {
      String settings = header.substring(0, header.lastIndexOf(' ') + 1);
      checkArgument(
          line.text().startsWith(settings),
          "it was not written with these settings; name another file");
      checkArgument(
          line.text().equals(header),
          "it was played with other weights, such as an earlier release's; give those with --weights to go on, or name another file");
      headerSeen = true;
      return true;
    }
    if (line.isEnded()) {
      earlier.accept(ScoredGame.parse(line.text(), line.number()));
    }
    return line.isEnded();
  }

  void append(ScoredGame game) {
    journal.append(game.format());
  }

  @Override
  public void close() throws IOException {
    journal.close();
  }
}
