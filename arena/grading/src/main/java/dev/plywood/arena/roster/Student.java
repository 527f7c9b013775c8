package dev.plywood.arena.roster;

import java.time.OffsetDateTime;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A student, as the download knows them.
 *
 * @param id unique in the class: Canvas's user id, Gradescope's student id, or a file's name
 * @param email empty where the download has none
 * @param upload their latest, if they handed in anything
 * @param late whether the download calls it late, where it says
 * @param time when it was handed in, where the download says
 * @param notes what the grader should know about how the upload was found
 */
public record Student(
    String id,
    String name,
    String email,
    Optional<Upload> upload,
    Optional<Boolean> late,
    Optional<OffsetDateTime> time,
    List<String> notes) {

  /** A student of whom only the name is known. */
  public static Student of(String id, String name, Optional<Upload> upload, List<String> notes) {
    return new Student(id, name, "", upload, Optional.empty(), Optional.empty(), notes);
  }

  /** Whether the id is Canvas's, whose download alone tells lateness without telling times. */
  public boolean isFromCanvas() {
    return late.isPresent() && time.isEmpty();
  }

  /** The same student under another name. */
  public Student named(String fullName) {
    return new Student(id, fullName, email, upload, late, time, notes);
  }

  /** The same student, with one more note. */
  public Student noting(String note) {
    List<String> more = Stream.concat(notes.stream(), Stream.of(note)).toList();
    return new Student(id, name, email, upload, late, time, more);
  }

  /** The same student, late if they handed in after the deadline's minute. */
  public Student dueBy(OffsetDateTime deadline) {
    Optional<Boolean> after =
        time.map(when -> when.truncatedTo(ChronoUnit.MINUTES).isAfter(deadline));
    return new Student(id, name, email, upload, after.or(() -> late), time, notes);
  }

  Student withId(String unique) {
    return new Student(unique, name, email, upload, late, time, notes);
  }
}
