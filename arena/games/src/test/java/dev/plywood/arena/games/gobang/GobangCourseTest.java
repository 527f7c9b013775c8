package dev.plywood.arena.games.gobang;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plywood.arena.HandIn;
import dev.plywood.arena.game.Verdict;
import dev.plywood.arena.results.GameRecord;
import dev.plywood.arena.results.GameRecord.Side;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.pdmodel.PDPageContentStream;
import org.apache.pdfbox.pdmodel.font.PDFont;
import org.apache.pdfbox.pdmodel.font.PDType0Font;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Gobang hand-ins as students make them. */
class GobangCourseTest {
  @TempDir Path temp;
  private HandIn work;

  @BeforeEach
  void makeFolder() {
    work = new HandIn(temp.resolve("work"));
  }

  @Test
  void eachFaultIsNamed() throws IOException {
    work.script("mp2/gobang", "echo 'Move played: a1 '")
        .file("mp2/README.md", "")
        .file("mp2/TOURNAMENT", "size 15");
    writePdf("my_report.pdf", 10, "1. Architecture", "2. Search", "2. Search");
    assertThat(work.check(1))
        .contains(
            "PASS  is a folder named mp2",
            "FAIL  has no readme beside the report: it has README.md",
            "FAIL  the report is one or two pages: it has 3",
            "FAIL  the report is in 11 pt or larger: most of it is in 10.0 pt",
            "FAIL  TOURNAMENT, if there is one, holds a size from 5 to 26: it holds \"size 15\"")
        .anyMatch(line -> line.startsWith("FAIL") && line.endsWith("lacks Challenges, Weaknesses"))
        .anyMatch(line -> line.matches("FAIL  keeps the referee's rules.*trailing space.*"));
  }

