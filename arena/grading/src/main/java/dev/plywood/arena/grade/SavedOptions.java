package dev.plywood.arena.grade;

import com.google.common.collect.Maps;
import dev.plywood.arena.common.Fingerprint;
import dev.plywood.arena.common.TextFile;
import dev.plywood.arena.run.Output;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.yaml.snakeyaml.Yaml;
import picocli.CommandLine;
import picocli.CommandLine.Model.OptionSpec;

/**
 * The options that bear on marks, which a grading folder keeps from one run to the next. An option
 * that is left out of a rerun keeps its last value.
 */
final class SavedOptions {
  static final String FILE = "options.yml";

  private static final Set<String> KEPT =
      Set.of(
          "--setup",
          "--rubric",
          "--gradebook",
          "--assignment",
          "--due",
          "--baseline",
          "--time-limit",
          "--build",
          "--run",
          "--driver",
          "--memory",
          "--show");
  private static final String HEADING = "# Reruns keep these options. Delete a line to drop one.\n";

  private final Path file;
  private final Map<String, List<String>> before = new TreeMap<>();
  private final Map<String, List<String>> now = new TreeMap<>();

  /** Reads the options in a grading folder, if it has any. */
  SavedOptions(Path out) throws IOException {
    file = out.resolve(FILE);
    try {
      Map<Object, Object> saved =
          Files.exists(file) ? new Yaml().load(TextFile.read(file)) : Map.of();
      Objects.requireNonNullElse(saved, Map.of())
          .forEach(
              (name, value) ->
                  before.put(
                      name.toString(),
                      (value instanceof List<?> list ? list : List.of(value))
                          .stream().map(Object::toString).toList()));
    } catch (RuntimeException e) {
      throw new IOException(file + ": each line must be like \"--time-limit: ['300']\"", e);
    }
  }

  /** Parses the command's line again, with the saved options that it lacks. */
  void restoreTo(CommandLine command) {
    now.putAll(Maps.filterKeys(before, KEPT::contains));
    List<String> words = new ArrayList<>();
    for (OptionSpec option : command.getParseResult().matchedOptionsSet()) {
      List<String> values =
          option.originalStringValues().stream()
              .map(
                  text ->
                      option.auxiliaryTypes()[0] == Path.class
                          ? Path.of(text).toAbsolutePath().normalize().toString()
                          : text)
              .toList();
      if (KEPT.contains(option.longestName())) {
        now.put(option.longestName(), values);
      } else {
        values.forEach(value -> words.add(option.longestName() + "=" + value));
      }
    }
    now.forEach((name, values) -> values.forEach(value -> words.add(name + "=" + value)));
    words.add("--");
    command
        .getParseResult()
        .matchedPositionalsSet()
        .forEach(word -> words.addAll(word.originalStringValues()));
    command.parseArgs(words.toArray(String[]::new));
  }

  /** Saves this run's options and the fingerprint of its rubric, and says what has changed. */
  void save(String rubric, Consumer<String> messages) throws IOException {
    now.put("rubric", List.of(Fingerprint.of(rubric)));
    now.forEach(
        (name, values) -> {
          if (!before.isEmpty() && !values.equals(before.get(name))) {
            messages.accept(
                "Changed since the last run: "
                    + (KEPT.contains(name)
                        ? name + " " + String.join(" ", values)
                        : "the " + name));
          }
        });
    Output.write(file, HEADING + new Yaml().dump(now));
  }
}
