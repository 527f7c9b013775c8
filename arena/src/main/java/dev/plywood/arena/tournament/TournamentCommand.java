package dev.plywood.arena.tournament;

import dev.plywood.arena.game.ArenaGame;
import dev.plywood.arena.games.dots.DotsGame;
import dev.plywood.arena.games.gobang.GobangGame;
import dev.plywood.arena.process.Excerpt;
import dev.plywood.arena.process.Launch;
import dev.plywood.arena.process.Scratch;
import dev.plywood.arena.referee.ClockOptions;
import dev.plywood.arena.results.GameRecord;
import dev.plywood.arena.results.Results;
import dev.plywood.arena.run.Forfeits;
import dev.plywood.arena.run.Output;
import dev.plywood.arena.run.Run;
import dev.plywood.arena.run.RunOptions;
import dev.plywood.arena.run.Table;
import dev.plywood.arena.stats.Progress;
import dev.plywood.search.console.Text;
import dev.plywood.search.console.UsageException;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code arena tournament}: a class's entries against each other. */
@Command(
    name = "tournament",
    description = "Plays a round robin over a folder of gobang or dots-and-boxes entries.",
    footer = {
      "Without --results, games go to FOLDER-results.jsonl in the current directory.",
      "Entries run with your rights, not in a sandbox."
    })
public final class TournamentCommand implements Callable<Integer> {
  @Spec private CommandSpec spec;

  @Parameters(index = "0", paramLabel = "GAME", description = "gobang or dots-and-boxes.")
  private String gameName;

  @Parameters(
      index = "1",
      paramLabel = "FOLDER",
      description = "Holds the entries: each a folder, a zip, a tarball or a single program.")
  private Path folder;

  @Option(
      names = "--champion",
      paramLabel = "ENTRY",
      description =
          "Gobang: the others each challenge this entry, which gets tied games. Without it, a tied"
              + " game goes to whoever used less time.")
  private Optional<String> champion = Optional.empty();

  @Option(names = "--csv", paramLabel = "FILE", description = "Write the standings as CSV.")
  private Optional<Path> csv = Optional.empty();

  @Mixin private ClockOptions clock;

  @Option(names = "--seed", paramLabel = "N", description = "For the draw of colours (default 1).")
  private long seed = 1;

  @Mixin private RunOptions options;

  @Override
  public Integer call() throws IOException {
    ArenaGame game =
        Stream.<ArenaGame>of(GobangGame.USUAL, DotsGame.USUAL)
            .filter(each -> each.name().equalsIgnoreCase(gameName.strip()))
            .findFirst()
            .orElseThrow(
                () ->
                    new UsageException(
                        "the game must be gobang or dots-and-boxes, not " + Text.quote(gameName)));
    Format format =
        game instanceof GobangGame ? new BestOfThree(seed, champion) : new HomeAndAway();
    csv.ifPresent(options::checkOutput);
    Map<String, String> settings =
        Map.of(
            "command", "tournament",
            "game", game.name(),
            "clock", clock.control().toString(),
            "seed", Long.toString(seed));
    PrintWriter err = spec.commandLine().getErr();
    try (Scratch scratch = Scratch.create()) {
      List<Entry> entries =
          new Entries(game, scratch, text -> err.println("Warning: " + Excerpt.printable(text)))
              .in(folder);
      check(game, entries);
      List<Pairing> pairings = Pairing.among(entries, format, champion);
      Path usualFile = Path.of(folder.toRealPath().getFileName() + "-results.jsonl");
      try (Run run = options.open(game, settings, Optional.of(usualFile), err)) {
        play(pairings, run);
        report(new Standings(game, format, pairings, run.results()).table(entries), pairings, run);
      }
    }
    return 0;
  }

  private void check(ArenaGame game, List<Entry> entries) throws IOException {
    List<String> names = entries.stream().map(Entry::name).toList();
    if (names.size() < 2) {
      throw new UsageException(
          "a tournament needs two entries; " + folder + " has " + names.size());
    } else if (champion.isPresent() && game instanceof DotsGame) {
      throw new UsageException("--champion is for gobang only");
    } else if (champion.isPresent() && !names.contains(champion.get())) {
      throw new UsageException(
          "the champion must be one of " + Excerpt.printable(names.toString()));
    } else if (game instanceof DotsGame && Launch.of("python3").obstacle().isPresent()) {
      throw new IOException("these entries need python3, which is not on the PATH");
    }
  }

  private void play(List<Pairing> pairings, Run run) {
    Results results = run.results();
    List<Pairing> share =
        IntStream.range(0, pairings.size()).filter(run::owns).mapToObj(pairings::get).toList();
    List<Pairing> waiting = share.stream().filter(match -> !match.isSettled(results)).toList();
    if (waiting.isEmpty()) {
      return;
    }
    try (Progress progress =
        Progress.resume("matches", share.size() - waiting.size(), share.size())) {
      Run.Worker<Pairing> worker =
          match -> {
            match.settle(results, clock.control());
            progress.step();
          };
      run.inParallel(waiting, () -> worker);
    }
  }

  private void report(Table standings, List<Pairing> pairings, Run run) throws IOException {
    PrintWriter out = spec.commandLine().getOut();
    Results results = run.results();
    List<Pairing> settled = pairings.stream().filter(match -> match.isSettled(results)).toList();
    List<GameRecord> games =
        pairings.stream().flatMap(match -> match.games(results).stream()).toList();
    out.printf(
        "%d of %d matches, %d games, %s%n%n%s",
        settled.size(), pairings.size(), games.size(), clock.control(), standings.asText());
    if (champion.isPresent()) {
      out.println();
      settled.forEach(match -> out.println(Excerpt.printable(challenge(match, results))));
    }
    out.print(Forfeits.summary(games));
    if (csv.isPresent()) {
      Output.write(csv.get(), standings.asCsv());
    }
    run.save(games);
  }

  private String challenge(Pairing match, Results results) {
    String holder = champion.orElseThrow();
    String challenger = match.a().name().equals(holder) ? match.b().name() : match.a().name();
    List<GameRecord> games = match.games(results);
    long won = match.format().wins(games, challenger);
    long lost = games.size() - won;
    return challenger + (won > lost ? " beats" : " loses to") + " the champion " + won + "-" + lost;
  }
}
