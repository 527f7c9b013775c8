package dev.plywood.arena.roster;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.plywood.arena.HandIn;
import dev.plywood.arena.process.Folders;
import dev.plywood.arena.process.Scratch;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.OffsetDateTime;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RosterTest {
  private static final Roster ROSTER = new Roster("game.py"::equals);

  @TempDir Path temp;
  private HandIn download;

  @BeforeEach
  void makeFolder() {
    download = new HandIn(temp.resolve("download"));
  }

  @Test
  void canvasFilesAreGatheredByStudentAndTheLatestUploadCounts() throws IOException {
    download
        .file("astudent_11_900_game.py", "old")
        .file("astudent_11_1001_game-1.py", "new")
        .file("astudent_11_901_hw_2_notes.txt", "notes")
        .file("cstudent_33_text.html", "");
    new HandIn(temp.resolve("v1"))
        .file("game.py", "old")
        .zip(download.folder().resolve("bstudent_22_5_Hw2.zip"));
    new HandIn(temp.resolve("v2"))
        .file("a/game.py", "new")
        .zip(download.folder().resolve("bstudent_LATE_22_6_final.zip"));
    List<Student> students = students(download.zip(temp.resolve("submissions.zip")));
    assertThat(students)
        .extracting(Student::id, Student::name, student -> student.late().orElseThrow())
        .containsExactly(
            tuple("11", "astudent", false),
            tuple("22", "bstudent", true),
            tuple("33", "cstudent", false));
    Path first = unpack(students.get(0));
    assertThat(first.resolve("game.py")).hasContent("new");
    assertThat(first.resolve("hw_2_notes.txt")).hasContent("notes");
    Path second = unpack(students.get(1));
    assertThat(second.resolve("a/game.py")).hasContent("new");
    assertThat(second.resolve("game.py")).doesNotExist();
    assertThat(students.get(2).upload()).isEmpty();
    assertThat(students.get(2).notes()).singleElement().asString().contains("text entry");
  }

  @Test
  void aGradescopeExportGivesEachOfAGroupARowAndDropsNobody() throws IOException {
    String metadata =
        """
        ---
        submission_1:
          :submitters:
          - :name: Student A
            :sid: '007'
            :email: a@example.edu
          :created_at: 2026-05-30 10:00:00.000000000 Z
        submission_2:
          :submitters:
          - :name: Student A
            :sid: '007'
            :email: a@example.edu
          - :name: Student B
            :sid:
            :email: b@example.edu
          :created_at: 2026-06-01 07:00:01.123456000 Z
          :results: {tests: [{name: x}]}
          :history:
          - :created_at: 2026-01-01 00:00:00.000000000 Z
        ...
        submission_3:
          :submitters:
          - {":name": Student C, ":sid": 007}
        """;
    download.file("export/submission_metadata.yml", metadata);
    for (String folder : List.of("submission_1", "submission_2", "submission_4")) {
      download.file("export/" + folder + "/game.py", "");
    }
    List<Student> students = students(download.folder());
    assertThat(students)
        .extracting(Student::id, student -> student.upload().map(Upload::key).orElse(""))
        .containsExactly(
            tuple("007", "submission_2"),
            tuple("b@example.edu", "submission_2"),
            tuple("007 Student C", ""),
            tuple("submission_4", "submission_4"));
    OffsetDateTime due = OffsetDateTime.parse("2026-05-31T23:59-07:00");
    assertThat(students.get(0).dueBy(due).late()).contains(true);
    assertThat(students.get(0).dueBy(due.plusMinutes(1)).late()).contains(false);
  }

  @Test
  void noFileOfACanvasStudentOrGroupIsLost() throws IOException {
    download
        .file("red_1_501_9001_part-1.txt", "one")
        .file("red_1_501_9002_part-2.txt", "two")
        .file("blue_1_502_9003_game-1.py", "");
    new HandIn(temp.resolve("code"))
        .file("game.py", "")
        .zip(download.folder().resolve("red_1_501_9005_code.zip"));
    new HandIn(temp.resolve("text"))
        .file("problems.txt", "")
        .zip(download.folder().resolve("red_1_501_9004_written.zip"));
    List<Student> students = students(download.folder());

    assertThat(students)
        .extracting(Student::id, Student::name)
        .containsExactly(tuple("502", "blue_1"), tuple("501", "red_1"));
    assertThat(unpack(students.get(0)).resolve("game.py")).exists();
    assertThat(Folders.tree(unpack(students.get(1))).map(Folders::name))
        .contains("part-1.txt", "part-2.txt", "game.py", "problems.txt");
  }

  @Test
  void aPlainFolderHasAStudentForEachCloneOrArchive() throws IOException {
    download
        .file("hw2-a/game.py", "")
        .file("b.rar", "")
        .file("c.tar.gz", "")
        .file("c.zip", "")
        .file("team_1_2_final.7z", "")
        .file(".DS_Store", "");
    assertThat(students(download.folder()))
        .extracting(Student::id)
        .containsExactly("b", "c.tar.gz", "c.zip", "hw2-a", "team_1_2_final");
  }

  @Test
  void aClassMayHoldTheStarterAndAHandInItsOldVersions() throws IOException {
    download.file("game.py", "").file("a/game.py", "").file("b/game.py", "");
    assertThat(ROSTER.holdsClass(download.folder())).isFalse();
    download.file("bin/game.py", "");
    assertThat(ROSTER.holdsClass(download.folder())).isTrue();
  }

  @Test
  void aDigestChangesWithTheWorkAndNotWithGitsFiles() throws IOException {
    Upload upload = Upload.of("a", download.file("game.py", "1").folder());
    String digest = upload.digest();
    download.file(".git/FETCH_HEAD", "");
    assertThat(upload.digest()).isEqualTo(digest);
    download.file("game.py", "2");
    assertThat(upload.digest()).isNotEqualTo(digest);
  }

  private List<Student> students(Path submissions) throws IOException {
    Scratch scratch = new Scratch(Files.createTempDirectory(temp, ""));
    return ROSTER.students(ROSTER.locate(submissions, scratch), file -> false, file -> {});
  }

  private Path unpack(Student student) throws IOException {
    Path folder = Files.createTempDirectory(temp, "");
    student.upload().orElseThrow().unpack(folder, ROSTER.isWork());
    return folder;
  }
}
