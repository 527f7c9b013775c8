package dev.plywood.arena.games.gobang;

import com.google.common.base.Splitter;
import dev.plywood.arena.process.Excerpt;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The course's rules for a {@code Move played: f6} line, and the ways to just miss them. */
final class MoveLine {
  private static final Pattern COUNTED =
      Pattern.compile("[Mm]ove [Pp]layed[ \t]*:[ \t]*([a-z][0-9]{1,2})\n");

  private static final Pattern ATTEMPT = Pattern.compile("(?i)move[ \t_]{0,9}played");

  private MoveLine() {}

  /** The move on a line that counts, given with its line ending. */
  static Optional<String> moveIn(String line) {
    Matcher counted = COUNTED.matcher(line);
    return counted.matches() ? Optional.of(counted.group(1)) : Optional.empty();
  }

  /** Why a line that counts will not do as a reply. */
  static Optional<String> unreadable(String line) {
    // The course's referee splits it at spaces, not tabs, and takes the third word, or the fourth
    // after a lone colon.
    List<String> words = Splitter.on(' ').omitEmptyStrings().splitToList(line.strip());
    int place = words.indexOf(":") == 2 ? 3 : 2;
    if (words.indexOf(moveIn(line).orElseThrow()) == place) {
      return Optional.empty();
    }
    return remark(
        line.contains("\t") ? "has a tab that hides the move" : "has no space after the colon",
        line);
  }

  /** Why a line does not count, if it seems that it was meant to. */
  static Optional<String> nearMiss(String line) {
    Matcher attempt = ATTEMPT.matcher(line);
    if (!attempt.find()) {
      return Optional.empty();
    }
    return remark(attempt.start() > 0 ? "has text before \"Move played\"" : flaw(line), line);
  }

  private static String flaw(String line) {
    String text = line.stripTrailing();
    String afterColon = text.substring(text.indexOf(':') + 1).strip();
    if (!text.matches("(?s)[Mm]ove [Pp]layed[ \t]*:.*")) {
      return "does not start with exactly \"Move played:\"";
    } else if (afterColon.matches("[A-Z][0-9]{1,2}")) {
      return "has a capital column letter";
    } else if (afterColon.matches("(?s)[a-z][0-9]{1,2}[^0-9].*")) {
      return "has text after the move";
    } else if (!afterColon.matches("[a-z][0-9]{1,2}")) {
      return "has no move such as f6 after the colon";
    } else if (line.endsWith("\r\n")) {
      return "ends in \\r\\n instead of \\n";
    }
    return line.endsWith("\n") ? "has a trailing space" : "has no newline at its end";
  }

  private static Optional<String> remark(String flaw, String line) {
    String shown = line.endsWith("\n") ? line.substring(0, line.length() - 1) : line;
    return Optional.of("this line " + flaw + ": " + Excerpt.of(shown));
  }
}
