package dev.plywood.arena.grade;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plywood.arena.HandIn;
import dev.plywood.arena.Invocation;
import dev.plywood.arena.Scripts;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A class of gobang hand-ins, from the download to the gradebook. */
class GradeCommandTest {
  private static final String GRADEBOOK =
      """
      \uFEFFStudent;ID;SIS User ID;SIS Login ID;Section;MP1 (7);MP2 (8);Final Score
      ;;;;;;Manual Posting;
          Points Possible;;;;;10;100,00;(read only)
      "A, Student";1;0101;a;One;9;;
      "B, Student";2.0;0102;b;One;9;EX;
      "=C, Student";3;0103;c;One;9;5,5;
      "Student, Test";4;;;One;;;
      """;

  @TempDir Path temp;
  private HandIn submissions;
  private Path out;

  @BeforeEach
  void namePaths() {
    submissions = new HandIn(temp.resolve("class"));
    out = temp.resolve("out");
  }

  @Test
  void everyoneGetsARowAndOnlyWhatAProgramCanJudgeIsMarked() throws IOException {
    student("a").gobang();
    student("b").script("gobang", "echo '<script>'; exit 1");
    submissions.file("=c<i>.rar", "Rar!");
    assertThat(grade().out()).startsWith("Students: 3. Doubtful: 1.");
    assertThat(Files.readAllLines(out.resolve("grades.csv")).get(0))
        .startsWith("id,name,late,submitted,report,build,conduct,random,baseline,search,");
    assertThat(row("a", "report", "build", "conduct", "random", "baseline", "total", "unmarked"))
        .containsExactly("", "10", "10", "30", "0", "50", "report search");
    assertThat(row("b", "build", "conduct", "random", "total"))
        .containsExactly("10", "0", "0", "10");
    assertThat(row("=c<i>", "build", "random", "total")).containsOnly("");
    assertThat(out.resolve("grades.csv")).content().contains("'=c<i>,'=c<i>");
    assertThat(out.resolve("index.html"))
        .content()
        .as("the doubtful come first, and marks link to their evidence")
        .containsSubsequence("RAR archive", "feedback/a.html#random", "feedback/b.html#conduct")
        .doesNotContain("<i>", "<script>", "http");
    assertThat(out.resolve("feedback/b.html"))
        .content()
        .contains("id=\"conduct\"", "&lt;script&gt;", "To mend it:", "$ ./gobang -n 11 -l")
        .doesNotContain("RAR", "a.html", "index.html");
    assertThat(out.resolve("games/a.html")).exists();
    assertThat(out.resolve("unpacked/a/a/mp2/gobang")).exists();
  }

  @Test
  void beatingTheBaselineEarnsAllTheMarksForPlayAndNoMore() throws IOException {
    student("a").gobang();
    Path weak = Scripts.write(temp.resolve("weak"), HandIn.filling("i g"));
    grade("--baseline", weak);
    assertThat(row("a", "baseline", "search", "total", "unmarked"))
        .containsExactly("30", "", "80", "report");
    editGrades(text -> text.replace(",30,30,,", ",30,30,20,"));
    grade("--baseline", weak);
    assertThat(row("a", "search", "total")).containsExactly("20", "80");
    Invocation broken = run("--baseline", "false");
    assertThat(broken.status()).isOne();
    assertThat(broken.err()).contains("baseline forfeited");
  }

