package dev.plywood.arena.games.schmess;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plywood.arena.HandIn;
import dev.plywood.arena.check.CheckOptions;
import dev.plywood.arena.check.Checklist;
import dev.plywood.arena.check.Ladder;
import dev.plywood.arena.check.Recipe;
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
            "PASS  sh chess 3 5 plays to the end",
            "FAIL  asks again after each invalid move: it does not take valid moves either");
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

  /** Each case changes one piece of a program that passes. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "Your move? | Move: | prompts with",
        "Light wins! | White wins! | last line",
        "wins!'; exit | wins!'; board; exit | last line",
        "q) exit | q) exit 1 | quits on q",
        "read -r move | move=$(dd bs=999 count=1 2>/dev/null); move=${move:0:5}; move=$(echo $move) | drops what it has read ahead"
      })
  void oneFaultFailsOneCheck(String right, String wrong, String check) throws IOException {
    String program =
        """
        board() { cat board.txt; }
        [ $1 = 3 ] && { board; echo 'Dark wins!'; exit; }
        board
        while echo 'Your move?'; read -r move; do
          case $move in
            q) exit ;;
            '') exit 1 ;;
            h5e8) echo 'Light wins!'; exit ;;
            e7e5|i2i3|hello|e2e5) ;;
            *) board; [ $2 = 0 ] || board ;;
          esac
        done
        """;
    work.file("build.bash", "#bash chess 3 5")
        .file("board.txt", new SchmessCourse().resource("start-board.txt"))
        .file("chess", program.replace(right, wrong));

    assertThat(work.check(1))
        .filteredOn(line -> line.startsWith("FAIL"))
        .singleElement()
        .asString()
        .contains(check);
  }

  @Test
  void withoutItsCommentTheScriptFailsAndTheProgramIsStillTried() throws IOException {
    work.file("src/build.bash", "gcc *.c\n")
        .file("src/chess.c", "#include <stdio.h>\nint main() { puts(\"Dark wins!\"); }");
    assertThat(work.check(1))
        .anyMatch(line -> line.startsWith("FAIL  has a build script with a comment"))
        .contains("PASS  ./program 3 5 plays to the end");
  }

  @Test
  void theObviousClassIsTheOneThatAsksForAMove() throws IOException {
    String main = "public static void main(String[] a) {}";
    work.file("src/game/ChessState.java", "package game;" + main)
        .file("src/game/Play.java", "package game;" + main + "// Your move?")
        .file("src/game/PlayTest.java", "package game;" + main + "// Your move?");
    assertThat(Recipe.obvious(submission(), "Your move").map(Recipe::run))
        .contains("java game.Play");
  }

  @Test
  void anUnknownLanguageWaitsForTheGradersCommands() throws IOException {
    work.file("chess.src", "echo 'Light wins!'");
    assertThat(work.check(1)).anyMatch(line -> line.matches("WARN .*give --build and --run"));
    assertThat(work.check(1, "--build", "cp chess.src built", "--run", "sh built"))
        .contains("PASS  sh built 3 5 plays to the end");
  }

  private Submission submission() throws IOException {
    Workspace workspace = Sandbox.NONE.admit(work.folder().toRealPath());
    return new Submission(
        workspace.folder(), workspace, new Checklist(any -> {}), new CheckOptions(), Ladder.NONE);
  }
}
