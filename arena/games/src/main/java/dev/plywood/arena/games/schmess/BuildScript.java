package dev.plywood.arena.games.schmess;

import dev.plywood.arena.check.Recipe;
import dev.plywood.arena.check.Submission;
import dev.plywood.arena.process.Folders;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A Schmess build script. It may have any name, and a comment in it says how to run the program.
 *
 * @param command that comment's command, without the two depths
 */
record BuildScript(Path file, String command) {
  private static final String NAMES = ".*\\.(ba|z)?sh|[^.]*|build.*";
  private static final String DEPTH = "\\s+(?:\\d+|<[^>]*>|\\[[^]]*]|[A-Z_]{4,}\\d?)";
  private static final String RUNNER =
      "(?:java|python[\\d.]*|pypy3?|node|ruby|perl|php|lua|julia|mono|dotnet|go|cargo|scala|kotlin"
          + "|bash|sh)\\s+|\\./";

  /** {@code # To run: ./chess 3 5}, then {@code #anything 3 5}, then {@code # java Chess}. */
  private static final List<Pattern> COMMENTS =
      List.of(
          Pattern.compile("#(?!!)(?:.*?[\\s:`'\"])??((?:" + RUNNER + ")\\S.*?)" + DEPTH + DEPTH),
          Pattern.compile("#\\s*([\\w/.-]+(?: [\\w/.-]+){0,3}) \\d+ \\d+\\s*$"),
          Pattern.compile("#\\s*((?:" + RUNNER + ")\\S+)\\s*$"));

  static Optional<BuildScript> in(Submission submission) throws IOException {
    List<Path> scripts =
        submission.files(NAMES).stream()
            .sorted(Comparator.comparing(file -> !name(file).contains("build")))
            .toList();
    for (Pattern comment : COMMENTS) {
      for (Path file : scripts) {
        for (String line : Submission.text(file).lines().filter(BuildScript::isShort).toList()) {
          Matcher found = comment.matcher(line.strip());
          if (found.lookingAt() && !name(file).startsWith("readme")) {
            return Optional.of(new BuildScript(file, found.group(1)));
          }
        }
      }
    }
    return Optional.empty();
  }

  Recipe recipe() {
    String build =
        name(file).equals("makefile") ? "make" : "bash " + Recipe.quote(Folders.name(file));
    return new Recipe(Folders.parent(file), build, command);
  }

  private static boolean isShort(String line) {
    return line.length() < 300;
  }

  private static String name(Path file) {
    return Folders.name(file).toLowerCase(Locale.ROOT);
  }
}
