package dev.plywood.arena.games.mouse.trials;

import dev.plywood.arena.common.Usage;
import dev.plywood.arena.run.Output;
import dev.plywood.arena.run.Run;
import dev.plywood.arena.stats.Progress;
import dev.plywood.mouse.engine.Mode;
import dev.plywood.mouse.engine.UtilityKind;
import dev.plywood.search.Search;
import dev.plywood.search.console.Arguments.Value;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.stream.IntStream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** {@code arena mice}: every combination of setting, mode, utility and depth on the same seeds. */
@Command(
    name = "mice",
    description = "Compares mice over many seeded games.",
    subcommands = FitWeightsCommand.class,
    footer = {
      "A LIST is separated by commas, and every combination plays the same seeds.",
      "Example: arena mice --settings 2:5:0.8 --modes 1 --depths 2,6,10 --plot depth.png"
    })
public final class MiceCommand implements Callable<Integer> {
  static final int MOST_SEEDS = 1_000_000;
  private static final int MOST_THREADS = 1024;

  @Spec CommandSpec spec;

  @Option(
      names = "--settings",
      paramLabel = "LIST",
      split = ",",
      hideParamSyntax = true,
      defaultValue = "1:3:0.9,2:5:0.8,3:5:1,5:10:0.9",
      description = "CATS:CHEESES:SMARTNESS (default: ${DEFAULT-VALUE}).")
  List<String> settings;

  @Option(
      names = "--modes",
      paramLabel = "LIST",
      split = ",",
      hideParamSyntax = true,
      defaultValue = "1,4",
      description = "MiniMax_search's modes, 0 to 4 (default: ${DEFAULT-VALUE}).")
  List<String> modes;

  @Option(
      names = "--depths",
      paramLabel = "LIST",
      split = ",",
      hideParamSyntax = true,
      defaultValue = "10",
      description = "Search depths for modes 0 to 3 (default: ${DEFAULT-VALUE}).")
  List<String> depths;

  @Option(
      names = "--utilities",
      paramLabel = "LIST",
      split = ",",
      hideParamSyntax = true,
      defaultValue = "paths",
      description = "paths or reference, for modes 0 to 3 (default: ${DEFAULT-VALUE}).")
  List<String> utilities;

  @Option(names = "--seeds", paramLabel = "N", description = "Games in each row (default: 100).")
  int seeds = 100;

  @Option(names = "--first-seed", paramLabel = "N", description = "The first seed (default: 1).")
  long firstSeed = 1;

  @Option(
      names = "--max-rounds",
      paramLabel = "N",
      description = "A longer game has stalled, and is not won (default: 1000).")
  int maxRounds = 1000;

  @Option(
      names = "--threads",
      paramLabel = "N",
      description = "Games at once (default: all cores).")
  int threads = Runtime.getRuntime().availableProcessors();

  @Option(names = "--csv", paramLabel = "FILE", description = "Write the table as CSV.")
  Optional<Output> csv = Optional.empty();

  @Option(
      names = "--games",
      paramLabel = "FILE",
      description = "Write each game's ending and steps as CSV.")
  Optional<Output> games = Optional.empty();

  @Option(names = "--plot", paramLabel = "FILE", description = "Plot the win rates as a PNG.")
  Optional<Output> plot = Optional.empty();

  @Override
  public Integer call() throws IOException {
    Set<Trial> trials = trials();
    checkOptions();
    PrintWriter out = spec.commandLine().getOut();
    out.println("Seeds " + firstSeed + " to " + (firstSeed + seeds - 1) + ".");
    out.println(BatchTables.HEADING);
    List<Batch> batches = new ArrayList<>();
    for (Trial trial : trials) {
      Batch batch = play(trial);
      batches.add(batch);
      out.println(BatchTables.row(batch));
      // Saving after every row means that Ctrl-C costs only the row in progress.
      saveTables(batches);
    }
    if (plot.isPresent()) {
      Output.write(plot.get().path(), new WinPlot(batches)::write);
    }
    return 0;
  }

  private Set<Trial> trials() {
    List<Integer> plies = numbers("--depths", depths, 1, Search.MAX_DEPTH);
    List<UtilityKind> kinds =
        values("--utilities", utilities).stream().map(MiceCommand::utilityKind).toList();
    Set<Trial> trials = new LinkedHashSet<>();
    for (Value text : values("--settings", settings)) {
      Setting setting = Setting.parse(text.text());
      for (int number : numbers("--modes", modes, 0, Mode.values().length - 1)) {
        Mode mode = Mode.of(number);
        if (mode == Mode.PLANNER) {
          trials.add(new Trial(setting, mode, plies.get(0), UtilityKind.PATHS));
        } else {
          kinds.forEach(j -> plies.forEach(ply -> trials.add(new Trial(setting, mode, ply, j))));
        }
      }
    }
    return trials;
  }

  private Batch play(Trial trial) {
    Trial.Episode[] played = new Trial.Episode[seeds];
    try (Progress progress =
        Progress.start(trial.setting() + " mode " + trial.mode().number(), seeds)) {
      Run.Worker<Integer> worker =
          i -> {
            played[i] = trial.play(firstSeed + i, maxRounds);
            progress.step();
          };
      Run.inParallel(threads, IntStream.range(0, seeds).boxed().toList(), () -> worker);
    }
    return new Batch(trial, List.of(played));
  }

  private void saveTables(List<Batch> batches) throws IOException {
    if (csv.isPresent()) {
      csv.get().write(BatchTables.ofBatches(batches));
    }
    if (games.isPresent()) {
      games.get().write(BatchTables.ofGames(batches));
    }
  }

  private void checkOptions() {
    Usage.between("--seeds", seeds, 1, MOST_SEEDS);
    Usage.between("--max-rounds", maxRounds, 1, Integer.MAX_VALUE);
    Usage.between("--threads", threads, 1, MOST_THREADS);
  }

  private static UtilityKind utilityKind(Value value) {
    return UtilityKind.valueOf(value.asOneOf("paths", "reference").toUpperCase(Locale.ROOT));
  }

  private static List<Integer> numbers(String name, List<String> words, int min, int max) {
    return values(name, words).stream().map(value -> value.asInt(min, max)).toList();
  }

  private static List<Value> values(String name, List<String> words) {
    if (words.isEmpty()) {
      throw new Value(name, "").mustBe("a list of one value or more");
    }
    return words.stream().map(word -> new Value(name, word.strip())).toList();
  }
}
