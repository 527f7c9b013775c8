package dev.plywood.arena.process;

import com.google.common.collect.Lists;
import java.util.List;
import java.util.Optional;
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

  private ErrorLine() {}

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
