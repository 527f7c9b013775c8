package dev.plywood.arena.grade;

import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.Lists;
import com.google.common.collect.Multimap;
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
  List<Grade> write(List<Student> students, Inspections inspections, Consumer<String> messages)
      throws IOException {
    Rubric rubric = assignment.rubric();
    List<Grade> awarded = new ArrayList<>();
    Multimap<String, Student> byCode = ArrayListMultimap.create();
    for (Student student : students) {
      Optional<Inspection> inspection = inspections.find(student);
      awarded.add(Grade.of(student, inspection.map(Inspection::findings), rubric));
      inspection
          .map(Inspection::code)
          .filter(code -> !code.isEmpty())
          .ifPresent(code -> byCode.put(code, student));
    }
    List<Grade> grades = updateSheet(awarded, messages);
    for (Grade grade : grades) {
      Student student = grade.student();
      Optional<Inspection> inspection = inspections.find(student);
      List<String> twins =
          byCode.get(inspection.map(Inspection::code).orElse("")).stream()
              .filter(other -> !other.upload().equals(student.upload()))
              .map(Student::name)
              .toList();
      Review review = Review.of(grade, inspection, twins, rubric);
      new FeedbackPage(assignment, grade, inspection.map(Inspection::findings).orElse(List.of()))
          .write(out);
      String files =
          student
              .upload()
              .map(ReadingCopies::path)
              .filter(path -> Files.exists(out.resolve(path)))
              .orElse("");
      rows.add(
          new Listed(
              grade,
              FeedbackPage.path(grade),
              files,
              Lists.transform(grade.scores(), score -> cell(score, grade)),
              Marks.text(grade.total()),
              review.doubts(),
              review.remarks()));
      grade
          .slips(rubric)
          .forEach(slip -> messages.accept("Warning: " + student.id() + ": " + slip));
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

  /** The sheet is read and written in one quick step, since the grader may be typing into it. */
  private List<Grade> updateSheet(List<Grade> awarded, Consumer<String> messages)
      throws IOException {
    Set<String> ids =
        awarded.stream().map(grade -> grade.student().id()).collect(Collectors.toSet());
    GradeSheet sheet = GradeSheet.open(out.resolve(GRADES), assignment.rubric());
    List<Grade> grades = awarded.stream().map(grade -> sheet.claim(grade, ids)).toList();
    sheet.write(grades);
    sheet.changes().forEach(messages);
    if (!sheet.unclaimedIds().isEmpty()) {
      messages.accept(
          "Warning: "
              + GRADES
              + " keeps these rows, which match nobody in this download: "
              + String.join(", ", sheet.unclaimedIds()));
    }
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
