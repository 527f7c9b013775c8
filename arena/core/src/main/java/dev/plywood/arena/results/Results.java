package dev.plywood.arena.results;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;

import dev.plywood.arena.common.Termination;
import dev.plywood.arena.process.Shutdown;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.ObjLongConsumer;

/**
 * The finished games of one run, each counted once by its id. A game is on disk before it counts,
 * so a run that is killed resumes where it stopped, and its moves stay there and take no memory.
 * Any thread may call it.
 */
public final class Results implements AutoCloseable {
  private final Conditions conditions;
  private final Map<String, String> code;
  private final Set<String> changed = new TreeSet<>();
  private final Map<String, Stored> games = new HashMap<>();
  private final Journal journal;

  private record Stored(GameRecord summary, long offset) {}

  /**
   * Starts a results file, or takes up one that was started with the same settings.
   *
   * @param file where the games are kept; without one, they last only as long as the run
   */
  public Results(Optional<Path> file, Conditions conditions) throws IOException {
    this.conditions = conditions;
    code = new HashMap<>(conditions.code());
    journal =
        file.isPresent()
            ? Journal.open(
                file.get(), ResultsFormat.header(conditions.settings()), parser(this::remember))
            : Journal.temporary();
  }

  /** Adds the games of another file of the same run, skipping those that are here already. */
  public void merge(Path path) throws IOException {
    // A first pass, so that a file which is refused half way adds nothing.
    if (Files.isRegularFile(path)) {
      Journal.read(path, parser((game, offset) -> {}));
    }
    Journal.read(path, parser((game, offset) -> append(game)));
  }

  /** Records a game, unless one with its id is here already. */
  public void add(GameRecord game) {
    append(game.playedBy(conditions.codeOf(game)));
  }

  private synchronized void append(GameRecord game) {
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

  /** Every game, without its moves. */
  public synchronized List<GameRecord> all() {
    return games.values().stream().map(Stored::summary).toList();
  }

  /** Whose earlier games were passed over, because their code has changed. */
  public synchronized Set<String> changed() {
    return new TreeSet<>(changed);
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

  /** Whether a game was played by today's code, as far as its record tells. */
  private synchronized boolean isCurrent(GameRecord game) {
    // A game that was forfeited for a missing tool is played again, as the tool may be installed
    // now.
    boolean isCurrent =
        !conditions.replaysChanges() || game.verdict().ending() != Termination.UNSUPPORTED;
    for (Map.Entry<String, String> part : game.code().entrySet()) {
      if (!code.computeIfAbsent(part.getKey(), key -> part.getValue()).equals(part.getValue())) {
        checkArgument(
            conditions.replaysChanges(),
            "the code of %s has changed since its games were played; name a new file, or report on this one alone with --merge",
            part.getKey());
        changed.add(part.getKey());
        isCurrent = false;
      }
    }
    return isCurrent;
  }

  private ResultsFormat parser(ObjLongConsumer<GameRecord> current) {
    return new ResultsFormat(
        conditions::check,
        (game, offset) -> {
          if (isCurrent(game)) {
            current.accept(game, offset);
          }
        });
  }
}
