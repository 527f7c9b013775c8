package dev.plywood.arena.games.mouse;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.base.CharMatcher;
import dev.plywood.arena.web.GameLog;
import dev.plywood.arena.web.SavedGames;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;

/** Reads the CSV that {@code arena mice --games} writes, even after a spreadsheet has saved it. */
final class MiceFile implements GameLog {
  /** A line of names alone, with the smartness among them. */
  private static final Pattern HEADER =
      Pattern.compile("(?im)^[\\w\"' ,;\\t]{0,200}\\bsmartness\\b[\\w\"' ,;\\t]{0,200}$");

  @Override
  public Optional<SavedGames> read(String text) {
    Matcher header = HEADER.matcher(text);
    int delimiter = header.find() ? CharMatcher.anyOf(",;\t").indexIn(header.group()) : -1;
    if (delimiter < 0) {
      return Optional.empty();
    }
    CSVFormat format =
        CSVFormat.DEFAULT
            .builder()
            .setDelimiter(header.group().charAt(delimiter))
            .setHeader()
            .setAllowMissingColumnNames(true)
            .setIgnoreHeaderCase(true)
            .setIgnoreSurroundingSpaces(true)
            .setTrim(true)
            .get();
    try (CSVParser rows = CSVParser.parse(text.substring(header.start()), format)) {
      return Optional.of(games(rows));
    } catch (IOException | UncheckedIOException e) {
      throw new IllegalArgumentException("this CSV file is damaged", e);
    }
  }

  @Override
  public Rerun rerun(Map<String, String> row, BooleanSupplier stop) {
    return new MiceRow(row).rerun(stop);
  }

  private static SavedGames games(CSVParser rows) {
    for (String column : MiceRow.COLUMNS) {
      checkArgument(
          rows.getHeaderMap().containsKey(column),
          "it lacks the column '%s', which arena mice --games writes",
          column);
    }
    int width = (int) rows.getHeaderNames().stream().filter(name -> !name.isEmpty()).count();
    List<SavedGames.Entry> games = new ArrayList<>();
    List<String> faults = new ArrayList<>();
    for (CSVRecord row : rows) {
      try {
        if (!String.join("", row).isBlank()) {
          checkArgument(row.size() >= width, "it is cut off");
          games.add(new MiceRow(cells(row)).entry());
        }
      } catch (IllegalArgumentException e) {
        faults.add("row " + row.getRecordNumber() + " below the header: " + e.getMessage());
      }
    }
    checkArgument(!games.isEmpty(), faults.isEmpty() ? "there is no game in it" : faults.get(0));
    return new SavedGames(games, faults);
  }

  private static Map<String, String> cells(CSVRecord row) {
    Map<String, String> cells = new HashMap<>();
    row.toMap()
        .forEach(
            (column, cell) ->
                cells.put(
                    column.toLowerCase(Locale.ROOT),
                    cell.toLowerCase(Locale.ROOT).replace(',', '.')));
    cells.keySet().removeIf(name -> !MiceRow.COLUMNS.contains(name) && !name.equals(MiceRow.STEPS));
    return cells;
  }
}
