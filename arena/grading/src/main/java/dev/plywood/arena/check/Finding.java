package dev.plywood.arena.check;

import com.google.common.base.Strings;
import dev.plywood.arena.results.GameRecord;
import java.util.List;

/**
 * The verdict on one requirement, with its evidence.
 *
 * @param id what a rubric calls the check. One that is made several times keeps its id.
 * @param cause why it did not pass
 * @param doubt what a person should look at, if that could change the verdict
 * @param log the commands that were run for it, with their input and output
 * @param games the games that were played for it
 */
public record Finding(
    String id,
    String requirement,
    Status status,
    String cause,
    String doubt,
    String log,
    List<GameRecord> games) {

  /** An earlier release's findings have no doubts. */
  public Finding {
    doubt = Strings.nullToEmpty(doubt);
  }

  /** How a requirement came out. */
  public enum Status {
    PASS,
    /** Met, with something for a person to look at. */
    WARN,
    FAIL,
    /** It could not be judged on this machine, through no fault of the student's. */
    UNTRIED;

    /** Whether the requirement is met. */
    public boolean isMet() {
      return this == PASS || this == WARN;
    }
  }

  /** The requirement and, unless it passed, the cause. */
  public String summary() {
    return status == Status.PASS ? requirement : requirement + ": " + cause;
  }
}
