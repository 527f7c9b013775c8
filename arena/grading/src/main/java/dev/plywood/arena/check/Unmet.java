package dev.plywood.arena.check;

import dev.plywood.arena.check.Finding.Status;
import dev.plywood.arena.common.Termination;
import dev.plywood.arena.process.Transcript;

/** Why a requirement does not simply pass. */
public final class Unmet extends Exception {
  private static final long serialVersionUID = 1;

  private final String reason;
  private final Status status;
  private final String doubt;

  /** A failure. */
  public Unmet(String reason) {
    this(reason, Status.FAIL, "");
  }

  private Unmet(String reason, Status status, String doubt) {
    super(reason);
    this.reason = reason;
    this.status = status;
    this.doubt = doubt;
  }

  /**
   * A command that did not succeed. Its limits are ours and not the course's, so they are in doubt.
   */
  public static Unmet of(Transcript run) {
    String reason = "it " + run.failure();
    return run.kind() == Termination.TIMEOUT
        ? new Unmet(reason)
            .doubting("see in its log whether it was slow or stuck; --time-limit allows more")
        : of(run.kind(), reason);
  }

  /** A program's misconduct. */
  public static Unmet of(Termination kind, String reason) {
    return switch (kind) {
      case UNSUPPORTED -> untried(reason);
      case LIMIT -> new Unmet(reason).doubting("see whether the course allows that much");
      default -> new Unmet(reason);
    };
  }

  /** Something for a person to know, which does not fail the hand-in. */
  public static Unmet warning(String reason) {
    return new Unmet(reason, Status.WARN, "");
  }

  /** The requirement cannot be judged here. */
  public static Unmet untried(String reason) {
    return new Unmet(
        "could not be judged here: " + reason,
        Status.UNTRIED,
        "mend that and run again, or mark it yourself");
  }

  /** Fails the requirement unless the condition holds. */
  public static void unless(boolean holds, String reason) throws Unmet {
    if (!holds) {
      throw new Unmet(reason);
    }
  }

  /** Warns unless the condition holds. */
  public static void warnUnless(boolean holds, String reason) throws Unmet {
    if (!holds) {
      throw warning(reason);
    }
  }

  /** The same verdict, which a person could change by doing this. */
  public Unmet doubting(String whatToLookAt) {
    return new Unmet(reason, status, whatToLookAt);
  }

  /** Whether it could not be judged here. */
  public boolean isUntried() {
    return status == Status.UNTRIED;
  }

  Status status() {
    return status;
  }

  String doubt() {
    return doubt;
  }

  @Override
  public String getMessage() {
    return reason;
  }
}
