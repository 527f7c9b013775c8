package dev.plywood.arena.process;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import com.google.common.base.Splitter;
import com.google.common.util.concurrent.Uninterruptibles;
import java.io.IOException;
import java.io.OutputStream;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A process and all that it starts. An orphan has no parent to be found by, so on Linux the tree
 * also shares a session and a mark in the environment, and either one gives a member away.
 */
final class ProcessTree {
  private static final boolean HAS_SETSID = Launch.find("setsid").isPresent();
  private static final Set<ProcessTree> RUNNING = ConcurrentHashMap.newKeySet();
  private static final Duration KILLING_TIME = Duration.ofSeconds(5);
  private static final Duration CHECKS = Duration.ofMillis(200);

  static {
    Thread monitor = new Thread(ProcessTree::monitorForEver, "process-monitor");
    monitor.setDaemon(true);
    monitor.start();
  }

  final CpuWait cpuWait = new CpuWait();
  private final Process root;
  private final String mark;
  private final Optional<Workspace> workspace;
  private Optional<Process> watchdog = Optional.empty();
  private volatile Optional<String> excess = Optional.empty();

  private ProcessTree(Process root, String mark, Optional<Workspace> workspace) {
    this.root = root;
    this.mark = mark;
    this.workspace = workspace;
  }

  static ProcessTree start(Launch launch) throws IOException {
    ProcessBuilder builder =
        new ProcessBuilder(new ArrayList<>(launch.command()))
            .directory(launch.directory().toFile())
            .redirectErrorStream(launch.mergesErrors());
    Optional<Workspace> workspace = launch.workspace().filter(Workspace::confines);
    workspace.ifPresent(sandboxed -> sandboxed.confine(builder));
    if (HAS_SETSID) {
      builder.command().add(0, "setsid");
    }
    String mark = "PLYWOOD_CHILD_" + UUID.randomUUID().toString().replace("-", "");
    builder.environment().putAll(launch.environment());
    builder.environment().put(mark, "1");
    Shutdown.holdIfUnderWay();
    ProcessTree tree = new ProcessTree(builder.start(), mark, launch.workspace());
    RUNNING.add(tree);
    try {
      tree.watch();
    } catch (IOException | RuntimeException | Error e) {
      tree.kill();
      throw e;
    }
    return tree;
  }

  static void killAll() {
    RUNNING.forEach(ProcessTree::kill);
  }

  /** The limit that it was killed for breaking, if it was. */
  Optional<String> excess() {
    return excess.or(() -> workspace.flatMap(Workspace::overgrowth));
  }

  Process root() {
    return root;
  }

  /** Members that no longer descend from the first process. */
  List<ProcessHandle> orphans() {
    if (isSandboxGone()) {
      return List.of();
    }
    Set<ProcessHandle> members = marked();
    members.removeAll(descendants());
    members.remove(root.toHandle());
    return List.copyOf(members);
  }

  /** Kills every member, again and again, since one may fork while the others die. */
  synchronized void kill() {
    if (isSandboxGone() || !RUNNING.contains(this)) {
      RUNNING.remove(this);
      return;
    }
    Deadline deadline = Deadline.after(KILLING_TIME);
    Set<ProcessHandle> members = descendants();
    members.add(root.toHandle());
    do {
      members.forEach(ProcessHandle::destroyForcibly);
      Uninterruptibles.sleepUninterruptibly(Duration.ofMillis(1));
      members = marked();
    } while (!members.isEmpty() && !deadline.hasPassed());
    watchdog.ifPresent(ProcessTree::dismiss);
    RUNNING.remove(this);
  }

  /** A sandbox takes all its processes with it, which saves us a search of the whole machine. */
  private boolean isSandboxGone() {
    return isContained() && !root.isAlive();
  }

  private boolean isContained() {
    return workspace.filter(Workspace::contains).isPresent();
  }

  private static void monitorForEver() {
    while (true) {
      Uninterruptibles.sleepUninterruptibly(CHECKS);
      RUNNING.forEach(ProcessTree::monitor);
    }
  }

  /** No memory limit of the kernel's would do: each is for one process, and most break a JVM. */
  private void monitor() {
    if (workspace.isPresent() && excess.isEmpty()) {
      List<ProcessHandle> members =
          Stream.concat(Stream.of(root.toHandle()), root.descendants()).toList();
      cpuWait.sample(members);
      excess = workspace.get().excess(members);
      excess.ifPresent(limit -> kill());
    }
  }

  /**
   * If the JVM is killed outright, this shell's input ends and it kills the process group. A
   * sandbox dies with its parent by itself.
   */
  private synchronized void watch() throws IOException {
    if (HAS_SETSID && !isContained()) {
      watchdog =
          Optional.of(
              new ProcessBuilder("setsid", "sh", "-c", "read -r _ || kill -9 -" + root.pid())
                  .redirectOutput(Redirect.DISCARD)
                  .redirectError(Redirect.DISCARD)
                  .start());
    }
  }

  private static void dismiss(Process watchdog) {
    try (OutputStream input = watchdog.getOutputStream()) {
      input.write('\n');
    } catch (IOException e) {
      watchdog.destroyForcibly();
    }
  }

  private Set<ProcessHandle> descendants() {
    return root.isAlive()
        ? root.descendants().collect(Collectors.toCollection(HashSet::new))
        : new HashSet<>();
  }

  private Set<ProcessHandle> marked() {
    return ProcessHandle.allProcesses()
        .filter(this::isMarked)
        .collect(Collectors.toCollection(HashSet::new));
  }

  private boolean isMarked(ProcessHandle process) {
    Path folder = Path.of("/proc", Long.toString(process.pid()));
    try {
      // After the name in brackets come the state, the parent, the group and the session.
      String stat = Files.readString(folder.resolve("stat"), ISO_8859_1);
      List<String> fields = Splitter.on(' ').splitToList(stat.substring(stat.lastIndexOf(')') + 2));
      if (fields.get(0).equals("Z")) {
        return false;
      }
      long session = Long.parseLong(fields.get(3));
      return session == root.pid()
          || Files.readString(folder.resolve("environ"), ISO_8859_1).contains(mark);
    } catch (IOException | IndexOutOfBoundsException goneOrNotOurs) {
      return false;
    }
  }
}
