package dev.plywood.arena;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plywood.arena.process.Launch;
import dev.plywood.arena.process.Transcript;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What every launcher promises, tried through a symlink, from elsewhere, in a path with spaces. */
class LaunchersIT {
  private static final Path ROOT = Path.of("../..").toAbsolutePath().normalize();

  @TempDir Path temp;

  static Stream<Path> launchers() {
    return Stream.of(
            "dots-and-boxes/game.py",
            "dots-and-boxes/dots-and-boxes",
            "schmess/schmess",
            "gobang/gobang",
            "gobang/pbrain-gobang",
            "mouse-cats/MiniMax_search",
            "arena/arena")
        .map(Path::of);
  }

  @ParameterizedTest
  @MethodSource("launchers")
  void beforeTheBuildItSaysToRunMaven(Path launcher) throws IOException {
    Transcript run = run(install(launcher), "--help");
    assertThat(run.status()).isEqualTo(1);
    assertThat(run.output()).isEmpty();
    assertThat(run.errors()).hasLineCount(1).contains("mvn package");
  }

  @ParameterizedTest
  @MethodSource("launchers")
  void aWrongArgumentGetsItsCauseThenTheHelpAndStatusTwo(Path launcher) throws IOException {
    Path link = install(launcher);
    addJar(launcher);
    Transcript help = run(link, "--help");
    assertThat(help.status()).as(help.errors()).isZero();
    assertThat(help.errors()).isEmpty();
    assertThat(help.output()).containsIgnoringCase("usage");

    Transcript wrong = run(link, "--no such option");
    assertThat(wrong.status()).isEqualTo(2);
    assertThat(wrong.output()).isEmpty();
    assertThat(wrong.errors().split("\n", 2))
        .satisfiesExactly(
            cause -> assertThat(cause).contains("--no such option"),
            rest -> assertThat(rest).isEqualTo(help.output()));
  }

  @ParameterizedTest
  @MethodSource("launchers")
  @EnabledOnOs(OS.LINUX)
  void itStartsWithinTwoGigabytesOfVirtualMemory(Path launcher) {
    Transcript help =
        Launch.of("sh", "-c", "ulimit -v 2000000 && exec \"$0\" --help", ROOT + "/" + launcher)
            .in(temp)
            .run("", Duration.ofMinutes(1));
    assertThat(help.status()).as(help.output()).isZero();
  }

  @ParameterizedTest
  @MethodSource("launchers")
  void anOldJavaIsNamedInOneLine(Path launcher) throws IOException {
    for (String version : List.of("1.8.0_472", "11.0.30", "16")) {
      String script = "#!/bin/sh\necho 'openjdk full version \"" + version + "+7\"' >&2\n";
      assertThat(Files.writeString(temp.resolve("java"), script).toFile().setExecutable(true))
          .isTrue();
      Transcript run =
          Launch.of(ROOT + "/" + launcher, "--help")
              .setting("PATH", temp + File.pathSeparator + System.getenv("PATH"))
              .run("", Duration.ofMinutes(1));
      assertThat(run.status()).isEqualTo(1);
      assertThat(run.output())
          .hasLineCount(1)
          .contains("needs Java 17", "version " + version + ".");
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "gobang/gobang",
        "gobang/pbrain-gobang",
        "java -jar gobang/target/gobang.jar",
        "schmess/schmess 0 1 --time 1",
        "schmess/schmess uci",
        "java -jar schmess/target/schmess.jar uci"
      })
  void aNetworkRunsOnTheVectorKernelsWithoutAWarning(String command) {
    Transcript run =
        Launch.of("sh", "-c", command + " --verbose")
            .in(ROOT)
            .separateErrors()
            .run("", Duration.ofMinutes(1));
    assertThat(run.errors()).isEqualTo("network kernels: vector\n");
  }

  /** Copies a launcher into a project of its own, and returns a relative link to it. */
  private Path install(Path launcher) throws IOException {
    Path copy = temp.resolve("my project").resolve(launcher);
    Files.createDirectories(copy.getParent());
    Files.copy(ROOT.resolve(launcher), copy, StandardCopyOption.COPY_ATTRIBUTES);
    Path bin = Files.createDirectory(temp.resolve("my bin"));
    return Files.createSymbolicLink(bin.resolve("a link"), bin.relativize(copy));
  }

  private void addJar(Path launcher) throws IOException {
    Path module = launcher.getParent();
    Path jar = module.resolve("target").resolve(module + ".jar");
    Path copy = temp.resolve("my project").resolve(jar);
    Files.createDirectories(copy.getParent());
    Files.copy(ROOT.resolve(jar), copy);
  }

  private Transcript run(Path link, String argument) {
    return Launch.of(link.toString(), argument)
        .in(temp)
        .setting("LC_ALL", "C")
        .separateErrors()
        .run("", Duration.ofMinutes(1));
  }
}
