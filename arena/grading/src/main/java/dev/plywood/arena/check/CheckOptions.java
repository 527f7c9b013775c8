package dev.plywood.arena.check;

import dev.plywood.arena.common.Usage;
import dev.plywood.arena.roster.Upload;
import dev.plywood.search.console.UsageException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import picocli.CommandLine.Option;

/** The grader's say in how hand-ins are built and run. */
public final class CheckOptions {
  @Option(
      names = "--time-limit",
      paramLabel = "SECONDS",
      description = "For each command (default ${DEFAULT-VALUE}). Games have the course's clocks.")
  private int seconds = 300;

  @Option(
      names = "--build",
      paramLabel = "COMMAND",
      description = "A shell command that builds a hand-in which has no way of its own.")
  private Optional<String> build = Optional.empty();

  @Option(
      names = "--run",
      paramLabel = "COMMAND",
      description = "A shell command that starts such a hand-in. The course's arguments follow it.")
  private Optional<String> run = Optional.empty();

  @Option(
      names = "--driver",
      paramLabel = "FOLDER",
      description = "The course's driver files, for hand-ins that are built against them.")
  private Optional<Path> driver = Optional.empty();

  /** Refuses values that make no sense. */
  public void validate() {
    Usage.atLeast("--time-limit", seconds, 1);
    if (driver.isPresent() && !Files.isDirectory(driver.get())) {
      throw new UsageException("--driver " + driver.get() + ": no such folder");
    }
  }

  /** How long a command may take. */
  public Duration timeLimit() {
    return Duration.ofSeconds(seconds);
  }

  /** The grader's command to build with. */
  public Optional<String> build() {
    return build;
  }

  /** The grader's command to run with. */
  public Optional<String> run() {
    return run;
  }

  /** The folder of the course's own files. */
  public Optional<Path> driver() {
    return driver;
  }

  /** These options as a command line has them, apart from the driver's folder. */
  public List<String> arguments() {
    List<String> words = new ArrayList<>(List.of("--time-limit=" + seconds));
    build.ifPresent(command -> words.add("--build=" + command));
    run.ifPresent(command -> words.add("--run=" + command));
    return words;
  }

  /** Changes whenever a verdict could. */
  public String digest() {
    return arguments() + driver.map(folder -> Upload.of("", folder).digest()).orElse("");
  }
}
