package dev.plywood.handin;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.TimeZone;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class HandInsTest {
  private static final String LIBRARY = "common-search/src/main/java/lib/";

  @TempDir Path project;

  @BeforeEach
  void layOutAProject() throws IOException {
    write(LIBRARY + "Used.java", "/** Unlike {@link Node}. */\nclass Used { Reached r; }");
    write(LIBRARY + "Reached.java", "class Reached {}");
    write(LIBRARY + "Named.java", "class Named {}");
    write(LIBRARY + "Node.java", "class Node {}");
    write("common-search/jdk.sh", "");
    write("gobang/src/main/java/Main.java", "import lib.Used;\nclass Main { class Node {} }");
    write("gobang/src/main/resources/weights.txt", "1 2 3");
    write("gobang/gobang", "exec java -Xa \\\n  -Xb -jar \"$jar\"\n");
    write("gobang/src/handin/gobang", "exec java @JAVA_FLAGS@ Main\r\n");
    write("gobang/src/handin/Makefile", "all:");
    write("gobang/src/handin/TOURNAMENT", "15");
    write("gobang/src/handin/report.md", "{{students}}\n\nSee `Named.java`.");
    Files.write(
        write("gobang/target/gobang.jar", ""),
        new Zip("").text("Main$Node.class", "").text("lib/Node.class", "").toBytes());
  }

  @Test
  void aHandInHoldsOnlyTheLibraryThatItsCodeReachesOrItsReportNames() throws IOException {
    try (ZipFile zip = ZipFile.builder().setByteArray(pack("gobang", "", "mp2.zip")).get()) {
      assertThat(Collections.list(zip.getEntries()))
          .extracting(entry -> entry.getName().replace("mp2/", ""))
          .containsExactly(
              "Main$Node.class",
              "Main.java",
              "Makefile",
              "TOURNAMENT",
              "dev/plywood/jdk.sh",
              "gobang",
              "lib/Named.java",
              "lib/Reached.java",
              "lib/Used.java",
              "report.pdf",
              "weights.txt");
    }
  }

  @Test
  void theWrapperIsExecutableAndHasTheLaunchersFlags() throws IOException {
    try (ZipFile zip = ZipFile.builder().setByteArray(pack("gobang", "", "mp2.zip")).get()) {
      ZipArchiveEntry wrapper = zip.getEntry("mp2/gobang");
      assertThat(wrapper.getUnixMode() & 0777).isEqualTo(0755);
      assertThat(zip.getInputStream(wrapper))
          .hasBinaryContent("exec java -Xa -Xb Main\n".getBytes(UTF_8));
    }
  }

  @Test
  void anotherBuildInAnotherTimeZoneGivesTheSameBytes() throws IOException {
    byte[] first = pack("gobang", "Dvořák:1", "mp2.zip");
    TimeZone zone = TimeZone.getDefault();
    try {
      TimeZone.setDefault(TimeZone.getTimeZone("Pacific/Chatham"));
      assertThat(pack("gobang", "Dvořák:1", "mp2.zip")).isEqualTo(first);
    } finally {
      TimeZone.setDefault(zone);
    }
  }

  @Test
  void theMouseAlsoGoesByTheCoursesNameAndLeavesNoStaleCopy() throws IOException {
    for (String file :
        "MiniMax_search target/mouse-cats.jar src/handin/compile.sh src/handin/REPORT.TXT"
            .split(" ")) {
      write("mouse-cats/" + file, "");
    }
    pack("mouse-cats", "A:9", "MiniMaxSolution_9.zip");
    assertThat(pack("mouse-cats", "A:1;B:2", "MiniMaxSolution_1_2.zip"))
        .isEqualTo(Files.readAllBytes(project.resolve("mouse-cats/target/mouse-cats.zip")));
    assertThat(project.resolve("mouse-cats/target/MiniMaxSolution_9.zip")).doesNotExist();
  }

  @Test
  void binaryWeightsFailTheSchmessBuild() throws IOException {
    write("schmess/src/main/resources/net.bin", "\0\1");
    assertThatThrownBy(() -> pack("schmess", "", "schmess.zip")).hasMessageContaining("net.bin");
  }

  private byte[] pack(String module, String students, String zip) throws IOException {
    Game game = new Game(project.resolve(module));
    new HandIns(game, Students.parse(students)).write();
    return Files.readAllBytes(game.target(zip));
  }

  private Path write(String path, String text) throws IOException {
    Path file = project.resolve(path);
    Files.createDirectories(file.getParent());
    return Files.writeString(file, text);
  }
}
