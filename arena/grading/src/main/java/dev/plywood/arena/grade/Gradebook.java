package dev.plywood.arena.grade;

import static java.util.stream.Collectors.joining;

import com.google.common.collect.Lists;
import com.google.common.collect.Maps;
import dev.plywood.arena.grade.Spreadsheet.Row;
import dev.plywood.arena.process.Excerpt;
import dev.plywood.arena.roster.Student;
import dev.plywood.arena.run.Output;
import dev.plywood.arena.run.Table;
import dev.plywood.search.console.UsageException;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Canvas's export of a gradebook, which says who is in the class and takes the totals back. */
final class Gradebook {
  private static final Pattern ASSIGNMENT = Pattern.compile("(.*?)\\s*\\((\\d+)\\)");
  private static final String EXCUSED = "EX";

  /** The columns that say who a student is, in the order that Canvas's import demands. */
  private static final List<String> IDENTITY =
      List.of(
          "Student",
          "LastName",
          "FirstName",
          "ID",
          "SIS User ID",
          "SIS Login ID",
          "Integration ID",
          "Root Account",
          "Section");

  private final Spreadsheet sheet;
  private final String assignment;

  /** The id of the student whom a row is about. */
  private final Map<Row, String> owners = new HashMap<>();

  private Gradebook(Spreadsheet sheet, String assignment) {
    this.sheet = sheet;
    this.assignment = assignment;
  }

  /** Reads the export, in which the assignment is the one named or else the only one. */
  static Gradebook read(Path file, Optional<String> wanted) throws IOException {
    Spreadsheet sheet = Spreadsheet.read(file, "a Canvas gradebook");
    List<String> all = sheet.heading().stream().filter(ASSIGNMENT.asMatchPredicate()).toList();
    if (sheet.column("Section") < 0 || all.isEmpty()) {
      throw new IOException(
          file + ": a Canvas gradebook has the column Section, then others like \"MP2 (1234)\"");
    }
    List<String> chosen =
        all.stream()
            .filter(column -> wanted.map(name -> isNamed(column, name.strip())).orElse(true))
            .toList();
    if (chosen.size() != 1) {
      throw new UsageException(
          "--assignment must be the name or number of one of "
              + all.stream().map(Excerpt::of).collect(joining(", ")));
    }
    return new Gradebook(sheet, chosen.get(0));
  }

  /** The students of the download, and after them everyone else in the gradebook. */
  List<Student> enrol(List<Student> students) {
    List<Row> people = sheet.rows().stream().filter(this::isStudent).toList();
    List<List<Row>> matches =
        students.stream()
            .map(student -> people.stream().filter(row -> isAbout(row, student)).toList())
            .toList();
    List<Student> all = new ArrayList<>();
    for (int i = 0; i < students.size(); i++) {
      Student student = students.get(i);
      List<Row> rows = matches.get(i);
      if (rows.size() == 1 && Collections.frequency(matches, rows) == 1) {
        owners.put(rows.get(0), student.id());
        all.add(name(rows.get(0)).isEmpty() ? student : student.named(name(rows.get(0))));
      } else {
        all.add(
            student.noting(
                "no single row of the gradebook has this id, so the total is not in canvas.csv"));
      }
    }
    for (Row row : people) {
      String id = sheet.cell(row, "ID");
      String unique =
          students.stream().anyMatch(other -> other.id().equals(id)) ? "canvas-" + id : id;
      if (owners.putIfAbsent(row, unique) == null) {
        all.add(Student.of(unique, name(row), Optional.empty(), List.of()));
      }
    }
    return all;
  }

  /**
   * Writes the one assignment's column. Anyone excused, or without a sound total, keeps what they
   * had.
   */
  void write(Path file, List<Grade> grades, Rubric rubric, Consumer<String> warnings)
      throws IOException {
    BigDecimal outOf = rubric.outOf();
    Predicate<Grade> isSound = grade -> grade.total().isPresent() && grade.slips(rubric).isEmpty();
    List<String> identity = IDENTITY.stream().filter(column -> sheet.column(column) >= 0).toList();
    Table table = new Table(Stream.concat(identity.stream(), Stream.of(assignment)).toList());
    Map<String, Grade> byId = Maps.uniqueIndex(grades, grade -> grade.student().id());
    int partial = 0;
    for (Row row : sheet.rows()) {
      String old = sheet.cell(row, assignment);
      Optional<Grade> grade =
          Optional.ofNullable(owners.get(row))
              .map(byId::get)
              .filter(one -> isSound.test(one) && !old.equalsIgnoreCase(EXCUSED));
      List<Object> cells =
          new ArrayList<>(Lists.transform(identity, column -> sheet.cell(row, column)));
      cells.add(
          grade
              .flatMap(Grade::total)
              .or(() -> Marks.parse(old))
              .<Object>map(mark -> mark)
              .orElse(old));
      table.add(cells);
      partial += grade.filter(one -> !one.unmarked().isEmpty()).isPresent() ? 1 : 0;
      if (name(row).startsWith("Points Possible")
          && Marks.parse(old).filter(points -> points.compareTo(outOf) != 0).isPresent()) {
        warnings.accept(
            assignment + " is out of " + old + " in Canvas, and the rubric is out of " + outOf);
      }
    }
    Output.write(file, table.asCsv());
    List<String> strangers =
        byId.keySet().stream().filter(id -> !owners.containsValue(id)).toList();
    if (!strangers.isEmpty()) {
      warnings.accept(
          file + " lacks those who match no row of the gradebook: " + String.join(", ", strangers));
    }
    List<String> withheld =
        grades.stream()
            .filter(grade -> grade.student().upload().isPresent() && !isSound.test(grade))
            .map(grade -> grade.student().id())
            .toList();
    if (!withheld.isEmpty()) {
      warnings.accept(
          file + " has no new total for those who need your look: " + String.join(", ", withheld));
    }
    if (partial > 0) {
      warnings.accept(
          file
              + " has "
              + partial
              + " totals with items still unmarked; mark them before you import it");
    }
  }

  private static boolean isNamed(String column, String name) {
    Matcher parts = ASSIGNMENT.matcher(column);
    return parts.matches()
        && Stream.of(column, parts.group(1), parts.group(2)).anyMatch(name::equalsIgnoreCase);
  }

  /** Not so the rows about the assignments, nor the student whom Canvas makes up for previews. */
  private boolean isStudent(Row row) {
    return !sheet.cell(row, "ID").isEmpty() && !name(row).equals("Student, Test");
  }

  /** A university's student number could equal somebody else's Canvas id, so they never meet. */
  private boolean isAbout(Row row, Student student) {
    List<String> columns =
        student.isFromCanvas() ? List.of("ID") : List.of("SIS User ID", "SIS Login ID");
    List<String> ids =
        Stream.of(student.id(), student.email(), student.email().replaceFirst("@.*", ""))
            .filter(id -> !id.isEmpty())
            .map(Spreadsheet::key)
            .toList();
    return columns.stream()
        .map(column -> Spreadsheet.key(sheet.cell(row, column)))
        .anyMatch(ids::contains);
  }

  private String name(Row row) {
    return Stream.of("Student", "LastName", "FirstName")
        .map(column -> sheet.cell(row, column))
        .filter(part -> !part.isEmpty())
        .collect(joining(", "));
  }
}
