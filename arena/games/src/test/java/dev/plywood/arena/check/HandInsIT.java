package dev.plywood.arena.check;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plywood.arena.process.Launch;
import dev.plywood.arena.process.Transcript;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.text.PDFTextStripper;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Our four zips on a grader's machine: a path with spaces, the C locale and no Maven. {@code arena
 * check} holds them to the course's rules, and the rest of each test to our own.
 */
class HandInsIT {
  private static final Path ROOT = Path.of("../..").toAbsolutePath().normalize();

  @TempDir Path temp;
  private Path folder;
  private List<String> entries;

  @BeforeEach
  void hideMaven() throws IOException {
    Path stub = Files.createDirectory(temp.resolve("bin")).resolve("mvn");
    assertThat(Files.writeString(stub, "#!/bin/sh\nexit 127\n").toFile().setExecutable(true))
        .isTrue();
    folder = temp.resolve("a grader's folder");
  }

  @Test
  void dotsAndBoxesPassesAndRebuildsFromItsSources() throws IOException {
    assertThat(check("dots-and-boxes/target/Hw2.zip")).contains("PASS  RobotPlayer.turn");
    assertThat(entries)
        .contains("game.py", "readme.txt", "problems.txt", "connect4-report.txt")
        .noneMatch(name -> name.endsWith("/Expectimax.java"));
    requireFilesNamedIn(Files.readString(folder.resolve("readme.txt")));
    run(folder, "./compile.sh");
    assertThat(run(temp, folder + "/game.py", "RobotPlayer", "RobotPlayer"))
        .endsWith("o wins 6-3\n");
  }

  @Test
  void schmessPassesAndItsTournamentSearchWorksInTheBareBuild() throws IOException {
    assertThat(check("schmess/target/schmess.zip")).contains("PASS  bash build.bash builds it");
    assertThat(entries)
        .contains("Chess.java", "ChessState.java", "build.bash")
        .allMatch(name -> !name.endsWith(".class") && !name.endsWith(".jar"));
    requireResourcesOf("schmess", "");
    requireFilesNamedIn(Files.readString(folder.resolve("README.txt")));
    assertThat(run(folder, "java", "Chess", "1", "0", "--time", "50", "--verbose"))
        .startsWith("network kernels: plain\n")
        .contains("Your move?");
  }

  @Test
  void gobangPassesAndHoldsOnlyOurOwnCode() throws IOException {
    assertThat(check("gobang/target/mp2.zip")).contains("PASS  beats a random mover as light");
    assertThat(entries)
        .contains("mp2/dev/plywood/gobang/console/Main.class")
        .filteredOn(name -> !name.startsWith("mp2/dev/plywood/"))
        .containsExactly("mp2/Makefile", "mp2/TOURNAMENT", "mp2/gobang", "mp2/report.pdf");
    requireResourcesOf("gobang", "mp2/");
    requireFilesNamedIn(textOf(folder.resolve("mp2/report.pdf")));
    assertThat(run(temp, folder + "/mp2/gobang", "--verbose"))
        .startsWith("network kernels: vector\n");
    // The course's referee reads standard error too, and a second is enough to load the kernels.
    assertThat(
            launch(temp, folder + "/mp2/gobang", "--move-time", "1000")
                .run("f6\n", limit())
                .output())
        .contains("Move played: f6")
        .doesNotContainIgnoringCase("warning", "kernels", "incubator");
  }

  @Test
  void theMousePassesAndAlphaBetaMakesMinimaxsMoves() throws IOException {
    assertThat(check("mouse-cats/target/mouse-cats.zip")).contains("PASS  alpha-beta plays at");
    assertThat(entries).contains("MiniMax_search", "mouse-cats.jar", "compile.sh", "REPORT.TXT");
    requireFilesNamedIn(Files.readString(folder.resolve("REPORT.TXT")));
    assertThat(trace("1")).contains("\"mouse\":").isEqualTo(trace("0"));
  }

  /** Nothing may fail, and only the blanks for names, or a drawn game, may draw a warning. */
  private String check(String zip) throws IOException {
    Path file = ROOT.resolve(zip);
    try (ZipFile contents = new ZipFile(file.toFile())) {
      entries = contents.stream().map(ZipEntry::getName).toList();
    }
    String lines = run(temp, ROOT + "/arena/arena", "check", file + "", "--keep", folder + "");
    assertThat(lines.lines())
        .allMatch(
            line ->
                line.matches(
                    "PASS .*|WARN .*(still blank|a draw).*|Requirements: .*|.*not in a sandbox.*"));
    for (String name : entries) {
      if (name.matches("(?i).*\\.txt")) {
        assertThat(folder.resolve(name)).content().doesNotContain("{{");
      }
    }
    return lines;
  }

  private static String textOf(Path pdf) throws IOException {
    try (PDDocument document = Loader.loadPDF(pdf.toFile())) {
      return new PDFTextStripper().getText(document);
    }
  }

  private void requireFilesNamedIn(String writtenPart) {
    Pattern.compile("\\w+\\.java")
        .matcher(writtenPart)
        .results()
        .map(MatchResult::group)
        .forEach(file -> assertThat(entries).as(file).anyMatch(name -> name.endsWith(file)));
  }

  /** The learned weights. */
  private void requireResourcesOf(String module, String prefix) throws IOException {
    Path resources = ROOT.resolve(module + "/src/main/resources");
    try (Stream<Path> files = Files.exists(resources) ? Files.walk(resources) : Stream.empty()) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        assertThat(folder.resolve(prefix + resources.relativize(file)))
            .hasSameBinaryContentAs(file);
      }
    }
  }

  private String trace(String mode) {
    String program = folder + "/MiniMax_search";
    return run(temp, program, "7", "2", "2", mode, "5", "0.8", "--headless", "--trace");
  }

  private String run(Path directory, String... command) {
    Transcript run = launch(directory, command).run("", limit());
    assertThat(run.status()).as("%s%s", run.output(), run.fault()).isZero();
    return run.output();
  }

  private Launch launch(Path directory, String... command) {
    return Launch.of(command)
        .in(directory)
        .setting("LC_ALL", "C")
        .setting("PATH", temp.resolve("bin") + File.pathSeparator + System.getenv("PATH"));
  }

  private static Duration limit() {
    return Duration.ofMinutes(8);
  }
}
