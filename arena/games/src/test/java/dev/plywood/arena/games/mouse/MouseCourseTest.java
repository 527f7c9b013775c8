package dev.plywood.arena.games.mouse;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.plywood.arena.HandIn;
import dev.plywood.arena.Invocation;
import dev.plywood.arena.process.Launch;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Mice in C, with a stand-in for the course's driver. */
class MouseCourseTest {
  private static final String START =
      "echo 'Cat locations: 19, 31 Cheese locations: 1, 19 Mouse is at: 12, 16'\n";

  @TempDir Path temp;
  private HandIn work;

  @BeforeEach
  void makeFolder() {
    work = new HandIn(temp.resolve("work"));
  }

  @Test
  void theFormWithOnlyANameIsReportedAsBlank() throws IOException {
    work.file("MiniMax_search.c", "")
        .file("report.txt", form("A, Student", "", "").replace("\n", "\r\n"));
    assertThat(work.check(0))
        .filteredOn(line -> line.startsWith("WARN"))
        .satisfiesExactly(
            line -> assertThat(line).endsWith("still blank: student number, login, signature"),
            line -> assertThat(line).endsWith("answers are blank: 1, 2, 3, 4, 5, 6"),
            line -> assertThat(line).contains("course's driver", "--driver"));
  }

  @Test
  void oneStudentNeedNotFillInThePartnersFields() throws IOException {
    work.file("MiniMax_search.c", "")
        .file("REPORT.TXT", form("A, Student", "a1", "Yes.\n2. A list."));
    assertThat(work.check(0))
        .filteredOn(line -> line.contains("REPORT.TXT"))
        .hasSize(4)
        .allMatch(line -> line.startsWith("PASS"));
  }

  @Test
  void aMouseThatNeedsAWindowGetsOneAndTheGradersDriver() throws IOException {
    assumeTrue(Launch.find("Xvfb").isPresent());
    work.file("MiniMax_search.c", "[ -S /tmp/.X11-unix/X${DISPLAY#:} ] && echo 'Mouse lunch!'");
    assertThat(work.check(1, "--driver", driver()))
        .filteredOn(line -> line.contains("MiniMax_search") || line.contains("alpha-beta"))
        .hasSize(4)
        .allMatch(line -> line.startsWith("PASS"));
  }

  @Test
  void aMouseThatPacesIsStoppedAfterItsRounds() throws IOException {
    work.file("Mouse.java", "")
        .script(
            "MiniMax_search",
            START + "[ $5 != 10 ] || while :; do sleep 9; done\necho 'Mouse lunch!'");
    assertThat(work.check(1)).anyMatch(line -> line.matches("WARN .*the mouse never finished"));
  }

  /** The search steps east if {@code step} holds, having called the utility {@code calls} times. */
  @ParameterizedTest
  @CsvSource({"1, 100 - 90 * mode, 10", "mode, 100 - 90 * mode, 0", "1, 100, 0"})
  void alphaBetaEarnsItsMarksForTheSameMovesAndLessSearch(String step, String calls, String mark)
      throws IOException {
    String search =
        """
        typedef int Places[10][2];
        typedef double Maze[1024][4];
        double utility(Places, Places, Places, int, int, int, Maze) { return 0; }
        double MiniMax(Maze maze, Places path, double[32][32], Places cats, int, Places cheeses,
            int, Places mouse, int mode, decltype(utility) score, int, int, int, double, double) {
          for (int i = 0; i < %s; i++) score(cats, cheeses, mouse, 1, 1, 0, maze);
          return path[0][0] = mouse[0][0] + %s;
        }
        """;
    work.file("a/MiniMax_search.c", search.formatted(calls, step))
        .script("a/MiniMax_search", "exit 1");
    Path rubric =
        Files.writeString(
            temp.resolve("rubric.yml"),
            "setups: 1 1 1 0\nitems: {ab: {marks: 10, checks: [same-moves, pruning]}}");
    Invocation.of(
        "grade", "mouse-cats", work.folder(), "--out", temp.resolve("out"), "--rubric", rubric);
    assertThat(Files.readAllLines(temp.resolve("out/grades.csv")).get(1))
        .startsWith("a,a,,," + mark + ",");
  }

  /** Its script makes a shell program of the student's file. Its own search must not be copied. */
  private Path driver() throws IOException {
    return new HandIn(temp.resolve("starter"))
        .file("compile.sh", "cat core MiniMax_search.c > MiniMax_search")
        .file("core", "#!/bin/sh\n" + START)
        .file("MiniMax_search.c", "exit 1")
        .folder();
  }

  private static String form(String name, String details, String answer) {
    return """
        Student Name 1 (last, first): %1$s

        Student Name 2 (last, first):
        Student number 1:
        %2$s

        Student number 2:

        UTORid 1: %2$s

        UTORid 2:

        \tSigned: _(first name here)_%2$s_\t_(second name here)__

        1 .- (5 marks) Show that your utility
             makes sense! %3$s
        2 .- (2 marks) Say how depth changes the game. %3$s
        3 .- (2 marks) Can losses be cured? If so, how? %3$s
        4 .- (2 marks) Which cats are harder, and why do you think that is? %3$s
        5 .- (2 marks) Is there a perfect utility function? %3$s
        6 .- (2 bonus marks) Would a person do better (with a word of why) %3$s
        _____________________________
        Utility  MiniMax  Alpha/Beta
        """
        .formatted(name, details, answer);
  }
}
