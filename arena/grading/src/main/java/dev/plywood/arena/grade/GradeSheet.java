package dev.plywood.arena.grade;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import com.google.common.base.Splitter;
import dev.plywood.arena.common.TextFile;
import dev.plywood.arena.grade.Spreadsheet.Row;
import dev.plywood.arena.process.Excerpt;
import dev.plywood.arena.run.Output;
import dev.plywood.arena.run.Table;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * {@code grades.csv}, which we write and the grader writes in. Its last column lists the cells that
 * we filled, so any other mark is the grader's. That holds however the rows are sorted, and even if
 * an old copy that was left open in a spreadsheet is saved over a newer one.
 */
final class GradeSheet {
  static final String ADJUSTMENT = "adjustment";
  static final String TOTAL = "total";
  static final String COMMENT = "comment";
  private static final String AWARDED = "awarded";
  private static final List<String> BEFORE_ITEMS = List.of("id", "name", "late", "submitted");
  private static final List<String> AFTER_ITEMS = List.of(ADJUSTMENT, TOTAL, "unmarked", COMMENT);
  static final List<String> OWN_COLUMNS =
      Stream.of(BEFORE_ITEMS, AFTER_ITEMS, List.of(AWARDED)).flatMap(List::stream).toList();

  /** What a grader has written in one row: marks, and text such as a comment, by column. */
  record Edits(Map<String, BigDecimal> marks, Map<String, String> texts) {
    static final Edits NONE = new Edits(Map.of(), Map.of());

    Optional<BigDecimal> mark(String column) {
      return Optional.ofNullable(marks.get(column));
    }
  }

  /** A row as it was found. */
  private record Found(
      String id,
      Map<String, String> cells,
      Edits edits,
      Map<String, Optional<BigDecimal>> awarded) {}

  private final Path file;
  private final List<String> items;
  private final List<Found> unclaimed = new ArrayList<>();
  private final Set<String> gradersColumns = new LinkedHashSet<>();

  private final Map<String, String> renamed = new LinkedHashMap<>();
  private final List<String> moved = new ArrayList<>();
  private char separator = ',';
  private String byteOrderMark = "";

  private GradeSheet(Path file, Rubric rubric) {
    this.file = file;
    items = rubric.items().stream().map(Item::name).toList();
  }

  /** Reads what the grader has written so far, if the file exists. */
  static GradeSheet open(Path file, Rubric rubric) throws IOException {
    GradeSheet grades = new GradeSheet(file, rubric);
    if (Files.exists(file)) {
      Spreadsheet sheet = Spreadsheet.read(file, "a sheet of grades");
      if (sheet.column(AWARDED) < 0) {
        throw new IOException(
            file
                + ": it has no column \"awarded\", which tells your marks from the arena's;"
                + " put it back, or move the file away");
      }
      grades.separator = sheet.separator();
      // Excel reads UTF-8 only after this mark, so a sheet that was in any other form gets it.
      boolean isPlain =
          Arrays.equals(Files.readAllBytes(file), TextFile.read(file).getBytes(UTF_8));
      grades.byteOrderMark = isPlain ? "" : "\uFEFF";
      grades.followRenaming(sheet);
      for (Row row : sheet.rows()) {
        grades.add(sheet, row);
      }
    }
    return grades;
  }

  /** Takes a student's row out of those found, and adds what the grader wrote there. */
  Grade claim(Grade grade, Set<String> allIds) {
    String id = grade.student().id();
    Optional<Found> row =
        unclaimed.stream()
            .filter(
                found ->
                    found.id().equals(id)
                        || (!allIds.contains(found.id())
                            && Spreadsheet.key(found.id()).equals(Spreadsheet.key(id))))
            .findFirst();
    row.ifPresent(unclaimed::remove);
    for (Grade.Score score : grade.scores()) {
      String item = score.item().name();
      row.flatMap(found -> found.awarded().getOrDefault(item, Optional.empty()))
          .filter(old -> !score.awarded().map(Marks::tidy).equals(Optional.of(old)))
          .ifPresent(
              old ->
                  moved.add(
                      "%s: %s moved from %s to %s"
                          .formatted(
                              id,
                              item,
                              old,
                              score
                                  .awarded()
                                  .map(Marks::tidy)
                                  .map(Object::toString)
                                  .orElse("unmarked"))));
    }
    return grade.with(row.map(Found::edits).orElse(Edits.NONE));
  }

  /** A line for each item that was renamed, and for each of the arena's marks that has moved. */
  List<String> changes() {
    return Stream.concat(
            renamed.entrySet().stream()
                .map(
                    item ->
                        "The marks under " + item.getKey() + " are now under " + item.getValue()),
            moved.stream())
        .toList();
  }

  /** An item that takes the place of another in the rubric takes its column too. */
  private void followRenaming(Spreadsheet sheet) throws IOException {
    List<String> former =
        sheet.heading().stream()
            .map(name -> name.toLowerCase(Locale.ROOT))
            .takeWhile(name -> !name.equals(ADJUSTMENT))
            .filter(name -> !OWN_COLUMNS.contains(name))
            .toList();
    List<String> added = items.stream().filter(item -> sheet.column(item) < 0).toList();
    for (String old :
        former.stream().filter(name -> !items.contains(name) && !added.isEmpty()).toList()) {
      String successor = former.size() == items.size() ? items.get(former.indexOf(old)) : "";
      if (added.contains(successor)) {
        renamed.put(old, successor);
      } else if (sheet.rows().stream().anyMatch(row -> isTyped(sheet, row, old))) {
        throw new IOException(
            "%s: you typed marks under %s, which the rubric no longer has; head that column %s, or move it to the far right"
                .formatted(file, Excerpt.of(old), String.join(" or ", added)));
      }
    }
  }

