package dev.plywood.arena.bench;

import static java.util.Objects.requireNonNull;

import dev.plywood.arena.Arena;
import dev.plywood.arena.common.Bundled;
import dev.plywood.arena.process.Launch;
import dev.plywood.arena.run.Table;
import dev.plywood.arena.stats.Progress;
import dev.plywood.search.console.Arguments.Value;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code arena bench}: the table in docs/benchmarks.md. A missed target is not an error. */
@Command(
    name = "bench",
    description = "Measures speed against the targets. Leave the machine idle while it runs.")
public final class BenchCommand implements Callable<Integer> {
  private static final String IN_THIS_JVM = "--in-this-jvm";

  @Spec private CommandSpec spec;

  @Parameters(
      paramLabel = "PART",
      description =
          "Any of ${bundle:gameNames}, aima, state-game, grading, players (default: all).")
  private List<String> chosen = List.of();

  @Option(
      names = "--pons",
      paramLabel = "FOLDER",
      description = "Solve the Connect-4 test sets of Pascal Pons in FOLDER, and only named PARTs.")
  private Optional<Path> ponsSets = Optional.empty();

  @Option(names = IN_THIS_JVM, hidden = true)
  private boolean inThisJvm;

  private final Map<String, Benchmark> parts = new LinkedHashMap<>();

  private BenchCommand() {
    parts.put("gobang", new GobangSpeed());
    parts.put("grading", new GradingSpeed());
    parts.put("players", new PlayerSpeed());
    parts.put("schmess", new SchmessSpeed());
    parts.put("dots-and-boxes", new DotsSpeed());
    parts.put("mouse-cats", new MouseSpeed());
    parts.put("aima", AimaComparison::measure);
    parts.put("state-game", AdapterComparison::measure);
  }

  /** Runs the arena with this command added. */
  public static void main(String[] arguments) {
    Arena.launch(List.of(BenchCommand.class), arguments);
  }

  @Override
  public Integer call() throws IOException {
    String[] known = parts.keySet().toArray(String[]::new);
    List<String> names =
        chosen.isEmpty() && ponsSets.isEmpty()
            ? List.of(known)
            : chosen.stream()
                .map(name -> new Value("PART", name.replace('_', '-')).asOneOf(known))
                .toList();
    PrintWriter out = spec.commandLine().getOut();
    if (inThisJvm) {
      part(names.get(0)).inOwnJvm().forEach(figure -> out.println(figure.line()));
      return 0;
    }

    Table table = new Table(List.of("What", "Measured", "Target", "Met"));
    if (ponsSets.isPresent()) {
      PonsComparison.measure(ponsSets.get()).forEach(figure -> table.add(figure.cells()));
    }
    List<String> failures = new ArrayList<>();
    try (Progress progress = Progress.start("bench", names.size())) {
      for (String name : names) {
        progress.note(name);
        try {
          measure(name).forEach(figure -> table.add(figure.cells()));
        } catch (IOException e) {
          failures.add("arena bench: " + name + " was not measured: " + e.getMessage());
        }
        progress.step();
      }
    }
    out.printf(
        "%s, %d cores, Java %s%n%n%s",
        processor(),
        Runtime.getRuntime().availableProcessors(),
        System.getProperty("java.version"),
        table.asMarkdown());
    out.flush();
    failures.forEach(spec.commandLine().getErr()::println);
    return failures.isEmpty() ? 0 : 1;
  }

  private Benchmark part(String name) {
    return requireNonNull(parts.get(name));
  }

  /** The part's JVM has the collector, pages and vector module that the engines' launchers have. */
  private List<Figure> measure(String name) throws IOException {
    Path jar = Bundled.jar();
    Launch jvm =
        Launch.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:+IgnoreUnrecognizedVMOptions",
                "-XX:+UseTransparentHugePages",
                "-XX:+UseSerialGC",
                "--add-exports=java.base/jdk.internal.module=ALL-UNNAMED")
            .with(part(name).jvmOptions().toArray(String[]::new))
            .with("-cp", System.getProperty("java.class.path"), BenchCommand.class.getName());
    Stream<String> lines = WholeRun.of(jvm.with(spec.name(), IN_THIS_JVM, name)).output().lines();
    return Stream.concat(
            lines.filter(line -> line.contains("\t")).map(Figure::parse),
            part(name).fromOutside(jar.resolveSibling("../..").normalize()).stream())
        .toList();
  }

  private static String processor() {
    String family = System.getProperty("os.arch");
    try {
      return Files.readAllLines(Path.of("/proc/cpuinfo")).stream()
          .filter(line -> line.startsWith("model name"))
          .map(line -> line.substring(line.indexOf(':') + 1).strip())
          .findFirst()
          .orElse(family);
    } catch (IOException notLinux) {
      return family;
    }
  }
}
