package dev.plywood.arena.process;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import com.google.common.collect.ImmutableList;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Confines programs with bubblewrap. One sees the system's software and its own folder, can write
 * only there and in a private {@code /tmp}, and has no network and no sight of other processes.
 */
public final class Sandbox {
  /** No sandbox: programs run with the user's rights. */
  public static final Sandbox NONE = new Sandbox(List.of(), 0, false);

  /** The memory that a program gets unless the grader says otherwise. */
  public static final int USUAL_MEGABYTES = 2048;

  private static final List<String> SYSTEM =
      List.of("/usr", "/bin", "/sbin", "/lib", "/lib32", "/lib64", "/etc", "/opt", "/nix/store");
  private static final List<String> TOOLS =
      List.of("java", "javac", "python", "python3", "make", "gcc", "g++");

  /**
   * What a language's installation holds. The rest of its folder may be anything, such as marks.
   */
  private static final Pattern TOOLCHAIN_PART =
      Pattern.compile(
          "bin|shims|lib(64|exec)?|include|conf|jmods|release|pyvenv\\.cfg|pyenv\\.d|plugins|versions?|.*-linux-gnu");

  private static final String APPARMOR_REMEDY =
      "On Ubuntu 24.04, allow it with: sudo apt install apparmor-profiles && sudo ln -s /usr/share/apparmor/extra-profiles/bwrap-userns-restrict /etc/apparmor.d/ && sudo systemctl reload apparmor";
  private static final int MAX_THREADS = 512;
  private static final long MAX_FILE_BYTES = 256_000_000;
  private static final Duration TRIAL_TIME = Duration.ofMinutes(1);

  /** A range of user ids that neither Debian nor systemd gives out. */
  private static final int FIRST_USER = 60_600;

  private static final int USERS = 500;
  private static final AtomicInteger ADMITTED = new AtomicInteger();
  private static final boolean IS_ROOT = "root".equals(System.getProperty("user.name"));

  private final List<String> mounts;
  private final int megabytes;
  private final boolean limitsTmp;

  private Sandbox(List<String> mounts, int megabytes, boolean limitsTmp) {
    this.mounts = mounts;
    this.megabytes = megabytes;
    this.limitsTmp = limitsTmp;
  }

  /**
   * A sandbox that has been seen to work.
   *
   * @param megabytes the most memory that a program and all that it starts may use
   * @param shown what programs may read besides the system's software
   * @param hidden what they may not see even if it lies within those
   * @throws IOException saying why there can be none on this machine
   */
  public static Sandbox open(int megabytes, Collection<Path> shown, Collection<Path> hidden)
      throws IOException {
    if (Launch.find("bwrap").isEmpty()) {
      throw new IOException(
          "bubblewrap is not installed. Install it with: sudo apt install bubblewrap");
    }
    List<String> mounts = mounts(shown, hidden);
    Sandbox sandbox = new Sandbox(mounts, megabytes, true);
    if (sandbox.trouble().isEmpty()) {
      return sandbox;
    }
    // Before version 0.7, bubblewrap cannot limit the size of /tmp.
    Sandbox older = new Sandbox(mounts, megabytes, false);
    Optional<String> trouble = older.trouble();
    if (trouble.isPresent()) {
      throw new IOException(
          "bubblewrap does not work here: " + trouble.get() + ". " + APPARMOR_REMEDY);
    }
    return older;
  }

  /** For root in a container where bubblewrap cannot work: programs only run as another user. */
  public static Sandbox asAnotherUser(int megabytes) throws IOException {
    if (!IS_ROOT) {
      throw new IOException("without bubblewrap, only root can confine students' code");
    }
    Scratch.root().toFile().setExecutable(true, false);
    return new Sandbox(List.of(), megabytes, false);
  }

  /** Whether this confines anything. */
  public boolean isOn() {
    return megabytes > 0;
  }

  /** The same sandbox, with one more file or folder to read. */
  public Sandbox showing(Path path) {
    List<String> more = new ArrayList<>(mounts);
    more.addAll(bind("--ro-bind", path));
    return mounts.isEmpty() ? this : new Sandbox(more, megabytes, limitsTmp);
  }

  /** Gives a folder over to the programs that will run in it. Call it before any of them has. */
  public Workspace admit(Path folder) throws IOException {
    if (!isOn()) {
      return new Workspace(folder, List.of(), 0);
    }
    // Root is exempt from the limit on processes and may read all of /etc, so it gives way to a
    // user of the folder's own.
    int user = FIRST_USER + ADMITTED.getAndIncrement() % USERS;
    if (IS_ROOT) {
      for (Path path : Stream.concat(Stream.of(folder), Folders.tree(folder)).toList()) {
        Files.setAttribute(path, "unix:uid", user, NOFOLLOW_LINKS);
        if (Files.isDirectory(path, NOFOLLOW_LINKS)) {
          // Bubblewrap enters the working directory before the user changes.
          path.toFile().setExecutable(true, false);
        }
      }
    }
    return new Workspace(folder, command(folder, user), megabytes);
  }

