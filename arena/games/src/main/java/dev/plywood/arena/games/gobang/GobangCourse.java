package dev.plywood.arena.games.gobang;

import dev.plywood.arena.check.Checklist;
import dev.plywood.arena.check.Course;
import dev.plywood.arena.check.Submission;
import dev.plywood.arena.check.Unmet;
import dev.plywood.arena.process.Excerpt;
import dev.plywood.arena.process.Folders;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/** The gobang course: a folder {@code mp2} with a report and a program that the referee accepts. */
final class GobangCourse implements Course {
  private static final Pattern MARKER_FILES = Pattern.compile("(?i)mp2|gobang(\\..*)?");
  private static final long MAX_BYTES = 10_000_000;

  /** The course's own read-me tells how to run its baseline. */
  private static final Pattern COURSES_README = Pattern.compile("(?i)the provided \\S+\\.jar");

  @Override
  public Pattern markerFiles() {
    return MARKER_FILES;
  }

  @Override
  public List<String> packages() {
    return List.of("make", "g++", "python3", "python3-numpy", "python-is-python3");
  }

  @Override
  public void check(Submission submission, Checklist checklist) throws IOException {
    Submission mp2 = GobangProgram.home(submission);
    checklist.require(
        "folder",
        "is a folder named mp2",
        () -> Unmet.warnUnless(mp2.folder().endsWith("mp2"), "there is no such folder"));
    long bytes = Folders.bytes(mp2.folder());
    checklist.require(
        "size",
        "is under 10 MB",
        () ->
            Unmet.unless(bytes < MAX_BYTES, String.format(Locale.ROOT, "it has %,d bytes", bytes)));
    checklist.require("libraries", "uses only the libraries allowed", () -> Libraries.check(mp2));
    checklist.require("readme", "has no readme beside the report", () -> noReadme(mp2));
    PdfReport.check(mp2.files(".*\\.pdf").isEmpty() ? submission : mp2, checklist);
    preferredBoard(mp2);
    GobangProgram.build(mp2).ifPresent(program -> new GobangLadder(mp2, program).climb());
  }

  /** The board that the {@code TOURNAMENT} file asks for, or else the usual one. */
  static GobangGame preferredBoard(Submission mp2) {
    return mp2.checklist()
        .obtain(
            "preferred-size",
            "TOURNAMENT, if there is one, holds a size from 5 to 26",
            () -> readPreferredBoard(mp2))
        .orElse(GobangGame.USUAL);
  }

  private static GobangGame readPreferredBoard(Submission mp2) throws Unmet, IOException {
    List<Path> files = mp2.files("tournament(\\.(txt|rtf|md))?");
    Path exact = mp2.folder().resolve("TOURNAMENT");
    if (files.isEmpty()) {
      return GobangGame.USUAL;
    } else if (!files.contains(exact)) {
      throw Unmet.warning(
          mp2.name(files.get(0)) + " is ignored, as the course reads only TOURNAMENT");
    }
    String text = Submission.text(exact).strip();
    try {
      return GobangGame.USUAL.withSetup(text.lines().findFirst().orElse(""));
    } catch (IllegalArgumentException e) {
      throw new Unmet("it holds " + Excerpt.of(text));
    }
  }

  private static void noReadme(Submission mp2) throws Unmet, IOException {
    for (Path readme : mp2.files("read_?me.*")) {
      Unmet.unless(
          COURSES_README.matcher(Submission.text(readme)).find(), "it has " + mp2.name(readme));
    }
  }
}
