package dev.plywood.arena.process;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.plywood.arena.Scripts;
import dev.plywood.arena.common.Termination;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ChildTest {
  private static final Duration PATIENCE = Duration.ofMinutes(1);

  @TempDir Path folder;

  @Test
  void givesTheOutputExactlyAndTheStatus() {
    Transcript run = shell("cat; echo bad >&2; exit 3").separateErrors().run("é\r\nend", PATIENCE);
    assertThat(run.output()).isEqualTo("é\r\nend");
    assertThat(run.errors()).isEqualTo("bad\n");
    assertThat(run.status()).isEqualTo(3);
  }

  @Test
  void aProgramThatNeverReadsCannotBlockUs() {
    Transcript run = shell("sleep 600").run("x".repeat(1 << 20), Duration.ofMillis(100));
    assertThat(run.fault().orElseThrow().kind()).isEqualTo(Termination.TIMEOUT);
  }

  @ParameterizedTest
  @ValueSource(strings = {"cat /dev/zero", "yes $(printf %0999d 0)"})
  void aFloodIsCutOff(String script) {
    assertThat(shell(script).run("", PATIENCE).fault().orElseThrow().kind())
        .isEqualTo(Termination.FLOOD);
  }

  @Test
  void onlyTheEndOfStandardErrorIsKept() {
    Transcript run = shell("seq 100000 >&2").separateErrors().run("", PATIENCE);
    assertThat(run.errors()).endsWith("100000\n").hasSizeLessThanOrEqualTo(8192);
  }

  @Test
  @EnabledOnOs(OS.LINUX)
  void anExitIsNoticedThoughAnOrphanHoldsThePipeOpen() throws Misconduct {
    try (Child child = shell("sleep 600 & sleep 0.1; exit 7").start()) {
      assertThatThrownBy(() -> child.expectLine(Deadline.after(PATIENCE)))
          .hasMessage("exited with status 7");
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"./worker &", "(./worker &)", "(env -i ./worker &)", "(setsid ./worker &)"})
  @EnabledOnOs(OS.LINUX)
  void closingKillsChildrenAndOrphans(String start) throws Exception {
    Scripts.write(folder.resolve("worker"), "trap '' TERM; echo $$ > pid; echo up; sleep 600");
    try (Child child = shell(start + "\nsleep 600").start()) {
      assertThat(child.expectLine(Deadline.after(PATIENCE))).isEqualTo("up");
      assertThat(Scripts.isRunning(folder.resolve("pid"))).isTrue();
    }
    assertThat(Scripts.isRunning(folder.resolve("pid"))).isFalse();
  }

  @Test
  void anEnginesLineMayEndInAnyWayAndHoldAnyBytes() throws Misconduct {
    try (Child child = shell("printf 'a\\rb\\r\\n\\377c\\n'").start()) {
      for (String line : List.of("a", "b", "\uFFFDc")) {
        assertThat(child.expectLine(Deadline.after(PATIENCE))).isEqualTo(line);
      }
    }
  }

  @Test
  void aLongDialogueKeepsItsStartAndItsEnd() {
    Dialogue dialogue = new Dialogue();
    shell("read -r n; seq $n").recordedIn(dialogue).run("20000\n", PATIENCE);
    assertThat(dialogue.take())
        .startsWith("$ sh -c read -r n; seq $n\n< 20000\n1\n2\n")
        .contains("left out")
        .endsWith("19999\n20000")
        .hasSizeLessThan(13_000);
    assertThat(dialogue.take()).isEmpty();
  }

  @Test
  void outputCannotSteerTheTerminal() {
    assertThat(Excerpt.of("\033[2J\r")).doesNotContain("\033", "\r").contains("[2J\\r");
  }

  private Launch shell(String script) {
    return Launch.of("sh", "-c", script).in(folder);
  }
}