  private List<String> command(Path folder, int user) {
    ImmutableList.Builder<String> command = ImmutableList.builder();
    command.addAll(mounts.isEmpty() ? List.of() : bubblewrap(folder));
    if (IS_ROOT) {
      command.add("setpriv", "--reuid=" + user, "--regid=" + user, "--clear-groups");
      command.add("--inh-caps=-all", "--no-new-privs");
    }
    command.add("prlimit", "--nproc=" + MAX_THREADS, "--fsize=" + MAX_FILE_BYTES, "--core=0");
    return command.build();
  }

  private List<String> bubblewrap(Path folder) {
    ImmutableList.Builder<String> command = ImmutableList.builder();
    command.add("bwrap", "--die-with-parent", "--proc", "/proc", "--dev", "/dev");
    command.add("--unshare-pid", "--unshare-net", "--unshare-ipc", "--unshare-uts");
    for (String memoryDisk : List.of("/tmp", "/dev/shm")) {
      command.addAll(limitsTmp ? List.of("--size", Long.toString(MAX_FILE_BYTES)) : List.of());
      command.add("--perms", "1777", "--tmpfs", memoryDisk);
    }
    command.addAll(mounts).addAll(bind("--bind", folder));
    command.add("--remount-ro", "/dev", "--remount-ro", "/");
    if (IS_ROOT) {
      command.add("--cap-drop", "ALL", "--cap-add", "CAP_SETUID", "--cap-add", "CAP_SETGID");
    } else {
      command.add("--unshare-user");
    }
    return command.build();
  }

  /**
   * Throws {@link MachineFault} if even a trivial program fails here, as any hand-in then would.
   */
  public void checkWorks() {
    trouble()
        .ifPresent(
            cause -> {
              throw new MachineFault("nothing can be run: " + cause);
            });
  }

  private Optional<String> trouble() {
    try (Scratch scratch = Scratch.create()) {
      Transcript trial =
          admit(scratch.folder())
              .launch("sh", "-c", "head -c 65536 /dev/zero > trial")
              .run("", TRIAL_TIME);
      return trial.succeeded() ? Optional.empty() : Optional.of("it " + trial.failure());
    } catch (IOException | MachineFault fault) {
      return Optional.of(String.valueOf(fault.getMessage()));
    }
  }

  private static List<String> mounts(Collection<Path> shown, Collection<Path> hidden)
      throws IOException {
    Set<Path> visible = new LinkedHashSet<>();
    SYSTEM.stream().map(Path::of).filter(Files::exists).forEach(visible::add);
    for (Path path : Stream.concat(toolchains().stream(), shown.stream()).toList()) {
      Path absolute = path.toAbsolutePath().normalize();
      if (visible.stream().noneMatch(absolute::startsWith)) {
        visible.add(absolute);
      }
    }
    List<String> mounts = new ArrayList<>();
    visible.forEach(path -> mounts.addAll(bind("--ro-bind", path)));
    List<Path> secrets = new ArrayList<>(hidden);
    secrets.add(Scratch.root());
    for (Path secret : secrets.stream().filter(Files::exists).toList()) {
      Path real = secret.toRealPath();
      for (Path path : visible) {
        if (real.startsWith(path.toRealPath())) {
          String inside = path.resolve(path.toRealPath().relativize(real)).toString();
          mounts.addAll(
              Files.isDirectory(real)
                  ? List.of("--tmpfs", inside)
                  : List.of("--ro-bind", "/dev/null", inside));
        }
      }
    }
    return mounts;
  }

  /** Where the languages on the PATH are installed, as under pyenv, conda or SDKMAN. */
  private static List<Path> toolchains() throws IOException {
    Path home = Path.of(System.getProperty("user.home"));
    List<Path> folders = new ArrayList<>();
    for (Path tool : TOOLS.stream().flatMap(name -> Launch.find(name).stream()).toList()) {
      folders.add(Folders.parent(Folders.parent(tool)));
      folders.add(Folders.parent(Folders.parent(tool.toRealPath())));
    }
    folders.removeIf(folder -> home.startsWith(folder) || folder.getNameCount() < 2);
    return folders.stream()
        .distinct()
        .flatMap(folder -> Folders.children(folder.resolve(".")).stream())
        .map(Path::normalize)
        .filter(part -> TOOLCHAIN_PART.matcher(Folders.name(part)).matches() && Files.exists(part))
        .toList();
  }

  /** Bubblewrap would make the folders above a mount for their owner alone. */
  static List<String> bind(String option, Path path) {
    List<String> words = new ArrayList<>();
    for (int depth = 1; depth < path.getNameCount(); depth++) {
      words.addAll(List.of("--dir", "/" + path.subpath(0, depth)));
    }
    words.addAll(List.of(option, path.toString(), path.toString()));
    return words;
  }
}
