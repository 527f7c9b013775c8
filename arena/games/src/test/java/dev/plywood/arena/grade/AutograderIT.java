package dev.plywood.arena.grade;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import dev.plywood.arena.HandIn;
import dev.plywood.arena.Scripts;
import dev.plywood.arena.process.Launch;
import dev.plywood.arena.process.Transcript;
import dev.plywood.arena.roster.Upload;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The packed autograder's two scripts, run in the layout that Gradescope gives them. */
class AutograderIT {
  @TempDir Path temp;

  @Test
  void itInstallsWhatIsMissingAndWritesGradescopesResults() throws IOException {
    Path zip = temp.resolve("autograder.zip");
    run(
        Launch.of(
            "../arena", "autograder", "gobang", "--out", zip.toString(), "--run", "sh 'my ai'"));
    Path root = temp.resolve("autograder");
    Path source = Files.createDirectories(root.resolve("source"));
    Upload.ofPackage(zip).unpack(source, name -> true);
    Files.copy(
        source.resolve("run_autograder"),
        root.resolve("run_autograder"),
        StandardCopyOption.COPY_ATTRIBUTES);
    new HandIn(root.resolve("submission")).file("my ai", HandIn.filling("a b c d e"));

    Scripts.write(temp.resolve("bin/dpkg"), "[ \"$2\" != make ]");
    Scripts.write(temp.resolve("bin/apt-get"), "echo \"$@\"");
    String path = temp.resolve("bin") + File.pathSeparator + System.getenv("PATH");
    assertThat(run(Launch.of("source/setup.sh").in(root).setting("PATH", path)))
        .endsWith("install -y --no-install-recommends make\n");
    run(Launch.of("./run_autograder").in(root));

    JsonObject results =
        JsonParser.parseString(Files.readString(root.resolve("results/results.json")))
            .getAsJsonObject();
    assertThat(results.get("score").getAsInt())
        .as("conduct and random, but no wrapper")
        .isEqualTo(40);
    assertThat(results.getAsJsonArray("tests").get(0).getAsJsonObject().has("score")).isFalse();
    assertThat(results.getAsJsonArray("tests").get(1).toString())
        .contains(
            "\"name\":\"build\"",
            "\"score\":0",
            "\"max_score\":10",
            "./gobang does not exist",
            "\"visibility\":\"visible\"");
  }

  private static String run(Launch launch) {
    Transcript run = launch.run("", Duration.ofMinutes(5));
    assertThat(run.succeeded()).as(run.output()).isTrue();
    return run.output();
  }
}
