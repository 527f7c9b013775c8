package dev.plywood.arena.roster;

import com.google.common.io.CharSource;
import dev.plywood.arena.process.Folders;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.OffsetDateTime;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeParseException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.yaml.snakeyaml.LoaderOptions;
import org.yaml.snakeyaml.Yaml;
import org.yaml.snakeyaml.error.YAMLException;
import org.yaml.snakeyaml.events.CollectionEndEvent;
import org.yaml.snakeyaml.events.CollectionStartEvent;
import org.yaml.snakeyaml.events.Event;
import org.yaml.snakeyaml.events.MappingStartEvent;
import org.yaml.snakeyaml.events.ScalarEvent;
import org.yaml.snakeyaml.reader.UnicodeReader;

/**
 * Gradescope exports a folder for each submission, and a YAML file that says whose each is. That
 * file also holds every autograder run's output, so it is streamed and not loaded.
 */
final class GradescopeExport {
  static final String METADATA = "submission_metadata.yml";

  private static final DateTimeFormatter TIME =
      DateTimeFormatter.ofPattern("uuuu-MM-dd HH:mm:ss[.SSSSSSSSS][.SSSSSS][.SSS][ ]XXX");

  private final Iterator<Event> events;
  private final Path folder;
  private final List<Student> students = new ArrayList<>();

  /** Reads the value of one key, whose first event it is given. */
  private interface Field {
    void read(String key, Event value);
  }

  private GradescopeExport(Iterator<Event> events, Path folder) {
    this.events = events;
    this.folder = folder;
  }

  /** Every submitter, once for each of their submissions, the latest first. */
  static List<Student> submitters(Path folder) throws IOException {
    Path file = folder.resolve(METADATA);
    LoaderOptions options = new LoaderOptions();
    options.setCodePointLimit(Integer.MAX_VALUE);
    try (BufferedReader text = new BufferedReader(new UnicodeReader(Files.newInputStream(file)))) {
      // Ruby writes YAML's end of a document after some text, and then carries on.
      Stream<CharSource> lines =
          text.lines()
              .filter(line -> !line.equals("..."))
              .map(line -> CharSource.wrap(line + "\n"));
      Reader reader = CharSource.concat(lines.iterator()).openStream();
      Iterator<Event> events = new Yaml(options).parse(reader).iterator();
      GradescopeExport export = new GradescopeExport(events, folder);
      while (events.hasNext()) {
        Event event = events.next();
        if (event instanceof MappingStartEvent) {
          export.fields(event, export::submission);
        }
      }
      export.students.sort(
          Comparator.comparing((Student student) -> student.time().orElse(OffsetDateTime.MIN))
              .reversed());
      return export.students;
    } catch (YAMLException | UncheckedIOException e) {
      throw new IOException(
          file + ": " + String.valueOf(e.getMessage()).replaceAll("\\s+", " "), e);
    }
  }

  private void submission(String key, Event start) {
    List<Map<String, String>> people = new ArrayList<>();
    Map<String, String> facts = new HashMap<>();
    fields(
        start,
        (field, value) -> {
          if (field.equals(":submitters") && value instanceof CollectionStartEvent) {
            for (Event one = events.next(); !isEnd(one); one = events.next()) {
              Map<String, String> person = new LinkedHashMap<>();
              fields(one, (name, detail) -> person.put(name, text(detail)));
              people.add(person);
            }
          } else {
            facts.put(field, text(value));
          }
        });
    Optional<Upload> upload =
        Folders.children(folder).stream()
            .filter(path -> List.of(key, "submission_" + key).contains(Folders.name(path)))
            .findFirst()
            .map(path -> Upload.of(Folders.name(path), path));
    Optional<OffsetDateTime> time = time(facts.getOrDefault(":created_at", ""));
    List<String> notes = upload.isPresent() ? List.of() : List.of("the export lacks " + key);
    for (Map<String, String> person : people) {
      String name = person.getOrDefault(":name", "");
      String email = person.getOrDefault(":email", "");
      String id =
          Stream.of(person.getOrDefault(":sid", ""), email, name)
              .filter(text -> !text.isEmpty())
              .findFirst()
              .orElse(key);
      students.add(new Student(id, name, email, upload, Optional.empty(), time, notes));
    }
  }

  private void fields(Event start, Field field) {
    if (start instanceof MappingStartEvent) {
      for (Event key = events.next(); !isEnd(key); key = events.next()) {
        field.read(text(key), events.next());
      }
    } else {
      text(start);
    }
  }

  /** A scalar's text. Anything else is skipped, and is empty. */
  private String text(Event first) {
    if (first instanceof CollectionStartEvent) {
      for (Event inner = events.next(); !isEnd(inner); inner = events.next()) {
        text(inner);
      }
    }
    return first instanceof ScalarEvent scalar ? scalar.getValue().strip() : "";
  }

  private static boolean isEnd(Event event) {
    return event instanceof CollectionEndEvent;
  }

  private static Optional<OffsetDateTime> time(String text) {
    try {
      return Optional.of(OffsetDateTime.parse(text.replace('T', ' '), TIME));
    } catch (DateTimeParseException e) {
      return Optional.empty();
    }
  }
}
