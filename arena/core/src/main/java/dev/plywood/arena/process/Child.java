package dev.plywood.arena.process;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.collect.EvictingQueue;
import com.google.common.util.concurrent.Uninterruptibles;
import dev.plywood.arena.common.Termination;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.TimeUnit;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * A running program that we do not trust to behave. No call waits past its deadline, a line may
 * hold 1 MB, an answer 16 MB, and closing kills every process that the program started. It runs
 * with the user's rights unless it has a {@link Workspace}. One thread uses a child at a time.
 */
public final class Child implements AutoCloseable {
  private static final Logger LOG = LoggerFactory.getLogger(Child.class);
  private static final int MAX_LINE = 1 << 20;
  private static final int MAX_ANSWER = 16 << 20;
  private static final long POLL_NANOS = 50_000_000;
  private static final Duration MOMENT = Duration.ofMillis(500);
  private static final int LINES_REMEMBERED = 40;

  private final Launch launch;
  private final ProcessTree tree;
  private final Process process;
  private final Pipes pipes;
  private final ByteArrayOutputStream line = new ByteArrayOutputStream();
  private final Queue<String> recentOutput = EvictingQueue.create(LINES_REMEMBERED);
  private ByteBuffer chunk = ByteBuffer.allocate(0);
  private long answerBytes;
  private boolean ended;
  private byte previous;

  private Child(Launch launch, ProcessTree tree) {
    this.launch = launch;
    this.tree = tree;
    process = tree.root();
    pipes = new Pipes(process);
  }

  static Child start(Launch launch) throws Misconduct {
    Optional<String> obstacle = launch.obstacle();
    Shutdown.holdIfUnderWay();
    if (obstacle.isPresent()) {
      boolean isTool = !launch.command().get(0).contains("/");
      throw new Misconduct(
          isTool ? Termination.UNSUPPORTED : Termination.CRASH,
          "could not be started: " + obstacle.get());
    }
    try {
      Child child = new Child(launch, ProcessTree.start(launch));
      child.log("$ ", String.join(" ", launch.command().stream().map(Child::brief).toList()));
      return child;
    } catch (IOException e) {
      // The program exists, so this is the machine's fault: it lacks memory or processes, or is
      // stopping us.
      Shutdown.holdIfImminent();
      throw new MachineFault("cannot start a process: " + e.getMessage());
    }
  }

  /** How an exit status reads after "it". */
  static String exit(int status) {
    return "exited with status "
        + status
        + switch (status - 128) {
          case 6 -> " (aborted)";
          case 8 -> " (arithmetic fault)";
          case 9 -> " (killed)";
          case 11 -> " (segmentation fault)";
          default -> "";
        };
  }

  /** Sends text exactly as given, without waiting for the program to read it. */
  public void send(String text) {
    log("< ", text);
    recentOutput.clear();
    answerBytes = 0;
    tree.cpuWait.take();
    pipes.write(text);
  }

  /** Ends the program's input, after all that was sent. */
  public void closeInput() {
    pipes.closeInput();
  }

  /**
   * An engine's next line, without blanks at its ends. A lone CR ends it too, and bytes that are
   * not UTF-8 are replaced. The end of output counts as a crash.
   */
  public String expectLine(Deadline deadline) throws Misconduct {
    return new String(read(deadline, true).orElseThrow(this::crash), UTF_8).strip();
  }

  /**
   * The next line exactly as printed, with its {@code \n} if it had one, or nothing at the end of
   * output.
   *
   * @throws Misconduct if the deadline passes, or the output is too long or is not UTF-8
   */
  public Optional<String> nextLine(Deadline deadline) throws Misconduct {
    Optional<byte[]> bytes = read(deadline, false);
    try {
      return bytes.isEmpty()
          ? Optional.empty()
          : Optional.of(UTF_8.newDecoder().decode(ByteBuffer.wrap(bytes.get())).toString());
    } catch (CharacterCodingException e) {
      String text = Excerpt.of(new String(bytes.get(), UTF_8));
      throw new Misconduct(Termination.ENCODING, "printed a line that is not UTF-8: " + text);
    }
  }

  /** The same as {@link #nextLine}, but bytes that are not UTF-8 are replaced. */
  public Optional<String> nextText(Deadline deadline) throws Misconduct {
    return read(deadline, false).map(bytes -> new String(bytes, UTF_8));
  }

  /** What has been read of a line that has no end yet, such as a prompt. */
  public String unfinishedLine() {
    return line.toString(UTF_8);
  }

  /** The last 8 KB of standard error, if it is kept apart. */
  public String errors() {
    return pipes.errors(process.isAlive() ? Duration.ZERO : MOMENT);
  }

  /** Whether the program's first process is still running. */
  public boolean isAlive() {
    Shutdown.holdIfUnderWay();
    return process.isAlive();
  }

  /** Waits for the program to exit, and returns its status. */
  public int awaitExit(Deadline deadline) throws Misconduct {
    while (!exitsWithin(Duration.ofNanos(Math.min(POLL_NANOS, deadline.nanosLeft())))) {
      if (isLate(deadline)) {
        throw new Misconduct(Termination.TIMEOUT, "was still running after " + deadline);
      }
    }
    if (tree.excess().isPresent()) {
      throw crash();
    }
    return process.exitValue();
  }

