package dev.plywood.arena.players;

import dev.plywood.arena.process.Launch;
import dev.plywood.search.console.UsageException;
import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** Reads a player's program as a user names it: a path, or a command with arguments. */
public final class Programs {
  private static final Pattern QUOTED = Pattern.compile("([\"'])(.*?)\\1", Pattern.DOTALL);
  private static final Pattern WORD = Pattern.compile("(?:\"[^\"]*\"|'[^']*'|[^\\s\"']+)++");

  private Programs() {}

  /**
   * How to start the program in the current directory. Quotes group words, and nothing else is
   * expanded.
   *
   * @throws UsageException if it cannot be started
   */
  public static Launch parse(String text) {
    return parse(text, Path.of(""));
  }

  /**
   * The same in another working folder, where the program is sought if it is not found from here.
   */
  public static Launch parse(String text, Path folder) {
    boolean isPath =
        new File(text).exists() || new File(folder.toAbsolutePath().toFile(), text).isFile();
    List<String> words = new ArrayList<>(isPath ? List.of(text) : split(text));
    if (words.isEmpty()) {
      throw new UsageException("a player cannot be blank");
    }
    String program = words.get(0);
    if (new File(program).isFile()) {
      words.set(0, new File(program).getAbsolutePath());
    } else if (!program.contains("/")
        && new File(folder.toAbsolutePath().toFile(), program).isFile()) {
      words.set(0, "./" + program);
    }
    Launch launch = Launch.of(words).in(folder);
    if (launch.obstacle().isPresent()) {
      throw new UsageException("cannot run '" + text + "': " + launch.obstacle().get());
    }
    return launch;
  }

  private static List<String> split(String text) {
    if (!WORD.matcher(text).replaceAll("").isBlank()) {
      throw new UsageException("'" + text + "' is not a file, and has an unclosed quote");
    }
    return WORD.matcher(text)
        .results()
        .map(word -> QUOTED.matcher(word.group()).replaceAll("$2"))
        .toList();
  }
}
