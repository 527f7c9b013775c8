package dev.plywood.arena.process;

import dev.plywood.arena.common.Usage;
import dev.plywood.search.console.UsageException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import picocli.CommandLine.Option;

/** The options of every command that runs students' code. */
public final class SandboxOptions {
  private static final int MIN_MEGABYTES = 64;

  @Option(
      names = "--require-sandbox",
      description = "Stop unless bubblewrap can confine the code (the default).")
  private boolean required;

  @Option(names = "--no-sandbox", description = "Run the code with your own rights.")
  private boolean refused;

  @Option(
      names = "--memory",
      paramLabel = "MB",
      description = "For an entry in the sandbox (default ${DEFAULT-VALUE}).")
  private int megabytes = Sandbox.USUAL_MEGABYTES;

  @Option(
      names = "--show",
      paramLabel = "PATH",
      description = "Let code in the sandbox read this too, such as a library. May be repeated.")
  private List<Path> shown = List.of();

  /**
   * The sandbox that was asked for. Where there can be none, this throws.
   *
   * @param hidden the other entries and the marks
   */
  public Sandbox open(Collection<Path> hidden) throws IOException {
    Usage.atLeast("--memory", megabytes, MIN_MEGABYTES);
    if (required && refused) {
      throw new UsageException("--require-sandbox and --no-sandbox contradict each other");
    }
    for (Path path : shown) {
      if (!Files.exists(path)) {
        throw new UsageException("--show " + path + ": no such file or folder");
      }
    }
    try {
      return refused ? Sandbox.NONE : Sandbox.open(megabytes, shown, hidden);
    } catch (IOException e) {
      throw new IOException(
          "students' code needs a sandbox, and "
              + e.getMessage()
              + "\nOr give --no-sandbox, to run it with your own rights.",
          e);
    }
  }

  /** The options that can change a verdict. */
  @Override
  public String toString() {
    return megabytes + " MB " + shown;
  }
}
