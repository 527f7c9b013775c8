package dev.plywood.arena.tournament;

import dev.plywood.arena.check.CheckOptions;
import dev.plywood.arena.check.Inspector;
import dev.plywood.arena.check.Ladder;
import dev.plywood.arena.custom.CustomGame;
import dev.plywood.arena.game.ArenaGame;
import dev.plywood.arena.game.GameOptions;
import dev.plywood.arena.game.TimeControl;
import dev.plywood.arena.process.Excerpt;
import dev.plywood.arena.process.Folders;
import dev.plywood.arena.process.Sandbox;
import dev.plywood.arena.process.SandboxOptions;
import dev.plywood.arena.process.Scratch;
import dev.plywood.arena.referee.ClockOptions;
import dev.plywood.arena.results.Conditions;
import dev.plywood.arena.results.GameRecord;
import dev.plywood.arena.results.Results;
import dev.plywood.arena.run.Forfeits;
import dev.plywood.arena.run.Output;
import dev.plywood.arena.run.Run;
import dev.plywood.arena.run.RunOptions;
import dev.plywood.arena.run.Table;
import dev.plywood.search.console.UsageException;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code arena tournament}: a class's entries against each other. */
@Command(
    name = "tournament",
    description = "Plays a class's entries against each other, by their course's rules.",
    footer = {
      "Without --results, games go to FOLDER-results.jsonl in the current directory.",
      "Entries run in a sandbox, which needs bubblewrap."
    })
public final class TournamentCommand implements Callable<Integer> {

  @Spec private CommandSpec spec;

  @Parameters(
      index = "0",
      paramLabel = "GAME",
      description = "A game whose course has a tournament, or your game's .java file.")
  private String gameName;

  @Parameters(
      index = "1",
      paramLabel = "FOLDER",
      description =
          "Holds the entries, each a folder, an archive or a single program; or is a download from"
              + " Canvas or Gradescope.")
  private Path folder;

  @Option(
      names = "--swiss",
      description = "Pair by the Swiss system, and not everyone with everyone.")
  private boolean swiss;

  @Option(
      names = "--rounds",
      paramLabel = "N",
      description = "Swiss rounds (default: log2 of the number of entries, rounded up).")
  private Optional<Integer> rounds = Optional.empty();

  @Option(
      names = "--champion",
      paramLabel = "ENTRY",
      description =
          "The others each challenge this entry, which gets tied games. Without it, a tied game"
              + " goes to whoever used less time.")
  private Optional<String> champion = Optional.empty();

  @Option(names = "--csv", paramLabel = "FILE", description = "Write the standings as CSV.")
  private Optional<Output> csv = Optional.empty();

  @Option(
      names = "--html",
      paramLabel = "FILE",
      description = "Write a page with the standings, a cross table and games to replay.")
  private Optional<Output> html = Optional.empty();

  @Mixin private GameOptions gameOptions;
  @Mixin private ClockOptions clock;

  @Option(names = "--seed", paramLabel = "N", description = "For the drawing of lots (default 1).")
  private long seed = 1;

  @Mixin private RunOptions options;
  @Mixin private CheckOptions checkOptions;
  @Mixin private SandboxOptions sandboxOptions;

