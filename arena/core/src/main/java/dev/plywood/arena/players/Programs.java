package dev.plywood.arena.players;

import com.google.common.base.Splitter;
import com.google.common.collect.Iterables;
import dev.plywood.arena.common.Fingerprint;
import dev.plywood.arena.process.Folders;
import dev.plywood.arena.process.Launch;
import dev.plywood.search.console.UsageException;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reads a player's program as a user names it: a path, or a command with arguments. */
public final class Programs {
  private static final Pattern QUOTED = Pattern.compile("([\"'])(.*?)\\1", Pattern.DOTALL);
  private static final Pattern WORD = Pattern.compile("(?:\"[^\"]*\"|'[^']*'|[^\\s\"']+)++");

  /** A file that the program probably writes, and that is no part of its code. */
  private static final Pattern WRITTEN = Pattern.compile("(?i)(log|\\.out|\\.txt)$");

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

  /** Changes with the program, with a jar that it may launch, or with a file that it is given. */
  public static String fingerprint(Launch launch, Collection<String> options) {
    String name = launch.command().get(0);
    Path program =
        name.contains("/") ? launch.directory().resolve(name) : Launch.find(name).orElseThrow();
    List<Path> files = new ArrayList<>(List.of(program));
    for (String word : Iterables.concat(Iterables.skip(launch.command(), 1), options)) {
      for (String part : Splitter.onPattern("[:=]").omitEmptyStrings().split(word)) {
        File file =
            new File(part).isAbsolute()
                ? new File(part)
                : new File(launch.directory().toFile(), part);
        if ((file.isFile() || file.isDirectory()) && !WRITTEN.matcher(part).find()) {
          files.add(file.toPath());
        }
      }
    }
    Path home = Folders.parent(realPath(program));
    Stream.of(home, home.resolve("target"))
        .flatMap(folder -> Folders.children(folder).stream())
        .filter(file -> file.toString().endsWith(".jar"))
        .forEach(files::add);
    return Fingerprint.ofFiles(files);
  }

  private static Path realPath(Path file) {
    try {
      return file.toRealPath();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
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
