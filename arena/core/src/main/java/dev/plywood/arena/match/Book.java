package dev.plywood.arena.match;

import static com.google.common.base.Preconditions.checkArgument;

import dev.plywood.arena.common.Fingerprint;
import dev.plywood.arena.common.TextFile;
import dev.plywood.arena.game.ArenaGame;
import dev.plywood.arena.game.GameState;
import dev.plywood.arena.process.Excerpt;
import dev.plywood.arena.results.GameRecord;
import dev.plywood.arena.results.RecordFormat;
import dev.plywood.search.console.UsageException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.regex.Pattern;

/**
 * An opening book: saved games, or one opening a line with {@code #} starting a comment. Only its
 * start is checked at once, and the rest as the match reaches it. Any thread may call it.
 */
final class Book implements Openings {
  /** The start of PGN's tags or of SGF's tree. */
  private static final Pattern SAVED_GAME =
      Pattern.compile("(?m)^\\s*(\\[\\s*\\w+\\s*\"|\\(\\s*;)");

  private static final int CHECKED_AT_ONCE = 1000;

  private final ArenaGame game;
  private final int maxPlies;
  private final Path file;
  private final List<Supplier<Opening>> entries = new ArrayList<>();
  private final List<Opening> openings = new ArrayList<>();
  private final List<String> faults = new ArrayList<>();
  private final int size;
  private final String fingerprint;

  /**
   * Opens a book.
   *
   * @param maxPlies how much of each opening is used
   * @param notes hears of saved games that cannot serve as openings
   */
  Book(Path file, ArenaGame game, int maxPlies, Consumer<String> notes) throws IOException {
    this.file = file;
    this.game = game;
    this.maxPlies = maxPlies;
    if (Files.isDirectory(file) || !Files.exists(file)) {
      throw new UsageException("there is no opening file " + file);
    }
    String text = TextFile.read(file).replaceAll("\r\n?", "\n");
    boolean hasGames = SAVED_GAME.matcher(text).find();
    if (hasGames) {
      addGames(text);
    } else {
      addLines(text);
    }
    readUpTo(CHECKED_AT_ONCE);
    if (!faults.isEmpty() && !hasGames) {
      throw new UsageException(file + ", " + faults.get(0));
    } else if (!faults.isEmpty()) {
      // A chess book has games with moves that Schmess lacks, so a bad game is only left out.
      notes.accept(
          "%s: %d of %s%d games are left out, such as %s"
              .formatted(file, faults.size(), isRead() ? "" : "the first ", read(), faults.get(0)));
    }
    if (openings.isEmpty()) {
      throw new UsageException(file + " holds no opening");
    }
    size = entries.size() - faults.size();
    fingerprint = isRead() ? fingerprintOfAll() : "book " + Fingerprint.of(maxPlies + text);
  }

  /** How many openings there are, counting those that have not been checked. */
  int size() {
    return size;
  }

  @Override
  public String description() {
    return size == 1 ? "1 opening" : size + " openings";
  }

  @Override
  public String fingerprint() {
    return fingerprint;
  }

  @Override
  public synchronized String fingerprintOfAll() {
    readUpTo(Integer.MAX_VALUE);
    return Fingerprint.of(
        openings.stream()
            .map(each -> (each.game().equals(game) ? "" : each.game().setup()) + each.moves())
            .toList()
            .toString());
  }

  /** The openings in turn, starting again after the last. */
  @Override
  public synchronized Opening forPair(int pair) {
    readUpTo(pair + 1);
    return openings.get(pair % openings.size());
  }

  private int read() {
    return openings.size() + faults.size();
  }

  private boolean isRead() {
    return read() == entries.size();
  }

  private void readUpTo(int count) {
    while (openings.size() < count && !isRead()) {
      try {
        openings.add(entries.get(read()).get());
      } catch (IllegalArgumentException e) {
        faults.add(String.valueOf(e.getMessage()));
      }
    }
  }

  private void addLines(String text) {
    for (String line : text.lines().toList()) {
      String moves = line.replaceFirst("#.*", "").strip();
      // A spreadsheet saves an empty row as a line of separators.
      if (!moves.matches("[\\s,;\"]*")) {
        add(
            "opening " + (entries.size() + 1) + ", " + Excerpt.of(line.strip()),
            () -> game.opening(moves));
      }
    }
  }

  private void addGames(String text) {
    RecordFormat format =
        game.capability(RecordFormat.class)
            .filter(own -> own.recognises(text))
            .orElseThrow(() -> new UsageException(file + " holds no games of " + game.name()));
    for (RecordFormat.Unchecked unchecked : format.split(text)) {
      int number = entries.size() + 1;
      add(
          "game " + number,
          () -> {
            GameRecord saved = unchecked.check(number, maxPlies);
            checkArgument(saved.size() == game.size(), "its board's size is %s", saved.size());
            return saved.replay(game);
          });
    }
  }

  private void add(String name, Supplier<GameState> reader) {
    entries.add(
        () -> {
          try {
            GameState state = reader.get();
            return Opening.of(state.history().size() > maxPlies ? state.upTo(maxPlies) : state);
          } catch (IllegalArgumentException e) {
            throw new IllegalArgumentException(name + ": " + e.getMessage(), e);
          }
        });
  }
}