  @Test
  void theCoursesOwnFilesAreIgnoredAndWeaknessWillDoAsAHeading() throws IOException {
    work.gobang()
        .file("mp2/referee.py", "import psutil")
        .file("mp2/gobang-baseline.jar", "")
        .file("mp2/READ_ME.txt", "How to start the provided gobang-baseline.jar");
    writePdf("MP2.pdf", 9, "The assignment", "", "");
    writePdf("mine.pdf", 11, "Architecture: Search:", "Challenge: Weakness:");
    assertThat(work.check(0)).noneMatch(line -> line.startsWith("WARN"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "ai.py | import os, numpy as np | WARN | ai.py imports numpy",
        "ai.py | from sklearn.svm import SVC | FAIL | ai.py imports sklearn",
        "Ai.java | import com.google.common.base.Joiner; | WARN | Ai.java imports com.google",
        "ai.cpp | #include <torch/torch.h> | FAIL | ai.cpp imports torch/torch.h"
      })
  void onlyALibraryForMachineLearningFails(String file, String code, String status, String cause)
      throws IOException {
    assertThat(work.file("mp2/" + file, code).check(1))
        .anyMatch(line -> line.startsWith(status + "  uses only the libraries allowed: " + cause));
  }

  @Test
  void aLibraryThatThisMachineLacksIsNoFailure() throws IOException {
    work.script("mp2/gobang", "echo \"ModuleNotFoundError: No module named 'numpy'\"; exit 1");
    assertThat(work.check(1))
        .filteredOn(line -> line.contains("random mover") || line.contains("referee"))
        .isNotEmpty()
        .allMatch(line -> line.matches("WARN .*could not be judged here.*numpy.*"));
  }

  @Test
  void aStaleBinaryIsRebuilt() throws IOException {
    work.file("mp2/gobang", "MZ\0\0")
        .file("mp2/Makefile", "gobang:\n\tcp source gobang\n")
        .file("mp2/source", "#!/bin/sh\n" + HandIn.filling("a b c d e"));
    assertThat(work.check(1)).contains("PASS  beats a random mover as dark on 11x11");
  }

  @Test
  void aZipFromWindowsInsideAnotherPlaysWithAWarning() throws IOException {
    HandIn outer = new HandIn(temp.resolve("outer"));
    work.gobang().zip(outer.folder().resolve("mp2.zip"));
    assertThat(new HandIn(outer.zip(temp.resolve("upload.zip"))).check(1))
        .contains(
            "WARN  has an executable named gobang:"
                + " it was not marked executable, and has been made so",
            "PASS  beats a random mover as light on 15x15");
  }

  @ParameterizedTest
  @CsvSource({
    "'#!/bin/sh\r\n', CRLF",
    "'# My wrapper\n', #!",
    "'#!/Users/me/bin/sh\n', /Users",
    "'\uFEFF#!/bin/sh\n', #!"
  })
  void aWrapperThatTheCourseCannotStartFailsOnceAndSaysWhy(String start, String cause)
      throws IOException {
    assertThat(work.file("mp2/gobang", start + HandIn.filling("a b c d e")).check(1))
        .anyMatch(line -> line.startsWith("FAIL  has an executable") && line.contains(cause))
        .contains("PASS  beats a random mover as dark on 11x11");
  }

  @Test
  void aMisnamedWrapperInAnyFolderIsStillPlayed() throws IOException {
    assertThat(work.script("Gobang", HandIn.filling("a b c d e")).check(1))
        .contains(
            "WARN  is a folder named mp2: there is no such folder",
            "FAIL  has an executable named gobang: ./gobang does not exist",
            "PASS  beats a random mover as dark on 11x11");
  }

  @ParameterizedTest
  @CsvSource({"TOURNAMENT.txt", "tournament"})
  void aMisnamedTournamentFileIsIgnoredWithAWarning(String name) throws IOException {
    assertThat(work.file("mp2/" + name, "15").check(1))
        .anyMatch(line -> line.matches("WARN  TOURNAMENT.*: " + name + " is ignored.*"));
  }

  @Test
  void olderCppAndSourcesWithoutAMakefileAreStillPlayed() throws IOException {
    work.file("mp2/play", HandIn.filling("a b c d e"))
        .file(
            "mp2/ai.cpp",
            "#include <unistd.h>\nint main(int, char** v) { bool b = 0; b++; execl(\"/bin/sh\", \"sh\", \"play\", v[1], v[2], v[3], NULL); }");
    assertThat(work.check(1))
        .contains(
            "FAIL  has a Makefile or a wrapper: it has neither",
            "PASS  beats a random mover as dark on 11x11");

    work.file("mp2/Makefile", "gobang:\n\tg++ ai.cpp -o gobang\n");
    assertThat(work.check(1))
        .anyMatch(line -> line.startsWith("WARN  make -C mp2 builds it: it builds only as C++14"))
        .contains("PASS  has an executable named gobang");
  }

  @Test
  void aFailedBuildQuotesItsCause() throws IOException {
    work.file("mp2/Makefile", "all:\n\t@$(MAKE) -C src\n")
        .file("mp2/src/Makefile", "all:\n\t@echo 'a.c:1: error: oops'; false\n");
    assertThat(work.check(1))
        .contains("FAIL  make -C mp2 builds it: it exited with status 2: \"a.c:1: error: oops\"");
  }

  @Test
  void aTiedGameGoesToTheChampionOrElseToTheQuickerPlayer() {
    List<Side> sides = List.of(new Side("quick", 1, 9, 9, 0), new Side("slow", 1, 10, 10, 0));
    GameRecord tie = GameRecord.of("1", GobangGame.USUAL, sides, Verdict.tie(""), 0, List.of());
    assertThat(BestOfThree.OPEN.winningSide(tie)).isZero();
    assertThat(BestOfThree.OPEN.defendedBy("slow").orElseThrow().winningSide(tie)).isOne();
  }

  private void writePdf(String name, float points, String... pages) throws IOException {
    try (PDDocument document = new PDDocument()) {
      String typeface = "/org/apache/pdfbox/resources/ttf/LiberationSans-Regular.ttf";
      PDFont font = PDType0Font.load(document, PDFont.class.getResourceAsStream(typeface));
      for (int i = 0; i < pages.length; i++) {
        document.addPage(new PDPage());
        try (PDPageContentStream page = new PDPageContentStream(document, document.getPage(i))) {
          page.beginText();
          page.setFont(font, points);
          page.newLineAtOffset(72, 700);
          page.showText(pages[i]);
          page.endText();
        }
      }
      document.save(work.folder().resolve("mp2/" + name).toFile());
    }
  }
}
