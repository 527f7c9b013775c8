package dev.plywood.arena.process;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** One entry's folder, and the way to run programs in it, confined if there is a sandbox. */
public final class Workspace {
  private static final Pattern KEPT_VARIABLES =
      Pattern.compile("PATH|LANG|LC_.*|TZ|JAVA_HOME|PYENV_.*|LD_LIBRARY_PATH");
  private static final Pattern RESIDENT = Pattern.compile("Rss(?:Anon|Shmem):\\s*(\\d+) kB");
  private static final String JAVA_OPTIONS = "JAVA_TOOL_OPTIONS";

  private static final long MAX_FOLDER_BYTES = 1_000_000_000;
  private static final int MAX_FILES = 50_000;

  private final Path folder;
  private final List<String> wrapper;
  private final int megabytes;
  private final Set<Path> handedIn;

  Workspace(Path folder, List<String> wrapper, int megabytes) {
    this.folder = folder;
    this.wrapper = wrapper;
    this.megabytes = megabytes;
    handedIn = Folders.tree(folder).collect(Collectors.toSet());
  }

  /** The folder that programs may write in. */
  public Path folder() {
    return folder;
  }

  /** The same workspace, whose programs may also read these files. */
  public Workspace showing(List<Path> paths) {
    List<String> wider = new ArrayList<>(wrapper);
    if (contains()) {
      paths.forEach(
          path -> wider.addAll(wider.indexOf("--remount-ro"), Sandbox.bind("--ro-bind", path)));
    }
    return new Workspace(folder, wider, megabytes);
  }

  /** How to run a command in the folder. */
  public Launch launch(String... command) {
    return new Launch(
        List.of(command), folder, Map.of(), true, Optional.of(this), Optional.empty());
  }

  boolean confines() {
    return !wrapper.isEmpty();
  }

  /** Whether a sandbox holds its programs, which then all end together. */
  boolean contains() {
    return confines() && wrapper.get(0).equals("bwrap");
  }

  /** Makes the builder start its command inside the sandbox, with none of our secrets. */
  void confine(ProcessBuilder builder) {
    List<String> command = new ArrayList<>(wrapper);
    command.addAll(1, contains() ? List.of("--chdir", builder.directory().toString()) : List.of());
    command.add("--");
    command.addAll(builder.command());
    builder.command(command);
    Map<String, String> environment = builder.environment();
    environment.keySet().removeIf(name -> !KEPT_VARIABLES.matcher(name).matches());
    environment.put("HOME", "/tmp");
    environment.put(JAVA_OPTIONS, javaOptions());
  }

  /** Whether a line is a JVM's note of the options that we gave it, and so not the entry's own. */
  boolean isOurs(String line) {
    return confines() && line.strip().equals("Picked up " + JAVA_OPTIONS + ": " + javaOptions());
  }

  /** What these processes have done wrong, if together they use too much memory or disk. */
  Optional<String> excess(List<ProcessHandle> processes) {
    if (confines()
        && processes.stream().mapToLong(Workspace::residentKilobytes).sum() > 1024L * megabytes) {
      return Optional.of("used over " + megabytes + " MB of memory");
    }
    return overgrowth();
  }

  /** What the programs have done wrong, if the folder has grown too large. */
  Optional<String> overgrowth() {
    boolean isOvergrown =
        Folders.tree(folder).skip(MAX_FILES).findAny().isPresent()
            || Folders.bytes(folder) > MAX_FOLDER_BYTES;
    return isOvergrown
        ? Optional.of("filled its folder with over 1 GB or 50,000 files")
        : Optional.empty();
  }

  /**
   * Deletes all that programs have added to an overgrown folder, so that it costs marks only once.
   */
  void prune() {
    if (overgrowth().isPresent()) {
      Folders.tree(folder)
          .filter(path -> !handedIn.contains(path))
          .toList()
          .forEach(path -> new Scratch(path).close());
    }
  }

  /** Throws {@link MachineFault} if a program that failed with this output was not to blame. */
  void checkMachine(String output) {
    if (Folders.bytes(folder) < MachineFault.AMPLE_BYTES) {
      MachineFault.checkDisk(Folders.parent(folder), output);
    }
    // An entry could print this too, so it is believed only if an empty command fails as well.
    if (confines() && output.contains("bwrap: ") && !startsAnything()) {
      throw new MachineFault("the sandbox cannot start a program: " + Excerpt.of(output.strip()));
    }
  }

  private boolean startsAnything() {
    List<String> command = new ArrayList<>(wrapper);
    command.addAll(List.of("--", "true"));
    return Launch.of(command).in(Path.of("/")).run("", Duration.ofMinutes(1)).succeeded();
  }

  /** A JVM sizes its heap by the machine's memory, and would overrun ours with mere garbage. */
  private String javaOptions() {
    return "-XX:MaxRAM=" + megabytes + "m -XX:MaxRAMPercentage=60.0";
  }

  private static long residentKilobytes(ProcessHandle process) {
    try {
      String status = Files.readString(Path.of("/proc/" + process.pid() + "/status"), ISO_8859_1);
      return RESIDENT.matcher(status).results().mapToLong(m -> Long.parseLong(m.group(1))).sum();
    } catch (IOException gone) {
      return 0;
    }
  }
}
