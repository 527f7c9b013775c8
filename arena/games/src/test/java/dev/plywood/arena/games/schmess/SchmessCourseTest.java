package dev.plywood.arena.games.schmess;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plywood.arena.HandIn;
import dev.plywood.arena.check.CheckOptions;
import dev.plywood.arena.check.Checklist;
import dev.plywood.arena.check.Ladder;
import dev.plywood.arena.check.Submission;
import dev.plywood.arena.process.Sandbox;
import dev.plywood.arena.process.Workspace;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Schmess hand-ins as students make them. */
class SchmessCourseTest {
  @TempDir Path temp;
  private HandIn work;

  @BeforeEach
  void makeFolder() {
    work = new HandIn(temp.resolve("work"));
  }

  @Test
  void aProgramInAnyLanguageIsHeldToTheDialogue() throws IOException {
    work.file("Board.class", "\0")
        .file("work/make_it.sh", "#!/bin/sh\n# To run: sh chess 3 5\n")
        .file("work/chess", "[ $1 = 3 ] && echo 'Dark wins!' || echo 'Your move?'\n");
    assertThat(work.check(1))
        .anyMatch(line -> line.matches("FAIL  holds source and text only: .*Board.class is a .*"))
        .contains(
            "PASS  sh chess 3 5 plays to the end and names the winner",
            "FAIL  asks again after each invalid move: it printed 'Your move?' 1 times, and not 9");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "'#java Chess 3 5' | java Chess",
        "'# Run with: python3 main.py <light> <dark>' | python3 main.py",
        "'#   ./bin/chess 0 4   (to play it yourself)' | ./bin/chess",
        "'# java -cp \"out:.\" game.Main LIGHT DARK' | java -cp \"out:.\" game.Main",
        "'#racket chess.rkt 3 5' | racket chess.rkt",
        "'# java Chess' | java Chess"
      })
  void theCommandIsReadFromTheBuildScriptsComment(String comment, String command)
      throws IOException {
    work.file("build", "#!/bin/bash\r\n# Builds the game.\r\n" + comment + "\r\n");
    assertThat(BuildScript.in(submission()).map(BuildScript::command)).contains(command);
  }

  @Test
  void aPromptInOtherWordsFailsOneCheckOnly() throws IOException {
    String play =
        "while echo '8|  |'; echo Move:; read -r move; do echo '8|  |'; done; echo 'Light wins!'";
    work.file("build.bash", "#sh chess 3 5").file("chess", play);
    assertThat(work.check(1))
        .filteredOn(line -> line.startsWith("FAIL"))
        .singleElement()
        .asString()
        .contains("prompts with");
  }

  @Test
  void withoutItsCommentTheScriptFailsAndTheProgramIsStillTried() throws IOException {
    work.file("src/build.bash", "gcc *.c\n")
        .file("src/chess.c", "#include <stdio.h>\nint main() { puts(\"Dark wins!\"); }");
    assertThat(work.check(1))
        .anyMatch(line -> line.startsWith("FAIL  has a build script with a comment"))
        .contains("PASS  ./schmess 3 5 plays to the end and names the winner");
  }

  @Test
  void theObviousClassIsTheOneThatAsksForAMove() throws IOException {
    String main = "public static void main(String[] a) {}";
    work.file("src/game/ChessState.java", "package game;" + main)
        .file("src/game/Play.java", "package game;" + main + "// Your move?")
        .file("src/game/PlayTest.java", "package game;" + main + "// Your move?");
    assertThat(Recipe.obvious(submission()).map(Recipe::run)).contains("java game.Play");
  }

  @Test
  void anUnknownLanguageWaitsForTheGradersCommands() throws IOException {
    work.file("chess.src", "echo 'Light wins!'");
    assertThat(work.check(1)).anyMatch(line -> line.matches("WARN .*give --build and --run"));
    assertThat(work.check(1, "--build", "cp chess.src built", "--run", "sh built"))
        .contains("PASS  sh built 3 5 plays to the end and names the winner");
  }

  private Submission submission() throws IOException {
    Workspace workspace = Sandbox.NONE.admit(work.folder().toRealPath());
    return new Submission(
        workspace.folder(), workspace, new Checklist(any -> {}), new CheckOptions(), Ladder.NONE);
  }
}
