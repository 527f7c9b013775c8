package dev.plywood.arena.grade;

import com.google.common.base.CharMatcher;
import com.google.common.base.Throwables;
import dev.plywood.arena.common.TextFile;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;

/**
 * A CSV file as a spreadsheet program or a person has saved it. Every row is as wide as the
 * heading.
 */
record Spreadsheet(Path file, char separator, List<String> heading, List<Row> rows) {
  private static final List<Character> SEPARATORS = List.of(',', ';', '\t');

  /** A row's cells, without blanks at their ends, and its number from 1. */
  record Row(long number, List<String> cells) {}

  /**
   * Reads the rows under the heading, which is the first row with a cell that says {@code id}.
   *
   * @param what the file is meant to be, for the error if it has no such row
   */
  static Spreadsheet read(Path file, String what) throws IOException {
    String text = TextFile.read(file);
    for (char separator : SEPARATORS) {
      List<Row> rows = new ArrayList<>();
      CSVFormat format =
          CSVFormat.DEFAULT
              .builder()
              .setDelimiter(separator)
              .setIgnoreSurroundingSpaces(separator != '\t')
              .setIgnoreEmptyLines(false)
              .get();
      try (CSVParser parser = CSVParser.parse(text, format)) {
        for (CSVRecord row : parser) {
          List<String> cells = row.stream().map(Spreadsheet::plain).toList();
          if (rows.isEmpty()
              ? isHeading(cells)
              : cells.stream().anyMatch(cell -> !cell.isEmpty())) {
            rows.add(new Row(row.getRecordNumber(), cells));
          }
        }
      } catch (UncheckedIOException e) {
        if (!rows.isEmpty()) {
          throw new IOException(file + ": " + Throwables.getRootCause(e).getMessage(), e);
        }
      }
      if (!rows.isEmpty()) {
        return padded(file, separator, rows.get(0).cells(), rows.subList(1, rows.size()));
      }
    }
    throw new IOException(file + ": it has no column headed ID, so it is not " + what + " in CSV");
  }

  /**
   * An id in the form in which ids are compared. Spreadsheets drop and add zeros around numbers.
   */
  static String key(String id) {
    return id.toLowerCase(Locale.ROOT).replaceFirst("^0*(\\d+)([.,]0+)?$", "$1");
  }

  /** A row's cell under a heading in either letter case. It is empty if there is no such column. */
  String cell(Row row, String name) {
    int column = column(name);
    return column < 0 ? "" : row.cells().get(column);
  }

  /** Where a heading is, or -1. */
  int column(String name) {
    return IntStream.range(0, heading.size())
        .filter(i -> heading.get(i).equalsIgnoreCase(name))
        .findFirst()
        .orElse(-1);
  }

  IOException fault(Row row, String problem) {
    return new IOException(file + ", row " + row.number() + ": " + problem);
  }

  private static Spreadsheet padded(Path file, char separator, List<String> heading, List<Row> rows)
      throws IOException {
    Spreadsheet sheet = new Spreadsheet(file, separator, heading, new ArrayList<>());
    for (Row row : rows) {
      List<String> cells = new ArrayList<>(row.cells());
      if (cells.stream().skip(heading.size()).anyMatch(cell -> !cell.isEmpty())) {
        throw sheet.fault(
            row, "it has more cells than the heading; quote any cell that holds a comma");
      }
      cells.addAll(Collections.nCopies(heading.size(), ""));
      sheet.rows().add(new Row(row.number(), cells.subList(0, heading.size())));
    }
    return sheet;
  }

  private static boolean isHeading(List<String> cells) {
    return cells.size() > 1 && cells.stream().anyMatch("id"::equalsIgnoreCase);
  }

  /** We write an apostrophe before text that a spreadsheet would take for a formula. */
  private static String plain(String cell) {
    return CharMatcher.whitespace().trimFrom(cell.replaceFirst("^'(?=\\s*[-=+@])", ""));
  }
}
