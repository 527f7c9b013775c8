package dev.plywood.arena.process;

import dev.plywood.arena.common.Termination;
import java.time.Duration;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * What came of running a program to its end.
 *
 * @param output what it printed, up to any fault
 * @param errors the end of its standard error, if that was kept apart
 * @param status its exit status, or -1 if there was a fault
 * @param fault why it was stopped or never started; a status other than 0 is not a fault
 */
public record Transcript(
    String output, String errors, int status, Optional<Misconduct> fault, Duration elapsed) {

  private static final Duration PAUSE = Duration.ofSeconds(1);

  /** Whether it ran to its end and exited with status 0. */
  public boolean succeeded() {
    return status == 0;
  }

  /** What went wrong with a run that did not succeed, as a phrase that follows "it". */
  public String failure() {
    String cause =
        ErrorLine.in(output + "\n" + errors).map(line -> ": " + Excerpt.of(line)).orElse("");
    return fault.map(Misconduct::getMessage).orElse(Child.exit(status) + cause);
  }

  /** What kind of failure a run was that did not succeed. */
  public Termination kind() {
    return fault.map(Misconduct::kind).orElseGet(() -> ErrorLine.diagnose(output + "\n" + errors));
  }

  /** Runs a program as a person would, who types each line only after a prompt or a long pause. */
  public static Transcript typed(Launch launch, String input, Pattern prompt, Duration limit) {
    return of(
        launch,
        limit,
        (child, output) -> {
          for (String line : input.lines().toList()) {
            awaitPrompt(child, prompt, output);
            child.send(line + "\n");
          }
        });
  }

  static Transcript piped(Launch launch, String input, Duration limit) {
    return of(launch, limit, (child, output) -> child.send(input));
  }

  private interface Input {
    void sendTo(Child child, StringBuilder output) throws Misconduct;
  }

  private static void awaitPrompt(Child child, Pattern prompt, StringBuilder output)
      throws Misconduct {
    Deadline pause = Deadline.after(PAUSE);
    try {
      for (Optional<String> line = child.nextText(pause);
          line.isPresent();
          line = child.nextText(pause)) {
        output.append(line.get());
        if (prompt.matcher(line.get()).find()) {
          return;
        }
      }
    } catch (Misconduct fault) {
      if (fault.kind() != Termination.TIMEOUT) {
        throw fault;
      }
    }
  }

  private static Transcript of(Launch launch, Duration limit, Input input) {
    Deadline deadline = Deadline.after(limit);
    StringBuilder output = new StringBuilder();
    try (Child child = launch.start()) {
      input.sendTo(child, output);
      child.closeInput();
      for (Optional<String> line = child.nextText(deadline);
          line.isPresent();
          line = child.nextText(deadline)) {
        output.append(line.get());
      }
      int status = child.awaitExit(deadline);
      if (status != 0) {
        child.checkMachine();
      }
      return new Transcript(
          output.toString(), child.errors(), status, Optional.empty(), deadline.elapsed());
    } catch (Misconduct fault) {
      Misconduct told =
          fault.kind() == Termination.TIMEOUT
              ? new Misconduct(fault.kind(), "was still running after " + deadline)
              : fault;
      return new Transcript(output.toString(), "", -1, Optional.of(told), deadline.elapsed());
    }
  }
}
