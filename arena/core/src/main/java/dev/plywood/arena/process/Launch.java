package dev.plywood.arena.process;

import com.google.common.collect.ImmutableMap;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * How to start a program. No shell reads the command.
 *
 * @param command the program, which is sought in {@code directory} if its name has a slash and
 *     otherwise on the PATH, then its arguments
 * @param environment variables on top of our own
 * @param mergesErrors whether standard error joins standard output
 * @param workspace where it is confined, if it is a student's
 * @param dialogue where all that it is sent and prints is written down
 */
public record Launch(
    List<String> command,
    Path directory,
    Map<String, String> environment,
    boolean mergesErrors,
    Optional<Workspace> workspace,
    Optional<Dialogue> dialogue) {

  /** Runs in the current directory, with standard error merged into standard output. */
  public static Launch of(List<String> command) {
    Path here = Path.of("").toAbsolutePath();
    return new Launch(
        List.copyOf(command), here, Map.of(), true, Optional.empty(), Optional.empty());
  }

  /** The same as {@link #of(List)}. */
  public static Launch of(String... command) {
    return of(List.of(command));
  }

  /** The same launch in another working directory. */
  public Launch in(Path folder) {
    return new Launch(
        command, folder.toAbsolutePath(), environment, mergesErrors, workspace, dialogue);
  }

  /** The same launch with more arguments. */
  public Launch with(String... arguments) {
    List<String> longer = Stream.concat(command.stream(), Arrays.stream(arguments)).toList();
    return new Launch(longer, directory, environment, mergesErrors, workspace, dialogue);
  }

  /** The same launch, written down. */
  public Launch recordedIn(Dialogue log) {
    return new Launch(command, directory, environment, mergesErrors, workspace, Optional.of(log));
  }

  /** The same launch with one more environment variable. */
  public Launch setting(String name, String value) {
    Map<String, String> more =
        ImmutableMap.<String, String>builder()
            .putAll(environment)
            .put(name, value)
            .buildKeepingLast();
    return new Launch(command, directory, more, mergesErrors, workspace, dialogue);
  }

  /** The same launch with standard error kept apart, where only its end is stored. */
  public Launch separateErrors() {
    return new Launch(command, directory, environment, false, workspace, dialogue);
  }

  /** Why the program cannot be started, if that is plain without trying. */
  public Optional<String> obstacle() {
    String program = command.get(0);
    try {
      if (!program.contains("/")) {
        return onPath(program).isPresent()
            ? Optional.empty()
            : Optional.of(program + " is not on the PATH");
      }
      Path file = directory.resolve(program);
      if (!Files.isRegularFile(file)) {
        return Optional.of(program + (Files.exists(file) ? " is not a file" : " does not exist"));
      }
      return Files.isExecutable(file)
          ? Optional.empty()
          : Optional.of(program + " is not executable");
    } catch (InvalidPathException e) {
      return Optional.of(program + " cannot be a file's name in this locale");
    }
  }

  /** Where a program is on our PATH, if it is installed. */
  public static Optional<Path> find(String program) {
    return of(program).onPath(program);
  }

  private Optional<Path> onPath(String program) {
    String path = environment.getOrDefault("PATH", System.getenv().getOrDefault("PATH", ""));
    return Arrays.stream(path.split(File.pathSeparator))
        .map(folder -> directory.resolve(folder).resolve(program))
        .filter(file -> Files.isRegularFile(file) && Files.isExecutable(file))
        .findFirst();
  }

  /** Starts the program for a dialogue. Close the child when done. */
  public Child start() throws Misconduct {
    return Child.start(this);
  }

  /** Pipes in {@code input}, and waits for the program to finish or be stopped. */
  public Transcript run(String input, Duration limit) {
    return Transcript.piped(this, input, limit);
  }
}