  @Test
  void theGradersMarksOutlastRerunsAndOnlyChangedWorkIsCheckedAgain() throws IOException {
    student("007").file("mp2/notes.txt", "");
    student("b").file("mp2/notes.txt", "");
    grade();
    // As a spreadsheet saves it: semicolons, a decimal comma, and the zeros gone from the id.
    editGrades(
        text ->
            text.replace(',', ';')
                .replace("awarded", "awarded;Read by")
                .replaceFirst(
                    "007;007;;;;0;0;0;0;;;;0;(.*);;(.*)",
                    "7;7;;;17,5;5;0;0;0;;;-2;0;$1;Good;$2;TA"));
    String stale = Files.readString(out.resolve("grades.csv"));
    assertThat(grade().err()).contains("Checking 0 of 2");
    student("007").script("mp2/gobang", "exit 1");
    student("b").script("mp2/gobang", "exit 1");
    student("c").file("mp2/notes.txt", "");
    assertThat(grade("--shard=1/3").err()).contains("Checking 1 of 3");
    assertThat(grade().err()).contains("Checking 2 of 3");
    editGrades(text -> stale);
    Files.writeString(
        out.resolve("rubric.yml"),
        Files.readString(out.resolve("rubric.yml")).replaceFirst("marks: 10", "marks: 8"));
    assertThat(grade("--regrade=c").err()).contains("Checking 1 of 3");
    assertThat(row("007", "report", "build", "adjustment", "total", "comment", "Read by"))
        .containsExactly("17,5", "5", "-2", "20,5", "Good", "TA");
    assertThat(row("b", "build"))
        .as("an old copy's marks are not the grader's")
        .containsExactly("8");
    assertThat(out.resolve("index.html")).content().contains("handed in again");
  }

  @Test
  void aMarkThatIsNoNumberStopsTheRunAndLosesNothing() throws IOException {
    student("a").file("mp2/notes.txt", "");
    grade();
    editGrades(text -> text.replace("a,a,,,,", "a,a,,,l8,"));
    assertThat(run().err()).contains("grades.csv, row 2: report is \"l8\"");
    assertThat(out.resolve("grades.csv")).content().contains("l8");
  }

  @Test
  void aRerunKeepsItsOptionsAndARenamedItemItsMarks() throws IOException {
    student("a").script("mp2/gobang", "exit 1");
    String items = "items: {essay: {marks: 5, by: reader}, build: {marks: 2, checks: executable}}";
    Path rubric = Files.writeString(temp.resolve("mine.yml"), items);
    grade("--rubric", rubric);
    editGrades(text -> text.replace("a,a,,,,2", "a,a,,,4,2"));
    Files.writeString(rubric, items.replace("essay", "report").replace("2", "3"));

    assertThat(grade().err())
        .contains(
            "Changed since the last run: the rubric",
            "under essay are now under report",
            "a: build moved from 2 to 3");
    assertThat(row("a", "report", "total")).containsExactly("4", "7");
  }

  @Test
  void aSheetSavedByExcelDuringARunLosesNothing() throws IOException {
    student("a").script("mp2/gobang", "exit 1");
    grade();
    Path sheet = out.resolve("grades.csv");
    String edited =
        Files.readString(sheet)
            .replace(',', ';')
            .replace("a;a;;;;", "a;a;;;17,5;")
            .replace("search;;", "search;Tr\u00e8s bien r\u00e9dig\u00e9;");
    Path saved =
        Files.writeString(temp.resolve("saved.csv"), edited, Charset.forName("windows-1252"));
    student("b").file("mp2/Makefile", "all:\n\tcp %s %s\n".formatted(saved, sheet));
    grade("--no-sandbox");

    assertThat(row("a", "report", "comment"))
        .containsExactly("17,5", "Tr\u00e8s bien r\u00e9dig\u00e9");
    assertThat(Files.readString(sheet)).startsWith("\uFEFFid;name");
  }

  @Test
  void canvasGetsNoTotalThatIsUnjudgedOrImpossible() throws IOException {
    submissions
        .file(
            "astudent_1_5_gobang",
            "#!/bin/sh\necho \"ImportError: No module named 'numpy'\"; exit 1")
        .file("cstudent_3_6_gobang", "#!/bin/sh\n");
    grade(
        "--gradebook",
        Files.writeString(temp.resolve("gradebook.csv"), GRADEBOOK),
        "--assignment=mp2");
    editGrades(text -> text.replace(",10,report search", ",245,report search"));

    assertThat(grade().err())
        .contains("the total of 245 is not between 0 and 150", "need your look: 1, 3");
    assertThat(Files.readAllLines(out.resolve("canvas.csv")))
        .contains("\"A, Student\",1,0101,a,One,", "\"'=C, Student\",3,0103,c,One,5.5");
  }

