package dev.plywood.arena.process;

import dev.plywood.arena.common.Termination;
import java.time.Duration;
import java.util.Optional;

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

  static Transcript of(Launch launch, String input, Duration limit) {
    Deadline deadline = Deadline.after(limit);
    StringBuilder output = new StringBuilder();
    try (Child child = launch.start()) {
      child.send(input);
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
