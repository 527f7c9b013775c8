package dev.plywood.arena.check;

import dev.plywood.arena.common.Bundled;
import dev.plywood.arena.game.Capability;
import dev.plywood.arena.roster.Upload;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;

/**
 * A university course's rules for its game. Two resources lie beside the class: {@code rubric.yml},
 * the usual marks, and {@code advice.yml}, which says for each check's id how to mend a failure.
 */
public interface Course extends Capability {
  /** The names of the files by which this course's hand-ins are recognised. */
  Pattern markerFiles();

  /** The Debian packages that its hand-ins need, besides a JDK. */
  default List<String> packages() {
    return List.of("make", "g++", "python3");
  }

  /** The sources of a teacher's own game by name, which an autograder has to take along. */
  default Map<String, String> files() {
    return Map.of();
  }

  /** Gets ready for a check that a rubric names, and returns its id. */
  default String prepare(String check) {
    return check.toLowerCase(Locale.ROOT);
  }

  /** Builds and tries a hand-in, going as far as it can after a failure. */
  void check(Submission submission, Checklist checklist) throws IOException;

  /**
   * Whether a file or folder with this name is the program itself, and not its wrapping or its
   * papers.
   */
  default boolean isWork(String name) {
    return markerFiles().matcher(name).matches()
        && !Upload.isArchive(name)
        && !name.matches("(?is).*\\.(pdf|txt|md|docx?)");
  }

  /** The text of a file that lies beside the class. */
  default String resource(String name) {
    return Bundled.text(getClass(), name);
  }
}
