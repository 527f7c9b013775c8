package dev.plywood.arena.process;

import com.google.common.collect.Lists;
import dev.plywood.arena.common.Termination;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds the line that says why a build or a program failed. */
public final class ErrorLine {
  private static final int LONGEST_LINE = 2000;

  /** Python's and Java's last word on an exception, which comes after any that it led to. */
  private static final Pattern EXCEPTION =
      Pattern.compile(
          "^[\\w.]*(Error|Exception)(:|$)(?<!^Error:)|Exception in thread|^Caused by: ");

  /** From a compiler, a linker, make or a shell, whose later complaints follow from the first. */
  private static final Pattern COMPLAINT =
      Pattern.compile(
          "(?i)\\berror:|undefined reference|multiple definition|cannot find -l|recompile with"
              + "|: (command )?not found|: No such file|\\*\\*\\* (No |missing)"
              + "|Segmentation fault");

  private static final Pattern NOISE =
      Pattern.compile(
          "^\\s*$|^\\s+(at |\\.\\.\\. \\d+ more|File \")|: warning: |^\\s+\\d* \\|"
              + "|^g?make(\\[\\d+])?: (\\w+ directory|\\*\\*\\* \\[|\\[.*\\(ignored\\))"
              + "|^rm: ");

  /** How a shell, make or env says that a compiler or an interpreter cannot be started. */
  private static final Pattern MISSING_TOOL =
      Pattern.compile(
          "(?<![\\w./-])(?:/usr/bin/)?(bash|c?make|g?cc|[gc]\\+\\+|clang(\\+\\+)?|javac?|jar|python[\\d.]*)"
              + "['\u2019]?: ((command )?not found|No such file)");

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

  private ErrorLine() {}

  /** Whether a program that failed with this output crashed, or needs what this machine lacks. */
  public static Termination diagnose(String output) {
    String cause = in(output).orElse("");
    Matcher tool = MISSING_TOOL.matcher(cause);
    boolean lacksTool = tool.find() && Launch.find(tool.group(1)).isEmpty();
    return lacksTool || MISSING_LIBRARY.matcher(cause).find()
        ? Termination.UNSUPPORTED
        : Termination.CRASH;
  }

  /** The cause, or else the last line that says anything. */
  public static Optional<String> in(String output) {
    List<String> lines =
        output.lines().filter(ErrorLine::isInformative).map(String::strip).toList();
    List<String> backwards = Lists.reverse(lines);
    return first(backwards, EXCEPTION)
        .or(() -> first(lines, COMPLAINT))
        .or(() -> backwards.stream().findFirst());
  }

  /** Whether a line could be the cause, unlike a stack frame or make's account of itself. */
  static boolean isInformative(String line) {
    return line.length() < LONGEST_LINE && !NOISE.matcher(line).find();
  }

  private static Optional<String> first(List<String> lines, Pattern pattern) {
    return lines.stream().filter(pattern.asPredicate()).findFirst();
  }
}
