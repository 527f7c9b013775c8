package dev.plywood.arena.grade;

import dev.plywood.arena.check.Checklist;
import dev.plywood.arena.check.Course;
import dev.plywood.arena.check.Finding;
import dev.plywood.arena.check.Finding.Status;
import dev.plywood.arena.check.Inspector;
import dev.plywood.arena.check.Submission;
import dev.plywood.arena.check.Unmet;
import dev.plywood.arena.common.TextFile;
import dev.plywood.arena.game.ArenaGame;
import dev.plywood.arena.process.MachineFault;
import dev.plywood.arena.process.Scratch;
import dev.plywood.arena.roster.Upload;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.yaml.snakeyaml.Yaml;

/**
 * A course with the grader's rubric.
 *
 * @param rubricText that rubric as it was written
 * @param advice how to mend a failure, by the check's id
 */
record Assignment(
    ArenaGame game, Course course, Rubric rubric, String rubricText, Map<String, String> advice) {
  static final String RUBRIC = "rubric.yml";

  /** Reads the rubric in a file, or else takes the course's usual one. */
  static Assignment of(ArenaGame game, Optional<Path> file) throws IOException {
    Course course = game.required(Course.class);
    Map<String, String> advice = new Yaml().load(course.resource("advice.yml"));
    String text = file.isPresent() ? TextFile.read(file.get()) : course.resource(RUBRIC);
    RubricReader reader =
        new RubricReader(file.map(Path::toString).orElse(RUBRIC), game, advice.keySet());
    return new Assignment(game, course, reader.read(text), text, advice);
  }

  /** Builds, checks and plays an upload. Only a fault that any hand-in would meet is thrown. */
  List<Finding> check(Upload upload, Inspector inspector) {
    Checklist checklist = new Checklist(finding -> {});
    try (Scratch scratch = Scratch.create()) {
      Optional<Submission> work =
          inspector.unpack(upload, course::isWork, scratch.folder(), checklist);
      if (work.isPresent()) {
        course.check(work.get(), checklist);
      }
    } catch (IOException
        | UncheckedIOException
        | InvalidPathException
        | StackOverflowError
        | MachineFault e) {
      inspector.sandbox().checkWorks();
      checklist.reject(
          Inspector.UNPACKS,
          "can be checked to the end",
          Unmet.untried(String.valueOf(e.getMessage())));
    }
    return checklist.findings();
  }

  /** What to tell the student about a finding, if it is theirs to mend. */
  String adviceOn(Finding finding) {
    boolean theirs = finding.status() == Status.FAIL || finding.status() == Status.WARN;
    return theirs ? advice.getOrDefault(finding.id().replaceFirst(":.*", ""), "") : "";
  }
}
