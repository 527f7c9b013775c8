package dev.plywood.arena.process;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plywood.arena.Scripts;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What a confined program can and cannot do, on files and a listener that the test makes. */
class SandboxTest {
  private static final Duration PATIENCE = Duration.ofMinutes(1);

  @TempDir Path temp;
  private Path own;
  private Path library;
  private Workspace workspace;

  @BeforeEach
  void openSandbox() throws IOException {
    Scripts.assumeBubblewrapWorks();
    own = Files.createDirectory(temp.resolve("own"));
    library = Files.createDirectory(temp.resolve("library"));
    Files.setPosixFilePermissions(library, PosixFilePermissions.fromString("rwxrwxrwx"));
    Files.writeString(library.resolve("book"), "open");
    Path marks = Files.createDirectory(library.resolve("marks"));
    Files.writeString(marks.resolve("grades.csv"), "secret");
    Files.writeString(temp.resolve("other entry"), "secret");
    workspace = Sandbox.open(128, List.of(library), List.of(marks)).admit(own);
  }

  @Test
  void aProgramWritesOnlyInItsOwnFolderAndSeesNoSecrets() {
    Transcript run =
        shell(
            "echo mine > made; echo x > /tmp/x && cat ../library/book; echo x > ../library/new;"
                + " echo x > ../new; cat '../other entry' ../library/marks/grades.csv");
    assertThat(run.output()).startsWith("open").doesNotContain("secret");
    assertThat(own.resolve("made")).hasContent("mine");
    assertThat(library.resolve("new")).doesNotExist();
    assertThat(temp.resolve("new")).doesNotExist();
  }

  @Test
  void aProgramCannotReachAListenerOnThisMachine() throws IOException {
    try (ServerSocket listener = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
      String connect = ": < /dev/tcp/127.0.0.1/" + listener.getLocalPort();
      assertThat(Launch.of("bash", "-c", connect).run("", PATIENCE).succeeded()).isTrue();
      assertThat(shell(connect).succeeded()).isFalse();
    }
  }

  @Test
  void aProgramThatTakesTooMuchMemoryIsToldSo() {
    Transcript run = shell("head -c 200M /dev/zero | tail -c 200M | sleep 600");
    assertThat(run.failure()).isEqualTo("used over 128 MB of memory");
  }

  @Test
  void whatAProgramLeavesRunningEndsWithIt() {
    // The orphan holds the output open, so the run could not end while it lived.
    assertThat(shell("setsid sleep 600 & echo started").succeeded()).isTrue();
  }

  @Test
  void processesAndFilesAreLimitedForAUserWhoIsNotRoot() {
    assertThat(shell("ulimit -u; ulimit -f; [ $(id -u) != 0 ] && echo user").output())
        .isEqualTo("512\n250000\nuser\n");
  }

  @Test
  void aJvmStartsWithinTheLimitAndPrintsNothingOfOurs() {
    assertThat(workspace.launch("java", "-XshowSettings:vm", "-version").run("", PATIENCE).output())
        .doesNotContain("Picked up")
        .containsPattern("Max. Heap Size.*: \\d\\d\\.\\d+M");
  }

  private Transcript shell(String script) {
    return workspace.launch("bash", "-c", script).run("", PATIENCE);
  }
}
