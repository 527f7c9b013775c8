package dev.plywood.arena.games.mouse;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.nio.file.StandardCopyOption.REPLACE_EXISTING;

import dev.plywood.arena.check.Checklist;
import dev.plywood.arena.check.Submission;
import dev.plywood.arena.check.Unmet;
import dev.plywood.arena.process.ErrorLine;
import dev.plywood.arena.process.Folders;
import dev.plywood.arena.process.Launch;
import dev.plywood.arena.process.Transcript;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A built {@code MiniMax_search}.
 *
 * @param script plays one game, in a virtual window if it is asked to
 * @param needsWindow whether it is in C, and so uses the course's driver, which always opens one
 */
record MouseProgram(Submission home, String script, boolean needsWindow) {
  static final String C_SOURCE = "MiniMax_search\\.c(pp)?";
  private static final String NAME = "MiniMax_search";
  private static final String STUDENTS_OWN = "(?i)" + NAME + "(\\.(c|cpp|o))?|REPORT\\.TXT";
  private static final Pattern NO_DRIVER =
      Pattern.compile("reference to .main|(board_layout.h|MiniMax_search.h|core_GL\\S*): No such");

  private static final Pattern NO_WINDOW = Pattern.compile("open display|OpenGL GLX|Xvfb");

  /** How a game ended. */
  enum Ending {
    FED("won"),
    EATEN("was eaten"),
    STALLED("never finished");

    private final String words;

    Ending(String words) {
      this.words = words;
    }

    @Override
    public String toString() {
      return words;
    }
  }

  record Play(Ending ending, String output) {}

  /** Builds the hand-in against the course's driver, if it can be. */
  static Optional<MouseProgram> build(Submission submission, String script) throws IOException {
    Checklist checklist = submission.checklist();
    Optional<Path> inC = submission.find(C_SOURCE);
    if (!checklist.require(
        "source", "has the search's source", () -> submission.file(C_SOURCE + "|.*\\.java"))) {
      return Optional.empty();
    }
    Submission home =
        inC.or(() -> submission.find("(?-i)compile\\.sh|" + NAME))
            .map(submission::beside)
            .orElse(submission);
    if (inC.isPresent() && submission.options().driver().isPresent()) {
      addDriver(submission.options().driver().get(), home.folder());
    }
    boolean built =
        checklist.require(
            "build", "compile.sh builds " + NAME, () -> compile(home, inC.isPresent()));
    return built ? Optional.of(new MouseProgram(home, script, inC.isPresent())) : Optional.empty();
  }

  static String[] arguments(MouseGame game, int mode, int depth) {
    return Stream.of(game.seed(), game.cats(), game.cheeses(), mode, depth, game.smartness())
        .map(number -> number.toString().replaceFirst("\\.0$", ""))
        .toArray(String[]::new);
  }

  /** Plays a game at full speed, stopping the course's driver after so many rounds. */
  Play play(MouseGame game, int mode, int depth, int rounds) throws Unmet {
    boolean hasWindow = needsWindow && Launch.find("Xvfb").isPresent();
    Launch launch =
        home.launch("bash", "-c", script, "./" + NAME)
            .with(arguments(game, mode, depth))
            .setting("ROUNDS", Integer.toString(rounds))
            .setting("WINDOW", hasWindow ? "yes" : "")
            .setting("DISPLAY", "");
    Transcript run = launch.run("", home.options().timeLimit());
    String output = run.output();
    if (!run.succeeded()) {
      throw NO_WINDOW.matcher(output).find()
          ? Unmet.untried("it plays only in a window, which needs Xvfb and Mesa's OpenGL")
          : Unmet.of(run);
    }
    Ending ending =
        output.contains("Mouse lunch!")
            ? Ending.EATEN
            : output.contains("Happy, well-fed mouse!") ? Ending.FED : Ending.STALLED;
    Unmet.unless(
        ending != Ending.STALLED || output.contains(" rounds"),
        "it printed neither 'Happy, well-fed mouse!' nor 'Mouse lunch!'");
    return new Play(ending, output);
  }

  /** The driver's folder is often the course's starter, whose empty search must not be copied. */
  private static void addDriver(Path driver, Path home) throws IOException {
    for (Path file : Folders.children(driver.toRealPath())) {
      String name = Folders.name(file);
      Path copy = home.resolve(name);
      boolean isOwn =
          name.matches(STUDENTS_OWN) || (name.equals(NAME + ".h") && Files.exists(copy));
      if (Files.isRegularFile(file) && !isOwn && !Files.isDirectory(copy, NOFOLLOW_LINKS)) {
        try (InputStream in = Files.newInputStream(file)) {
          Files.copy(in, copy, REPLACE_EXISTING);
        }
        // The sandbox may run as another user, and the driver opens its sprites for writing.
        Files.setOwner(copy, Files.getOwner(home));
      }
    }
  }

  /** The course takes the search alone, and links it with a driver of its own. */
  private static Unmet noDriver() {
    return Unmet.untried(
        "it needs the course's driver and compile.sh; give their folder as --driver");
  }

  private static void compile(Submission home, boolean inC) throws Unmet, IOException {
    Path program = home.folder().resolve(NAME);
    boolean hasScript = Files.exists(home.folder().resolve("compile.sh"));
    if (inC && !hasScript && !Files.exists(program)) {
      throw noDriver();
    } else if (hasScript) {
      if (inC) {
        // The course's script goes on after a compile error, and would link what was left over.
        Files.deleteIfExists(home.folder().resolve(NAME + ".o"));
        Files.deleteIfExists(program);
      }
      Transcript run = home.launch("bash", "compile.sh").run("", home.options().timeLimit());
      if (!run.succeeded()) {
        throw NO_DRIVER.matcher(ErrorLine.in(run.output()).orElse("")).find()
            ? noDriver()
            : Unmet.of(run);
      }
    }
    Unmet.unless(home.files(NAME).contains(program), "there is no " + NAME);
    program.toFile().setExecutable(true, false);
  }
}