  private boolean isTyped(Spreadsheet sheet, Row row, String column) {
    Optional<BigDecimal> mark = Marks.parse(sheet.cell(row, column));
    return mark.isPresent() && !mark.equals(awarded(sheet, row).get(column));
  }

  /** The cells of a row that we filled. */
  private Map<String, Optional<BigDecimal>> awarded(Spreadsheet sheet, Row row) {
    Map<String, Optional<BigDecimal>> awarded = new HashMap<>();
    for (String pair :
        Splitter.on('|').trimResults().omitEmptyStrings().split(sheet.cell(row, AWARDED))) {
      int equals = pair.indexOf('=');
      String column = pair.substring(0, Math.max(0, equals)).toLowerCase(Locale.ROOT);
      awarded.put(renamed.getOrDefault(column, column), Marks.parse(pair.substring(equals + 1)));
    }
    return awarded;
  }

  /** The ids of the rows that no student has claimed. They are written back as they were. */
  List<String> unclaimedIds() {
    return unclaimed.stream().map(Found::id).filter(id -> !id.isEmpty()).toList();
  }

  void write(List<Grade> grades) throws IOException {
    List<String> heading =
        Stream.of(BEFORE_ITEMS, items, AFTER_ITEMS, gradersColumns, List.of(AWARDED))
            .flatMap(Collection::stream)
            .toList();
    Table table = new Table(heading);
    for (Map<String, String> cells :
        Stream.concat(grades.stream().map(GradeSheet::cells), unclaimed.stream().map(Found::cells))
            .toList()) {
      table.add(
          heading.stream()
              .map(column -> localised(column, cells.getOrDefault(column, "")))
              .toList());
    }
    Output.write(file, byteOrderMark + table.asCsv(separator));
  }

  private void add(Spreadsheet sheet, Row row) throws IOException {
    String id = sheet.cell(row, "id");
    if (!id.isEmpty() && unclaimed.stream().anyMatch(other -> other.id().equals(id))) {
      throw sheet.fault(row, Excerpt.of(id) + " has a row already");
    }
    Map<String, Optional<BigDecimal>> awarded = awarded(sheet, row);
    Map<String, String> cells = new HashMap<>();
    Edits edits = new Edits(new HashMap<>(), new HashMap<>());
    for (int i = 0; i < sheet.heading().size(); i++) {
      String column = columnName(sheet.heading().get(i), i);
      String text = row.cells().get(i);
      Optional<BigDecimal> mark = Marks.parse(text);
      if (cells.put(column, text) != null) {
        throw new IOException(file + ": two columns are headed " + Excerpt.of(column));
      }
      if (text.isEmpty() || (mark.isPresent() && mark.equals(awarded.get(column)))) {
        continue;
      }
      if (!id.isEmpty()
          && (items.contains(column) || column.equals(ADJUSTMENT) || column.equals(TOTAL))) {
        String problem = column + " is " + Excerpt.of(text) + ", which is not a number";
        edits.marks().put(column, mark.orElseThrow(() -> sheet.fault(row, problem)));
      } else if (column.equals(COMMENT)) {
        edits.texts().put(column, text);
      } else if (!OWN_COLUMNS.contains(column) && !items.contains(column)) {
        edits.texts().put(column, text);
        gradersColumns.add(column);
      }
    }
    unclaimed.add(new Found(id, cells, edits, awarded));
  }

  /** Our own columns are known in either letter case, and the grader's keep their spelling. */
  private String columnName(String heading, int index) {
    String lower =
        renamed.getOrDefault(heading.toLowerCase(Locale.ROOT), heading.toLowerCase(Locale.ROOT));
    if (OWN_COLUMNS.contains(lower) || items.contains(lower)) {
      return lower;
    }
    return heading.isEmpty() ? "column " + (index + 1) : heading;
  }

  private static Map<String, String> cells(Grade grade) {
    Map<String, String> cells = new LinkedHashMap<>();
    grade.scores().forEach(score -> cells.put(score.item().name(), Marks.text(score.mark())));
    cells.put(TOTAL, Marks.text(grade.total()));
    cells.put(
        AWARDED,
        cells.entrySet().stream()
            .filter(
                cell -> !cell.getValue().isEmpty() && grade.edits().mark(cell.getKey()).isEmpty())
            .map(cell -> cell.getKey() + "=" + cell.getValue())
            .collect(joining("|")));
    cells.putAll(grade.edits().texts());
    cells.put(ADJUSTMENT, Marks.text(grade.edits().mark(ADJUSTMENT)));
    cells.put("id", grade.student().id());
    cells.put("name", grade.student().name());
    cells.put("late", grade.lateness());
    cells.put(
        "submitted", grade.student().time().map(time -> time.withNano(0).toString()).orElse(""));
    cells.put("unmarked", String.join(" ", grade.unmarked()));
    return cells;
  }

  /** A spreadsheet that separates cells by semicolons takes 17.5 for a date. */
  private String localised(String column, String cell) {
    boolean isMark = items.contains(column) || column.equals(ADJUSTMENT) || column.equals(TOTAL);
    return isMark && separator == ';' ? cell.replace('.', ',') : cell;
  }
}
