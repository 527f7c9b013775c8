package dev.plywood.arena.check;

import dev.plywood.arena.common.Bundled;
import dev.plywood.arena.process.Folders;
import dev.plywood.arena.process.Launch;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Two shell commands, as a grader would type them in a folder of a hand-in.
 *
 * @param run starts the program when it is given the course's arguments
 */
public record Recipe(Path folder, String build, String run) {
  private static final Pattern MAIN =
      Pattern.compile("\\b(void|int)\\s+main\\s*\\(|__main__|sys\\.argv|argparse");
  private static final Pattern PACKAGE = Pattern.compile("(?m)^\\h*package\\s+([\\w.]+)");
  private static final Pattern PLAIN_WORD = Pattern.compile("[\\w./-]+");

  /** A source file with a main function. */
  private record Start(Path file, String code) {}

  /** A starter's class has a main of its own, and so may a test. The game's prints its phrase. */
  private static Comparator<Start> likeliestFirst(String phrase) {
    return Comparator.comparing(
            (Start start) ->
                Folders.name(start.file()).matches("(?i).*(test|backup|old|referee).*"))
        .thenComparing(start -> !start.code().contains(phrase))
        .thenComparing(start -> Folders.name(start.file()).contains("State"));
  }

  /**
   * The grader's commands if there are any, and otherwise the usual ones for the language.
   *
   * @param phrase something that the course has the program print
   */
  public static Optional<Recipe> obvious(Submission submission, String phrase) throws IOException {
    List<Start> starts = new ArrayList<>();
    for (Path file : submission.files(".*\\.(java|py|c|cc|cpp)")) {
      String code = Submission.text(file);
      if (MAIN.matcher(code).find()) {
        starts.add(new Start(file, code));
      }
    }
    Optional<Recipe> usual = starts.stream().min(likeliestFirst(phrase)).map(Recipe::usual);
    CheckOptions given = submission.options();
    Path folder =
        usual
            .map(Recipe::folder)
            .or(() -> submission.find(".*").map(Folders::parent))
            .orElse(submission.folder());
    String build = given.build().or(() -> usual.map(Recipe::build)).orElse("true");
    return given.run().or(() -> usual.map(Recipe::run)).map(run -> new Recipe(folder, build, run));
  }

  /**
   * Builds the hand-in as the test of a check. C and C++ that today's compiler refuses are tried
   * again by the standards that were the default when the courses were given.
   */
  public void build(Submission submission) throws Unmet {
    Submission home = submission.in(folder);
    try {
      home.run(home.shell(build), "");
    } catch (Unmet unmet) {
      Launch older =
          home.launch(
              "bash", "-c", Bundled.text(Recipe.class, "older-compilers.sh"), "bash", build);
      if (unmet.isUntried()
          || home.find(".*\\.(c|cc|cpp|cxx)").isEmpty()
          || !older.run("", home.options().timeLimit()).succeeded()) {
        throw unmet;
      }
      throw Unmet.warning(
          "it builds only as C++14 or C11; by today's default " + unmet.getMessage());
    }
  }

  /** A word that a shell takes as it is. */
  public static String quote(String word) {
    return PLAIN_WORD.matcher(word).matches() ? word : "'" + word.replace("'", "'\\''") + "'";
  }

  private static Recipe usual(Start start) {
    Path folder = Folders.parent(start.file());
    String name = Folders.name(start.file());
    if (name.endsWith(".py")) {
      return new Recipe(folder, "python3 -m py_compile " + quote(name), "python3 " + quote(name));
    } else if (!name.endsWith(".java")) {
      String extension = name.substring(name.lastIndexOf('.'));
      String build =
          (extension.equals(".c") ? "gcc" : "g++")
              + " -O2 -pthread -o program *"
              + extension
              + " -lm";
      return new Recipe(folder, build, "./program");
    }
    Matcher inPackage = PACKAGE.matcher(start.code());
    String type = (inPackage.find() ? inPackage.group(1) + "." : "") + name.replace(".java", "");
    // Every byte is a character in Latin-1, so an accent in a comment cannot stop the build.
    return new Recipe(folder, "javac -encoding ISO-8859-1 -d . *.java", "java " + quote(type));
  }
}
