package dev.plywood.arena.results;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;

import com.google.common.collect.Sets;
import dev.plywood.arena.process.Shutdown;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.TreeSet;

/**
 * The finished games of one run, each counted once by its id. A game is on disk before it counts,
 * so a run that is killed resumes where it stopped, and its moves stay there and take no memory.
 * Any thread may call it.
 */
public final class Results implements AutoCloseable {
  private final Map<String, String> settings;
  private final Map<String, Stored> games = new HashMap<>();
  private final Journal journal;

  private record Stored(GameRecord summary, long offset) {}

  /**
   * Starts a results file, or takes up one that was started with the same settings.
   *
   * @param file where the games are kept; without one, they last only as long as the run
   * @param settings all that must be equal for two games to belong in one table
   */
  public Results(Optional<Path> file, Map<String, String> settings) throws IOException {
    this.settings = settings;
    ResultsFormat earlier = new ResultsFormat(this::checkSameRun, this::remember);
    journal =
        file.isPresent()
            ? Journal.open(file.get(), ResultsFormat.header(settings), earlier)
            : Journal.temporary();
  }

  /** Adds the games of another file of the same run, skipping those that are here already. */
  public void merge(Path path) throws IOException {
    // A first pass, so that a file which is refused half way adds nothing.
    if (Files.isRegularFile(path)) {
      Journal.read(path, new ResultsFormat(this::checkSameRun, (game, offset) -> {}));
    }
    Journal.read(path, new ResultsFormat(this::checkSameRun, (game, offset) -> add(game)));
  }

  /** Records a game, unless one with its id is here already. */
  public synchronized void add(GameRecord game) {
    // A player that died of the signal that is stopping us must not be recorded as crashing.
    Shutdown.holdIfUnderWay();
    if (!games.containsKey(game.id())) {
      remember(game, journal.append(ResultsFormat.line(game)));
    }
  }

  /** The game with this id, if it has been played, without its moves. */
  public synchronized Optional<GameRecord> find(String id) {
    return Optional.ofNullable(games.get(id)).map(Stored::summary);
  }

  /** A game that {@link #find} gave, with its moves. */
  public synchronized GameRecord withMoves(GameRecord game) {
    return ResultsFormat.game(journal.lineAt(requireNonNull(games.get(game.id())).offset()));
  }

  /** How many games there are. */
  public synchronized int size() {
    return games.size();
  }

  @Override
  public void close() throws IOException {
    journal.close();
  }

  private void remember(GameRecord game, long offset) {
    games.putIfAbsent(game.id(), new Stored(game.withoutMoves(), offset));
  }

  private void checkSameRun(Map<String, String> theirs) {
    for (String key : new TreeSet<>(Sets.union(settings.keySet(), theirs.keySet()))) {
      String was = theirs.getOrDefault(key, "");
      String now = settings.getOrDefault(key, "");
      checkArgument(
          now.equals(was),
          "it holds another run, whose %s is '%s' and not '%s'; name a new file",
          key,
          was,
          now);
    }
  }
}
