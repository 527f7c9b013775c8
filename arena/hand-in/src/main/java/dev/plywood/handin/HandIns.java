package dev.plywood.handin;

import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.SortedMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What goes into each course's zip. Maven runs this after it has packaged a game. */
public final class HandIns {
  private static final int GOBANG_MAX_BYTES = 10_000_000;
  private static final int GOBANG_MAX_PAGES = 2;
  private static final Pattern JAVA_FLAGS = Pattern.compile("\\bjava\\s+(-[^$]*?)-jar ");

  /** Where the script that starts Java lies: from a game's module, and among a zip's sources. */
  private static final String JDK_SCRIPT = "../common-search/jdk.sh";

  private static final String PACKED_JDK_SCRIPT = "dev/plywood/jdk.sh";

  private final Game game;
  private final Students students;

  HandIns(Game game, Students students) {
    this.game = game;
    this.students = students;
  }

  /** Takes the game's folder, then {@code students=} and the value of that Maven property. */
  public static void main(String[] arguments) throws IOException {
    // Maven expands any ${...} in an argument; the system property is what was typed.
    String students = System.getProperty("students", arguments[1].replaceFirst("^students=", ""));
    new HandIns(new Game(Path.of(arguments[0])), Students.parse(students)).write();
  }

  void write() throws IOException {
    switch (game.name()) {
      case "dots-and-boxes" -> dotsAndBoxes();
      case "schmess" -> schmess();
      case "gobang" -> gobang();
      case "mouse-cats" -> mouseCats();
      default -> throw new HandInException("no course takes " + game.name());
    }
  }

  private void dotsAndBoxes() throws IOException {
    String readme = template("readme.txt");
    Zip zip =
        new Zip("")
            .script("game.py", launcher("game.py"))
            .script("src/" + PACKED_JDK_SCRIPT, game.text(JDK_SCRIPT))
            .file("dots-and-boxes.jar", game.jar())
            .files("src/", game.sources(readme))
            .files("src/", game.resources())
            .script("compile.sh", template("compile.sh"))
            .text("readme.txt", students.fill(readme, 1))
            .text("problems.txt", students.fill(template("problems.txt"), 1))
            .text("connect4-report.txt", students.fill(template("connect4-report.txt"), 1));
    Files.write(game.target("Hw2.zip"), zip.toBytes());
  }

  private void schmess() throws IOException {
    Map<String, byte[]> resources = game.resources();
    resources.forEach(HandIns::requireText);
    String readme = template("README.txt");
    Zip zip =
        new Zip("")
            .files("", game.sources(readme))
            .files("", resources)
            .script(PACKED_JDK_SCRIPT, game.text(JDK_SCRIPT))
            .script("build.bash", template("build.bash"))
            .text("README.txt", students.fill(readme, 1));
    Files.write(game.target("schmess.zip"), zip.toBytes());
  }

  private void gobang() throws IOException {
    String report = template("report.md");
    byte[] pdf = Report.render(report, students.lines(1), GOBANG_MAX_PAGES);
    SortedMap<String, byte[]> sources = game.sources(report);
    byte[] zip =
        new Zip("mp2/")
            .files("", sources)
            .files("", game.classesOf(sources.keySet()))
            .files("", game.resources())
            .script("gobang", template("gobang").replace("@JAVA_FLAGS@", javaFlags()))
            .script(PACKED_JDK_SCRIPT, game.text(JDK_SCRIPT))
            .text("Makefile", template("Makefile"))
            .text("TOURNAMENT", template("TOURNAMENT"))
            .file("report.pdf", pdf)
            .toBytes();
    if (zip.length >= GOBANG_MAX_BYTES) {
      throw new HandInException("mp2.zip has " + zip.length + " bytes; the course allows 10 MB");
    }
    Files.write(game.target("report.pdf"), pdf);
    Files.write(game.target("mp2.zip"), zip);
  }

  private void mouseCats() throws IOException {
    String report = template("REPORT.TXT");
    byte[] zip =
        new Zip("")
            .script("MiniMax_search", launcher("MiniMax_search"))
            .script("src/" + PACKED_JDK_SCRIPT, game.text(JDK_SCRIPT))
            .file("mouse-cats.jar", game.jar())
            .files("src/", game.sources(report))
            .files("src/", game.resources())
            .script("compile.sh", template("compile.sh"))
            .text("REPORT.TXT", students.fill(report, 2))
            .toBytes();
    Files.write(game.target("mouse-cats.zip"), zip);
    // A copy from an earlier build has old code or other names, and could be handed in by mistake.
    try (DirectoryStream<Path> stale =
        Files.newDirectoryStream(game.target(""), "MiniMaxSolution_*.zip")) {
      for (Path copy : stale) {
        Files.delete(copy);
      }
    }
    String numbers = students.numbersForFileName();
    if (!numbers.isEmpty()) {
      Files.write(game.target("MiniMaxSolution_" + numbers + ".zip"), zip);
    }
  }

  /** One of the module's own launchers, for a zip that keeps its sources in {@code src/}. */
  private String launcher(String name) throws IOException {
    return game.text(name).replace(JDK_SCRIPT, "src/" + PACKED_JDK_SCRIPT);
  }

  private String template(String name) throws IOException {
    return game.text("src/handin/" + name);
  }

  /** The launcher's own flags, so that the hand-in plays just as the launcher does. */
  private String javaFlags() throws IOException {
    Matcher flags = JAVA_FLAGS.matcher(game.text("gobang").replace("\\\n", " "));
    if (!flags.find()) {
      throw new HandInException("gobang/gobang must hold 'java FLAGS -jar', without variables");
    }
    return flags.group(1).strip().replaceAll("\\s+", " ");
  }

  private static void requireText(String name, byte[] bytes) {
    for (byte b : bytes) {
      if (b < ' ' && !Character.isWhitespace(b)) {
        throw new HandInException(
            "the Schmess course takes text only, and " + name + " is not ASCII");
      }
    }
  }
}
