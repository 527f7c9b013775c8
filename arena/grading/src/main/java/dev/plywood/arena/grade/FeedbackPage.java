package dev.plywood.arena.grade;

import com.google.common.collect.Lists;
import dev.plywood.arena.check.Finding;
import dev.plywood.arena.check.Finding.Status;
import dev.plywood.arena.grade.Grade.Score;
import dev.plywood.arena.html.Template;
import dev.plywood.arena.results.GameRecord;
import dev.plywood.arena.run.Output;
import dev.plywood.arena.web.ReplayPage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** One student's page: each mark with its evidence, and how to mend what failed. */
final class FeedbackPage {
  private static final Map<Status, String> LABELS =
      Map.of(
          Status.PASS,
          "Passed",
          Status.WARN,
          "Warning",
          Status.FAIL,
          "Failed",
          Status.UNTRIED,
          "Not tried");

  private record Section(
      String anchor, String name, String mark, String note, List<Line> lines, String absence) {}

  private record Line(Finding finding, String label, String advice, List<Played> played) {}

  private record Played(int number, String moves, String picture) {}

  private final Assignment assignment;
  private final Grade grade;
  private final List<Finding> findings;
  private final List<GameRecord> games;

  FeedbackPage(Assignment assignment, Grade grade, List<Finding> findings) {
    this.assignment = assignment;
    this.grade = grade;
    this.findings = findings;
    games = findings.stream().flatMap(finding -> finding.games().stream()).toList();
  }

  /** Where a student's page lies, as seen from the output folder. */
  static String path(Grade grade) {
    return "feedback/" + fileName(grade);
  }

  /** Where an item is on the page. */
  static String anchor(Item item) {
    return item.name().replace(' ', '+');
  }

  void write(Path out) throws IOException {
    Rubric rubric = assignment.rubric();
    List<Section> sections = new ArrayList<>();
    grade.scores().stream()
        .filter(score -> score.mark().isPresent() || grade.isAwaited(score))
        .forEach(score -> sections.add(section(score)));
    List<Finding> others = rubric.uncounted(findings);
    if (!others.isEmpty()) {
      sections.add(
          new Section("_others", "Other checks", "", "", Lists.transform(others, this::line), ""));
    }
    String name = grade.student().name();
    Map<String, ?> values =
        Map.of(
            "title", name + ": " + assignment.game().name(),
            "total", Marks.text(grade.total()),
            "outOf", rubric.outOf(),
            "unmarked", String.join(", ", grade.unmarked()),
            "late", grade.student().late().orElse(false),
            "adjustment", Marks.text(grade.edits().mark(GradeSheet.ADJUSTMENT)),
            "comment", grade.edits().texts().getOrDefault(GradeSheet.COMMENT, ""),
            "nothing", grade.student().upload().isEmpty(),
            "replays", "../games/" + fileName(grade),
            "sections", sections);
    Files.createDirectories(out.resolve("feedback"));
    Template.write(out.resolve(path(grade)), FeedbackPage.class, "feedback.html", values);
    if (!games.isEmpty()) {
      Output.write(
          Files.createDirectories(out.resolve("games")).resolve(fileName(grade)),
          ReplayPage.html("Games of " + name, assignment.game(), games));
    }
  }

  private static String fileName(Grade grade) {
    return Inspections.fileName(grade.student().id()) + ".html";
  }

  private Section section(Score score) {
    Item item = score.item();
    List<Finding> own = item.among(findings);
    String outOf = item.marks().signum() > 0 ? " of " + item.marks() : "";
    String source = score.graders().isPresent() ? ", from the grader" : "";
    String mark =
        score.mark().isEmpty() ? "not marked yet" : Marks.text(score.mark()) + outOf + source;
    boolean unreached = own.isEmpty() && score.awarded().isPresent();
    return new Section(
        anchor(item),
        item.name(),
        mark,
        item.note(),
        Lists.transform(own, this::line),
        unreached ? "This was not reached, because of an earlier failure." : "");
  }

  private Line line(Finding finding) {
    List<Played> played = new ArrayList<>();
    for (GameRecord game : finding.games()) {
      String picture = game.replay(assignment.game()).picture();
      played.add(new Played(games.indexOf(game) + 1, String.join(", ", game.moves()), picture));
    }
    return new Line(
        finding, LABELS.getOrDefault(finding.status(), ""), assignment.adviceOn(finding), played);
  }
}
