package dev.plywood.arena.assignment;

import com.google.common.base.Splitter;
import dev.plywood.arena.check.CheckOptions;
import dev.plywood.arena.check.Recipe;
import dev.plywood.arena.check.Submission;
import dev.plywood.arena.check.Unmet;
import dev.plywood.arena.common.TextFile;
import dev.plywood.arena.process.Folders;
import dev.plywood.arena.process.Launch;
import dev.plywood.arena.process.Scratch;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Compiles a student's agents against the teacher's game, and starts them, all in the sandbox. */
final class AgentBuild {
  static final String CONTEST_AGENT = "ContestAgent";

  private static final String JUDGE = ".judge";
  private static final Pattern PACKAGE = Pattern.compile("(?m)^\\h*package\\s+([\\w.]+)");
  private static final Pattern LIBRARY_SEARCH =
      Pattern.compile(
          "\\bnew\\s+(?:dev\\.plywood\\.search\\.)?(Minimax|AlphaBeta|Expectimax)\\s*<|\\bTournamentSearch\\b");
  private static final List<Path> ARENA =
      Splitter.on(File.pathSeparator)
          .omitEmptyStrings()
          .splitToStream(System.getProperty("java.class.path"))
          .map(entry -> Path.of(entry).toAbsolutePath().normalize())
          .filter(Files::exists)
          .toList();

  private final GameSources game;
  private final Submission home;
  private final List<String> gameFiles = new ArrayList<>();
  private final Set<Path> compiled = new HashSet<>();

  /** Replaces the student's copy of the game with the teacher's. */
  AgentBuild(GameSources game, Submission submission) throws IOException {
    this.game = game;
    home = submission.showing(ARENA);
    for (Path source : home.files(".*\\.java")) {
      Files.writeString(source, TextFile.read(source));
    }
    Path judge = home.folder().resolve(JUDGE);
    new Scratch(judge).close();
    Files.setOwner(Files.createDirectory(judge), Files.getOwner(home.folder()));
    for (Map.Entry<String, String> file : game.observed().entrySet()) {
      for (Path copy : home.files("(?-i)" + Pattern.quote(file.getKey()))) {
        Files.deleteIfExists(copy);
      }
      gameFiles.add(Files.writeString(judge.resolve(file.getKey()), file.getValue()).toString());
    }
  }

  /**
   * Compiles several agents in one go, which is quicker. If that fails, each is tried by itself.
   */
  void tryTogether(Collection<String> agents) {
    List<Path> files = agents.stream().flatMap(agent -> source(agent).stream()).toList();
    if (!files.isEmpty() && javac(files).run("", home.options().timeLimit()).succeeded()) {
      compiled.addAll(files);
    }
  }

  /** How to put an agent's search to the test. */
  Launch search(String agent) throws Unmet, IOException {
    return harness("search", game.beside(GameSources.OBSERVED), agent);
  }

  /** Warns if the search that passed may be the library's. */
  void requireOwnWork(String agent) throws Unmet, IOException {
    if (LIBRARY_SEARCH.matcher(Submission.text(source(agent).orElseThrow())).find()) {
      throw Unmet.warning("it uses one of the library's searches")
          .doubting("read whether the search is the student's own");
    }
  }

  /**
   * How to start the contest's entry: its agent, or else the grader's command for a UGI program.
   */
  Launch entry() throws Unmet, IOException {
    CheckOptions options = home.options();
    if (source(CONTEST_AGENT).isPresent() || options.run().isEmpty()) {
      return harness("ugi", game.game().code().type().getName(), CONTEST_AGENT);
    }
    Submission top = home.find("[^.].*(?<!\\.java|\\.class)").map(home::beside).orElse(home);
    new Recipe(top.folder(), options.build().orElse("true"), "").build(top);
    return top.shell(options.run().get());
  }

  private Launch harness(String mode, String rules, String agent) throws Unmet, IOException {
    Path file = source(agent).orElseThrow(() -> new Unmet("there is no " + agent + ".java"));
    if (!compiled.contains(file)) {
      home.run(javac(List.of(file)).recordedIn(home.checklist().dialogue()), "");
    }
    Matcher inPackage = PACKAGE.matcher(Submission.text(file));
    return home.workspace()
        .launch(
            tool("java"),
            "-XX:+UseSerialGC",
            "-XX:-UsePerfData",
            "-Dslf4j.provider=org.slf4j.helpers.NOP_FallbackServiceProvider",
            "-cp",
            classPath(),
            Harness.class.getName())
        .with(
            mode,
            JUDGE,
            rules,
            game.game().setup(),
            (inPackage.find() ? inPackage.group(1) + "." : "") + agent)
        .in(home.folder())
        .separateErrors();
  }

  private Launch javac(List<Path> files) {
    // The other sources may lie in any of the hand-in's folders.
    String sourcePath =
        Stream.concat(
                files.stream().map(Folders::parent),
                Folders.tree(home.folder()).filter(Files::isDirectory))
            .map(folder -> "./" + home.name(folder))
            .distinct()
            .collect(Collectors.joining(File.pathSeparator, "", File.pathSeparator + "."));
    return home.workspace()
        .launch(
            tool("javac"),
            "-J-XX:TieredStopAtLevel=1",
            "-J-XX:+UseSerialGC",
            "-encoding",
            "UTF-8",
            "-proc:none",
            "-nowarn",
            "-cp",
            classPath(),
            "-sourcepath",
            sourcePath,
            "-d",
            JUDGE)
        .with(gameFiles.toArray(String[]::new))
        .with(files.stream().map(file -> "./" + home.name(file)).toArray(String[]::new))
        .in(home.folder());
  }

  private Optional<Path> source(String agent) {
    return home.find("(?-i)" + agent + "\\.java");
  }

  private static String classPath() {
    return ARENA.stream().map(Path::toString).collect(Collectors.joining(File.pathSeparator));
  }

  private static String tool(String name) {
    return Launch.find(name).isPresent()
        ? name
        : Path.of(System.getProperty("java.home"), "bin", name).toString();
  }
}
