package dev.plywood.arena.match;

import static com.google.common.base.Preconditions.checkArgument;

import dev.plywood.arena.game.ArenaGame;
import dev.plywood.arena.game.GameState;
import dev.plywood.arena.process.Excerpt;
import dev.plywood.arena.results.GameFiles;
import dev.plywood.arena.results.GameRecord;
import dev.plywood.arena.results.RecordFormat;
import dev.plywood.search.console.LineReader;
import dev.plywood.search.console.UsageException;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Reads an opening book: saved games, or one opening a line with {@code #} starting a comment.
 *
 * @param maxPlies how much of each opening is used
 * @param notes hears of saved games that cannot serve as openings
 */
record Book(ArenaGame game, int maxPlies, Consumer<String> notes) {
  /** The start of PGN's tags or of SGF's tree. */
  private static final Pattern SAVED_GAME = Pattern.compile("\\[\\s*\\w+\\s*\"|\\(\\s*;");

  List<Opening> read(Path file) throws IOException {
    List<String> lines = lines(file);
    List<Opening> openings =
        lines.stream().anyMatch(line -> SAVED_GAME.matcher(line).lookingAt())
            ? fromGames(file, String.join("\n", lines))
            : fromLines(file, lines);
    if (openings.isEmpty()) {
      throw new UsageException(file + " holds no opening");
    }
    return openings;
  }

  private static List<String> lines(Path file) throws IOException {
    if (Files.isDirectory(file) || !Files.exists(file)) {
      throw new UsageException("there is no opening file " + file);
    }
    try (InputStream input = new FileInputStream(file.toFile())) {
      LineReader reader =
          new LineReader(
              input,
              complaint -> {
                throw new UsageException(file + " has a line over 1 MB long");
              });
      return Stream.generate(reader::next)
          .takeWhile(Optional::isPresent)
          .map(Optional::get)
          .toList();
    }
  }

  private List<Opening> fromLines(Path file, List<String> lines) {
    BookNotation notation = game.capability(BookNotation.class).orElse(this::plainMoves);
    List<Opening> openings = new ArrayList<>();
    for (String line : lines) {
      String text = line.replaceFirst("#.*", "").strip();
      try {
        // A spreadsheet saves an empty row as a line of separators.
        if (!text.matches("[\\s,;\"]*")) {
          GameState state = notation.read(text);
          openings.add(
              Opening.of(state.history().size() > maxPlies ? state.upTo(maxPlies) : state));
        }
      } catch (IllegalArgumentException e) {
        throw new UsageException(
            String.format(
                "%s, opening %d, %s: %s",
                file, openings.size() + 1, Excerpt.of(line), e.getMessage()));
      }
    }
    return openings;
  }

  private GameState plainMoves(String line) {
    GameState state = new GameState(game);
    state.playAll(line);
    return state;
  }

  /** A chess book has games with moves that Schmess lacks, so a bad game is only left out. */
  private List<Opening> fromGames(Path file, String text) {
    RecordFormat format =
        game.capability(RecordFormat.class)
            .filter(own -> own.recognises(text))
            .orElseThrow(() -> new UsageException(file + " holds no games of " + game.name()));
    GameFiles.Contents contents = GameFiles.read(text, format, maxPlies);
    List<String> faults = new ArrayList<>(contents.faults());
    List<Opening> openings = new ArrayList<>();
    for (GameRecord saved : contents.games()) {
      try {
        GameState state = saved.replay(game);
        checkArgument(saved.size() == game.size(), "its board's size is %s", saved.size());
        openings.add(Opening.of(state));
      } catch (IllegalArgumentException e) {
        faults.add("the game named " + Excerpt.of(saved.id()) + ": " + e.getMessage());
      }
    }
    if (!faults.isEmpty()) {
      notes.accept(
          String.format(
              "%s: %d of %d games are left out, such as %s",
              file, faults.size(), faults.size() + openings.size(), faults.get(0)));
    }
    return openings;
  }
}
