package dev.plywood.arena.games.schmess;

import dev.plywood.arena.check.CheckOptions;
import dev.plywood.arena.check.Submission;
import dev.plywood.arena.process.Folders;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Two shell commands, as a grader would type them in a folder of a Schmess hand-in.
 *
 * @param run starts the program when it is given the two depths
 */
record Recipe(Path folder, String build, String run) {
  private static final Pattern MAIN =
      Pattern.compile("\\b(void|int)\\s+main\\s*\\(|__main__|sys\\.argv");
  private static final Pattern PACKAGE = Pattern.compile("(?m)^\\h*package\\s+([\\w.]+)");
  private static final Pattern PLAIN_WORD = Pattern.compile("[\\w./-]+");

  /** A source file with a main function. */
  private record Start(Path file, String code) {}

  /** The starter's class has a main of its own, and so may a test. The game's asks for a move. */
  private static final Comparator<Start> LIKELIEST_FIRST =
      Comparator.comparing(
              (Start start) -> Folders.name(start.file()).matches("(?i).*(test|backup|old).*"))
          .thenComparing(start -> !start.code().contains("Your move"))
          .thenComparing(start -> Folders.name(start.file()).startsWith("ChessState"));

  /** The grader's commands if there are any, and otherwise the usual ones for the language. */
  static Optional<Recipe> obvious(Submission submission) throws IOException {
    List<Start> starts = new ArrayList<>();
    for (Path file : submission.files(".*\\.(java|py|c|cc|cpp)")) {
      String code = Submission.text(file);
      if (MAIN.matcher(code).find()) {
        starts.add(new Start(file, code));
      }
    }
    Optional<Recipe> usual = starts.stream().min(LIKELIEST_FIRST).map(Recipe::usual);
    CheckOptions given = submission.options();
    Path folder =
        usual
            .map(Recipe::folder)
            .or(() -> submission.find(".*").map(Folders::parent))
            .orElse(submission.folder());
    String build = given.build().or(() -> usual.map(Recipe::build)).orElse("true");
    return given.run().or(() -> usual.map(Recipe::run)).map(run -> new Recipe(folder, build, run));
  }

  /** A word that a shell takes as it is. */
  static String quote(String word) {
    return PLAIN_WORD.matcher(word).matches() ? word : "'" + word.replace("'", "'\\''") + "'";
  }

  private static Recipe usual(Start start) {
    Path folder = Folders.parent(start.file());
    String name = Folders.name(start.file());
    if (name.endsWith(".py")) {
      return new Recipe(folder, "python3 -m py_compile " + quote(name), "python3 " + quote(name));
    } else if (!name.endsWith(".java")) {
      String extension = name.substring(name.lastIndexOf('.'));
      String compiler = extension.equals(".c") ? "gcc" : "g++";
      return new Recipe(folder, compiler + " -O2 -o schmess *" + extension + " -lm", "./schmess");
    }
    Matcher inPackage = PACKAGE.matcher(start.code());
    String type = (inPackage.find() ? inPackage.group(1) + "." : "") + name.replace(".java", "");
    // Every byte is a character in Latin-1, so an accent in a comment cannot stop the build.
    return new Recipe(folder, "javac -encoding ISO-8859-1 -d . *.java", "java " + quote(type));
  }
}