  @Test
  void copiesGetOneMarkAndAreFlaggedAndAWreckerStopsNobody() throws IOException {
    student("a").gobang();
    student("b").gobang();
    student("c").script("mp2/gobang", "rm -rf \"$PWD\"");
    grade();

    assertThat(row("b", "total")).isEqualTo(row("a", "total")).containsExactly("50");
    assertThat(out.resolve("index.html"))
        .content()
        .contains("identical to that of a", "identical to that of b");
  }

  @Test
  void shardsMergeIntoOneSheet() throws IOException {
    student("a").script("mp2/gobang", "exit 1");
    student("b").file("mp2/notes.txt", "");
    for (int shard = 1; shard <= 2; shard++) {
      out = temp.resolve("part" + shard);
      grade("--shard", shard + "/2");
    }
    assertThat(row("a", "total")).containsExactly("");
    out = temp.resolve("all");
    grade("--merge", temp.resolve("part1"), temp.resolve("part2"));
    assertThat(row("a", "total")).containsExactly("10");
    assertThat(row("b", "total")).containsExactly("0");
  }

  @Test
  void canvasGetsItsOwnColumnBackWithTheTotals() throws IOException {
    for (String start : List.of("astudent_LATE_1", "bstudent_2", "stranger_9")) {
      submissions.file(start + "_5_gobang", "#!/bin/sh\n");
    }
    Path gradebook = Files.writeString(temp.resolve("gradebook.csv"), GRADEBOOK);
    assertThat(run("--gradebook", gradebook).err()).contains("--assignment", "\"MP2 (8)\"");
    assertThat(grade("--gradebook", gradebook, "--assignment", "mp2").err())
        .contains("no row of the gradebook: 9", "1 totals with items still unmarked");
    assertThat(Files.readAllLines(out.resolve("canvas.csv")))
        .containsExactly(
            "Student,ID,SIS User ID,SIS Login ID,Section,MP2 (8)",
            "\"\",,,,,Manual Posting",
            "Points Possible,,,,,100",
            "\"A, Student\",1,0101,a,One,10",
            "\"B, Student\",2.0,0102,b,One,EX",
            "\"'=C, Student\",3,0103,c,One,5.5",
            "\"Student, Test\",4,,,One,");
    assertThat(row("1", "name", "late")).containsExactly("A, Student", "yes");
    assertThat(row("3", "name", "total")).containsExactly("=C, Student", "");
  }

  @Test
  void aHandInCanNeitherReadAnotherNorWriteTheMarks() throws IOException {
    Scripts.assumeBubblewrapWorks();
    student("a").file("mp2/secret", "the other's work");
    student("b")
        .file(
            "mp2/Makefile",
            "all:\n\t-cat %s/a/mp2/secret\n\t-touch %s/forged\n"
                .formatted(submissions.folder(), out));
    grade("--require-sandbox");
    assertThat(out.resolve("feedback/b.html"))
        .content()
        .contains("No such file")
        .doesNotContain("s work");
    assertThat(out.resolve("forged")).doesNotExist();
  }

  private HandIn student(String name) {
    return new HandIn(submissions.folder().resolve(name));
  }

  private Invocation run(Object... options) {
    return Invocation.of("grade", "gobang", submissions.folder(), "--out", out, List.of(options));
  }

  private Invocation grade(Object... options) {
    Invocation run = run(options);
    assertThat(run.status()).as(run.err()).isZero();
    return run;
  }

  private void editGrades(UnaryOperator<String> edit) throws IOException {
    Path file = out.resolve("grades.csv");
    Files.writeString(file, edit.apply(Files.readString(file)));
  }

  private List<String> row(String id, String... columns) throws IOException {
    Spreadsheet sheet = Spreadsheet.read(out.resolve("grades.csv"), "grades");
    Spreadsheet.Row row =
        sheet.rows().stream()
            .filter(one -> sheet.cell(one, "id").equals(id))
            .findFirst()
            .orElseThrow();
    return Stream.of(columns).map(column -> sheet.cell(row, column)).toList();
  }
}
