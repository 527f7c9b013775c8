package dev.plywood.arena.run;

import com.google.common.base.Strings;
import dev.plywood.arena.process.Excerpt;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.commons.csv.CSVFormat;

/** Rows under a heading. A cell that is a {@link Number} is a number, and any other is text. */
public final class Table {
  private final List<List<?>> rows = new ArrayList<>();

  /** A table with these column headings. */
  public Table(List<String> heading) {
    rows.add(heading);
  }

  /** Adds a row. */
  public void add(List<?> row) {
    rows.add(row);
  }

  /** Aligned columns for a terminal. */
  public String asText() {
    return rows.stream()
        .map(row -> String.join("  ", padded(row)).stripTrailing() + "\n")
        .collect(Collectors.joining());
  }

  /** Aligned columns that are also Markdown. */
  public String asMarkdown() {
    List<List<String>> lines = new ArrayList<>(rows.stream().map(this::padded).toList());
    lines.add(1, lines.get(0).stream().map(cell -> "-".repeat(cell.length())).toList());
    return lines.stream()
        .map(cells -> "| " + String.join(" | ", cells) + " |\n")
        .collect(Collectors.joining());
  }

  /** RFC 4180 CSV, in which no text can be taken for a spreadsheet formula. */
  public String asCsv() {
    return asCsv(',');
  }

  /** The same with another separator. */
  public String asCsv(char separator) {
    CSVFormat format = CSVFormat.RFC4180.builder().setDelimiter(separator).get();
    return rows.stream()
        .map(row -> format.format(row.stream().map(Table::inert).toArray()) + "\r\n")
        .collect(Collectors.joining());
  }

  private static String inert(Object cell) {
    String text = cell.toString();
    return !(cell instanceof Number)
            && !text.matches("-\\d+([.,]\\d+)?")
            && text.matches("(?s)(\\s*[-=+@]|[\t\r]).*")
        ? "'" + text
        : text;
  }

  private List<String> padded(List<?> row) {
    return IntStream.range(0, row.size()).mapToObj(column -> pad(row, column)).toList();
  }

  private String pad(List<?> row, int column) {
    int width = rows.stream().mapToInt(other -> shown(other, column).length()).max().orElse(0);
    return rows.get(rows.size() - 1).get(column) instanceof Number
        ? Strings.padStart(shown(row, column), width, ' ')
        : Strings.padEnd(shown(row, column), width, ' ');
  }

  private static String shown(List<?> row, int column) {
    return Excerpt.printable(row.get(column).toString());
  }
}
