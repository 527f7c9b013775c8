package dev.plywood.arena.run;

import dev.plywood.arena.common.Usage;
import dev.plywood.arena.game.ArenaGame;
import dev.plywood.arena.process.Excerpt;
import dev.plywood.arena.results.Conditions;
import dev.plywood.arena.results.RecordFormat;
import dev.plywood.arena.results.Results;
import dev.plywood.search.console.UsageException;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import picocli.CommandLine.Option;

/** The options that say where a run's games are played and kept. */
public final class RunOptions {
  private static final int MAX_JOBS = 1024;

  @Option(
      names = {"-j", "--jobs"},
      paramLabel = "N",
      description = "Play N games at once (default 1).")
  private int jobs = 1;

  @Option(
      names = "--results",
      paramLabel = "FILE",
      description = "Append each game to this JSON Lines file, and resume from it.")
  private Optional<Path> results = Optional.empty();

  @Option(
      names = "--shard",
      paramLabel = "I/N",
      description = "Play only share I of N, counted from 1. Each needs its own --results.")
  private Optional<String> shard = Optional.empty();

  @Option(
      names = "--merge",
      paramLabel = "FILE",
      arity = "1..*",
      description = "Play nothing, and report on the games in these results files.")
  private List<Path> merge = List.of();

  @Option(
      names = "--save",
      paramLabel = "FILE",
      description = "Write the games in the format that other programs open: SGF or PGN.")
  private Optional<Output> save = Optional.empty();

  /** Whether only a share of the games is to be played. */
  public boolean isSharded() {
    return shard.isPresent();
  }

  /** Whether nothing is to be played, and other runs' games only reported on. */
  public boolean isMerging() {
    return !merge.isEmpty();
  }

  /**
   * Opens the run, with the games that were played before.
   *
   * @param usualFile where results go if the user named no file
   */
  public Run open(
      ArenaGame game, Conditions conditions, Optional<Path> usualFile, PrintWriter messages)
      throws IOException {
    Shard share = Shard.parse(shard.orElse("1/1"));
    check(game);
    Optional<Path> file = merge.isEmpty() ? results.or(() -> usualFile) : results;
    Results games = new Results(file, isMerging() ? conditions.forMerging() : conditions);
    if (games.size() > 0) {
      messages.printf("Resuming from %s, whose games are not played again.%n", file.orElseThrow());
    }
    try {
      for (Path other : merge) {
        games.merge(other);
      }
      games
          .changed()
          .forEach(
              part ->
                  messages.println(
                      Excerpt.printable(
                          "The code of "
                              + part
                              + " has changed, so its earlier games do not count.")));
      Run run = new Run(game, games, merge.isEmpty() ? jobs : 0, share, save);
      run.checkSave();
      return run;
    } catch (IOException | RuntimeException e) {
      games.close();
      throw e;
    }
  }

  private void check(ArenaGame game) {
    Usage.between("--jobs", jobs, 1, MAX_JOBS);
    if (shard.isPresent() && (results.isEmpty() || !merge.isEmpty())) {
      throw new UsageException("--shard needs a --results file of its own, and no --merge");
    }

    if (save.isPresent()) {

      String format = game.capability(RecordFormat.class).map(RecordFormat::extension).orElse("");
      String name = save.get().path().toString().toLowerCase(Locale.ROOT);
      if (format.isEmpty()) {
        throw new UsageException(
            game.name() + " has no format for --save; the results hold its moves");
      } else if (name.matches(".*\\.(sgf|pgn|jsonl)") && !name.endsWith(format)) {
        throw new UsageException(
            game.name() + " is saved as ." + format + ", not as " + save.get().path());
      }
    }
  }
}
