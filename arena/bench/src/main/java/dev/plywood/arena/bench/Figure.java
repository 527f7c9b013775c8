package dev.plywood.arena.bench;

import com.google.common.base.Splitter;
import com.google.errorprone.annotations.FormatMethod;
import com.google.errorprone.annotations.FormatString;
import java.util.List;

/**
 * One row of the table. It passes from the measuring JVM to the command as a line of text.
 *
 * @param met "yes", "no", or empty where there is no target
 */
record Figure(String what, String measured, String target, String met) {
  /** A figure with no target. */
  @FormatMethod
  public static Figure of(String what, @FormatString String format, Object... values) {
    return new Figure(what, format.formatted(values), "", "");
  }

  static Figure parse(String line) {
    List<String> cells = Splitter.on('\t').splitToList(line);
    return new Figure(cells.get(0), cells.get(1), cells.get(2), cells.get(3));
  }

  /** The same figure with a target. */
  public Figure against(String goal, boolean reached) {
    return new Figure(what, measured, goal, reached ? "yes" : "no");
  }

  List<String> cells() {
    return List.of(what, measured, target, met);
  }

  String line() {
    return String.join("\t", cells());
  }
}
