package dev.plywood.arena.check;

import dev.plywood.arena.check.Finding.Status;
import java.util.regex.Pattern;

/** Why a requirement does not simply pass. */
public final class Unmet extends Exception {
  private static final long serialVersionUID = 1;

  /** How a shell, make or env says that a compiler or an interpreter cannot be started. */
  private static final Pattern MISSING_TOOL =
      Pattern.compile(
          "(?<![\\w.-])(bash|c?make|g?cc|[gc]\\+\\+|clang(\\+\\+)?|javac?|jar|python[\\d.]*)"
              + "['\u2019]?( is not (on the PATH|installed)|: (command )?not found"
              + "|: No such file|: Permission denied)");

  /**
   * Complaints about a library or a language's version that the course's machines may well have.
   */
  private static final Pattern MISSING_LIBRARY =
      Pattern.compile(
          "No module named '?(numpy|scipy|pandas|numba|matplotlib|psutil|colorama|_?tkinter)\\b"
              + "|(GL|X11|boost)/[\\w/.]+: No such file|cannot find -l(glut|GLU?|X11)\\b"
              + "|recompile with -fPI|error while loading shared libraries"
              + "|release version \\d+ not supported|(Source|Target) option [\\d.]+ is no longer"
              + "|Missing parentheses in call to 'print'");

  private final String reason;
  private final Status status;

  /** A failure, unless the reason shows that this machine lacks what the hand-in needs. */
  public Unmet(String reason) {
    this(
        reason,
        lacksTool(reason) || MISSING_LIBRARY.matcher(reason).find() ? Status.UNTRIED : Status.FAIL);
  }

  private Unmet(String reason, Status status) {
    super(reason);
    this.reason = reason;
    this.status = status;
  }

  /** Whether a complaint shows that this machine lacks a compiler or an interpreter. */
  public static boolean lacksTool(String complaint) {
    return MISSING_TOOL.matcher(complaint).find();
  }

  /** Something for a person to look at, which does not fail the hand-in. */
  public static Unmet warning(String reason) {
    return new Unmet(reason, Status.WARN);
  }

  /** The requirement cannot be judged here. */
  public static Unmet untried(String reason) {
    return new Unmet(reason, Status.UNTRIED);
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

  Status status() {
    return status;
  }

  @Override
  public String getMessage() {
    return status == Status.UNTRIED ? "could not be judged here: " + reason : reason;
  }
}