  @Override
  public Integer call() throws IOException {
    ArenaGame game = gameOptions.game(gameName, Contest.class);
    Contest contest = contest(game);
    checkOptions.validate();

    Map<String, String> settings =
        Map.of(
            "command",
            "tournament",
            "game",
            game.name(),
            "clock",
            control(game).toString(),
            "seed",
            Long.toString(seed));
    PrintWriter err = spec.commandLine().getErr();
    Consumer<String> warnings = text -> err.println("Warning: " + Excerpt.printable(text));
    Sandbox sandbox = options.isMerging() ? Sandbox.NONE : sandboxOptions.open(List.of(folder));
    try (Scratch scratch = Scratch.create()) {
      List<Entry> entries =
          new Entries(
                  game,
                  new Inspector(sandbox, checkOptions, Ladder.NONE),
                  control(game),
                  scratch,
                  warnings)
              .in(folder);
      check(entries);
      Path usualFile = Path.of(Folders.name(folder.toRealPath()) + "-results.jsonl");
      Map<String, String> code =
          new HashMap<>(
              Map.of(
                  Conditions.GAME,
                  game instanceof CustomGame ? game.fingerprint() + game.setup() : ""));
      entries.forEach(entry -> code.put(Conditions.player(entry.name()), entry.fingerprint()));
      Conditions conditions = new Conditions(settings, code, true, UnaryOperator.identity());
      try (Run run = options.open(game, conditions, Optional.of(usualFile), err)) {
        Tournament tournament = new Tournament(entries, contest, seed, control(game), run);
        Standings standings =
            isSwiss()
                ? tournament.swiss(rounds.orElse(Swiss.usualRounds(entries.size())))
                : tournament.roundRobin(entry -> champion.map(entry.name()::equals).orElse(true));
        report(game, tournament, standings, run);
      }
    }
    return 0;
  }

  private TimeControl control(ArenaGame game) {
    return clock.control(game.required(Contest.class).clock());
  }

  private boolean isSwiss() {
    return swiss || rounds.isPresent();
  }

  private Contest contest(ArenaGame game) {
    if (isSwiss() && champion.isPresent()) {
      throw new UsageException("--champion and --swiss are different ways to pair; choose one");
    } else if (isSwiss() && options.isSharded()) {
      throw new UsageException(
          "a Swiss round needs all of the last one's results; use --jobs, not --shard");
    }
    Contest contest = game.required(Contest.class);
    return champion.isEmpty()
        ? contest
        : contest
            .defendedBy(champion.get())
            .orElseThrow(() -> new UsageException(game.name() + " has no --champion"));
  }

  private void check(List<Entry> entries) {
    List<String> names = entries.stream().map(Entry::name).toList();
    int most = Swiss.maxRounds(names.size());
    if (names.size() < 2) {
      throw new UsageException(
          "a tournament needs two entries; " + folder + " has " + names.size());
    } else if (champion.isPresent() && !names.contains(champion.get())) {
      throw new UsageException(
          "the champion must be one of " + Excerpt.printable(names.toString()));
    } else if (rounds.filter(count -> count < 1 || count > most).isPresent()) {
      throw new UsageException("--rounds must be from 1 to " + most + " for these entries");
    }
  }

  private void report(ArenaGame game, Tournament tournament, Standings standings, Run run)
      throws IOException {
    PrintWriter out = spec.commandLine().getOut();
    Results results = run.results();
    List<Pairing> pairings = tournament.pairings();
    List<Pairing> settled = pairings.stream().filter(tournament::isSettled).toList();
    List<GameRecord> games =
        pairings.stream().flatMap(match -> match.games(results).stream()).toList();
    Table table = new Table(standings.heading());
    standings.ranking().forEach(entry -> table.add(standings.row(entry)));
    String summary =
        "%d of %d matches, %d games, %s"
            .formatted(settled.size(), pairings.size(), games.size(), control(game));
    out.printf("%s%n%n%s", summary, table.asText());
    if (champion.isPresent()) {
      out.println();
      settled.forEach(match -> out.println(Excerpt.printable(challenge(match, results))));
    }
    out.print(Forfeits.summary(games));
    if (csv.isPresent()) {
      csv.get().write(table.asCsv());
    }
    if (html.isPresent()) {
      new ResultsPage(game, standings, results).write(html.get().path(), summary);
    }
    run.save(games);
  }

  private String challenge(Pairing match, Results results) {
    Entry challenger = match.a().name().equals(champion.orElseThrow()) ? match.b() : match.a();
    List<GameRecord> games = match.games(results);
    long won = match.wins(games, challenger);
    long lost = match.wins(games, match.opponentOf(challenger));
    String verb = won > lost ? " beats" : " loses to";
    return challenger.name() + verb + " the champion " + won + "-" + lost;
  }
}