  /** Describes an end of output that came too soon, with the status and the cause. */
  public Misconduct crash() {
    String what = exitsWithin(MOMENT) ? exit(process.exitValue()) : "closed its output";
    checkMachine();
    String cause =
        ErrorLine.in(recentOutput()).map(text -> " after printing " + Excerpt.of(text)).orElse("");
    return tree.excess()
        .map(limit -> new Misconduct(Termination.LIMIT, limit))
        .orElse(new Misconduct(ErrorLine.diagnose(recentOutput()), what + cause));
  }

  /** Throws {@link MachineFault} if the program, which has failed, was not to blame. */
  void checkMachine() {
    launch.workspace().ifPresent(workspace -> workspace.checkMachine(recentOutput()));
  }

  /** Ends the program's input, gives it a moment to leave, and {@link #checkForStrays checks}. */
  public void dismiss() throws Misconduct {
    closeInput();
    exitsWithin(MOMENT);
    checkForStrays();
  }

  /** Throws if processes that the program started have lost their parent and go on running. */
  public void checkForStrays() throws Misconduct {
    Deadline patience = Deadline.after(MOMENT.multipliedBy(2));
    for (List<ProcessHandle> left = tree.orphans(); !left.isEmpty(); left = tree.orphans()) {
      if (patience.hasPassed()) {
        String example = left.get(0).info().commandLine().orElse("unknown");
        throw new Misconduct(Termination.STRAYS, "left a process behind: " + Excerpt.of(example));
      }
      Uninterruptibles.sleepUninterruptibly(POLL_NANOS, TimeUnit.NANOSECONDS);
    }
  }

  @Override
  public void close() {
    tree.kill();
    launch.workspace().ifPresent(Workspace::prune);
    pipes.close();
    log("", unfinishedLine());
    line.reset();
  }

  private Optional<byte[]> read(Deadline deadline, boolean endsAtCr) throws Misconduct {
    while (chunk.hasRemaining() || refill(deadline)) {
      byte next = chunk.get();
      boolean completesCrLf = endsAtCr && previous == '\r' && next == '\n';
      previous = next;
      if (completesCrLf) {
        continue;
      }
      line.write(next);
      if (next == '\n'
          && launch
              .workspace()
              .filter(workspace -> workspace.isOurs(unfinishedLine()))
              .isPresent()) {
        line.reset();
      } else if (next == '\n' || (endsAtCr && next == '\r')) {
        return Optional.of(takeLine());
      }
    }
    return line.size() == 0 ? Optional.empty() : Optional.of(takeLine());
  }

  private boolean refill(Deadline deadline) throws Misconduct {
    if (line.size() > MAX_LINE) {
      throw new Misconduct(Termination.FLOOD, "printed a line over 1 MB long");
    } else if (answerBytes > MAX_ANSWER) {
      throw new Misconduct(Termination.FLOOD, "printed over 16 MB in one turn");
    }
    while (!ended) {
      Optional<byte[]> next = pipes.poll(Math.min(POLL_NANOS, deadline.nanosLeft()));
      Shutdown.holdIfUnderWay();
      if (next.isPresent()) {
        chunk = ByteBuffer.wrap(next.get());
        answerBytes += chunk.remaining();
        ended = !chunk.hasRemaining();
      }
      if (isLate(deadline)) {
        throw new Misconduct(Termination.TIMEOUT, "gave no answer within " + deadline);
      } else if (next.isPresent()) {
        return !ended;
      } else if (!process.isAlive()) {
        // Its own children hold the pipe open, and the output ends only when they do.
        tree.kill();
      }
    }
    return false;
  }

  /** A student's program is not charged for CPU time that the machine withheld. */
  private boolean isLate(Deadline deadline) throws Misconduct {
    deadline.excuse(tree.cpuWait.take());
    return deadline.hasPassed();
  }

  private byte[] takeLine() {
    String text = unfinishedLine();
    log("", text);
    if (ErrorLine.isInformative(text)) {
      recentOutput.add(text);
    }
    byte[] bytes = line.toByteArray();
    line.reset();
    return bytes;
  }

  private String recentOutput() {
    return String.join("\n", recentOutput) + "\n" + errors();
  }

  private boolean exitsWithin(Duration time) {
    try {
      boolean exited = process.waitFor(time.toNanos(), TimeUnit.NANOSECONDS);
      if (exited && Shutdown.isStopSignal(process.exitValue())) {
        Shutdown.holdIfImminent();
      }
      Shutdown.holdIfUnderWay();
      return exited;
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new IllegalStateException("interrupted", e);
    }
  }

  private void log(String prefix, String text) {
    launch.dialogue().ifPresent(dialogue -> dialogue.add(prefix, text));
    if (LOG.isDebugEnabled() && !text.isEmpty()) {
      LOG.debug("{} {}{}", process.pid(), prefix, Excerpt.of(text));
    }
  }

  /** A whole script given as an argument would drown the dialogue. */
  private static String brief(String argument) {
    return argument.contains("\n") ? "[script]" : argument;
  }
}
