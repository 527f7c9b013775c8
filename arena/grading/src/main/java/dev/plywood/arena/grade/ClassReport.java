package dev.plywood.arena.grade;

import com.google.common.collect.Lists;
import dev.plywood.arena.check.Finding;
import dev.plywood.arena.grade.Grade.Score;
import dev.plywood.arena.html.Template;
import dev.plywood.arena.roster.Student;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/**
 * Writes the sheet of grades and all the pages, with one student's evidence in memory at a time.
 */
final class ClassReport {
  static final String GRADES = "grades.csv";
  private static final String INDEX = "index.html";

  /** A student's row on the grader's page. */
  private record Listed(
      Grade grade,
      String page,
      String files,
      List<Cell> cells,
      String sum,
      List<String> doubts,
      List<String> remarks) {
    int doubtCount() {
      return doubts.size();
    }
  }

  private record Cell(String anchor, String mark, String shown, String tone, String hint) {}

  private final Assignment assignment;
  private final Path out;
  private final List<Listed> rows = new ArrayList<>();

  ClassReport(Assignment assignment, Path out) {
    this.assignment = assignment;
    this.out = out;
  }

  /** Writes everything, and returns the grades. */
  List<Grade> write(List<Student> students, Dossiers dossiers, Consumer<String> warnings)
      throws IOException {
    Rubric rubric = assignment.rubric();
    GradeSheet sheet = GradeSheet.open(out.resolve(GRADES), rubric);
    Set<String> ids = students.stream().map(Student::id).collect(Collectors.toSet());
    for (Student student : students) {
      Optional<Dossier> dossier =
          student.upload().isPresent() ? dossiers.find(student.upload().get()) : Optional.empty();
      Grade grade =
          Grade.of(student, dossier.map(Dossier::findings), rubric, sheet.claim(student.id(), ids));
      List<Finding> findings = dossier.map(Dossier::findings).orElse(List.of());
      new FeedbackPage(assignment, grade, findings).write(out);
      rows.add(
          new Listed(
              grade,
              FeedbackPage.path(grade),
              student
                  .upload()
                  .map(ReadingCopies::path)
                  .filter(path -> Files.exists(out.resolve(path)))
                  .orElse(""),
              Lists.transform(grade.scores(), score -> cell(score, grade)),
              Marks.text(grade.total()),
              Review.doubts(grade, dossier, rubric),
              Review.remarks(findings, rubric)));
    }
    List<Grade> grades = rows.stream().map(Listed::grade).toList();
    sheet.write(grades);
    if (!sheet.unclaimedIds().isEmpty()) {
      warnings.accept(
          GRADES
              + " keeps these rows, which match nobody in this download: "
              + String.join(", ", sheet.unclaimedIds()));
    }
    Map<String, ?> values =
        Map.of(
            "title", "Grades for " + assignment.game().name(),
            "summary", summary(),
            "items", rubric.items(),
            "outOf", rubric.outOf(),
            "rows",
                rows.stream()
                    .sorted(Comparator.comparingInt(Listed::doubtCount).reversed())
                    .toList());
    Template.write(out.resolve(INDEX), ClassReport.class, INDEX, values);
    return grades;
  }

  /** The state of the class in one line. */
  String summary() {
    return "Students: %d. Doubtful: %d. With items left for you to mark: %d."
        .formatted(
            rows.size(),
            rows.stream().filter(row -> row.doubtCount() > 0).count(),
            rows.stream().filter(row -> !row.grade().unmarked().isEmpty()).count());
  }

  private static Cell cell(Score score, Grade grade) {
    Item item = score.item();
    String mark = Marks.text(score.mark());
    String shown = mark.isEmpty() && grade.isAwaited(score) ? "?" : mark;
    String hint = "";
    if (score.graders().isPresent()) {
      shown += "*";
      hint =
          "Your mark."
              + score.awarded().map(own -> " The arena's is " + Marks.tidy(own) + ".").orElse("");
    }
    return new Cell(
        FeedbackPage.anchor(item),
        mark,
        shown,
        score.mark().map(value -> tone(value, item)).orElse(""),
        hint);
  }

  private static String tone(BigDecimal mark, Item item) {
    if (mark.compareTo(item.fullMarks()) >= 0) {
      return "full";
    }
    return mark.signum() > 0 ? "part" : "none";
  }
}
