package dev.plywood.arena.check;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plywood.arena.HandIn;
import dev.plywood.arena.Invocation;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What checking does for any course. */
class CheckCommandTest {
  @TempDir Path temp;
  private HandIn work;

  @BeforeEach
  void makeFolder() {
    work = new HandIn(temp.resolve("work"));
  }

  @Test
  void aBuildThatHangsIsStopped() throws IOException {
    assertThat(work.file("build.bash", "#java Chess 3 5\nsleep 60\n").check(1, "--time-limit", "1"))
        .contains("FAIL  bash build.bash builds it: it was still running after 1 s");
  }

  @Test
  void aDotsRobotThatBreaksTheRulesIsCaught() throws IOException {
    work.file(
        "game.py",
        """
        class Player:
            def __init__(self, mark): pass
        class HumanPlayer(Player):
            def turn(self, board): board[0].append((14, 15)); return board
        class RobotPlayer(Player):
            def turn(self, board): return [(0, 1), (1, 2)], []
        """);
    assertThat(String.join("\n", work.check(1)))
        .contains(
            "FAIL  has a readme: there is no such file",
            "HumanPlayer(\"z\") raised nothing",
            "drawing [(0, 1), (1, 2)] was not one whole turn",
            "turn changed the board that it was given");
  }

  @Test
  void anUnknownCourseCanBeNamed() throws IOException {
    work.file("notes.txt", "");
    assertThat(work.check(1)).anyMatch(line -> line.endsWith("give --course"));
    assertThat(work.check(1, "--course", "Schmess")).contains("PASS  is for the schmess course");
    assertThat(work.check(2, "--course", "go")).isEmpty();
  }

  @Test
  void theStudentsFolderIsLeftAsItWas() throws IOException {
    work.file("build.bash", "#true 3 5\ntouch built\n");
    assertThat(work.check(1)).contains("PASS  bash build.bash builds it");
    assertThat(work.folder().resolve("built")).doesNotExist();
  }

  @Test
  void aLinkCannotMakeUsReadAnotherFile() throws IOException {
    Path secret = Files.writeString(temp.resolve("marks"), "secret");
    Files.createSymbolicLink(work.gobang().folder().resolve("mp2/TOURNAMENT"), secret);
    assertThat(work.check(1)).noneMatch(line -> line.contains("secret"));
  }

  @Test
  void aClassIsSentToGradeWhetherItIsAFolderOrAZip() throws IOException {
    work.file("a/mp2/gobang", "").file("b/gobang.py", "");
    for (Path path : List.of(work.folder(), work.zip(temp.resolve("class.zip")))) {
      Invocation run = Invocation.of("check", path);
      assertThat(run.status()).isEqualTo(2);
      assertThat(run.err()).contains("holds a class", "arena grade");
    }
  }

  @Test
  void oneProjectInSeveralFoldersIsNoClass() throws IOException {
    work.file("src/Chess.rb", "").file("test/ChessTest.rb", "");
    assertThat(work.check(1)).contains("PASS  is for the schmess course");
  }
}
