package dev.plywood.arena.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.plywood.arena.process.Launch;
import dev.plywood.arena.process.Scratch;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/**
 * Grades a Canvas download of 150 hand-ins in a small heap, and plays their tournament. Each is a
 * shell script that hardly thinks, so nearly all of the time is the arena's own.
 */
final class GradingSpeed implements Benchmark {
  private static final int STUDENTS = 150;
  private static final String MAKEFILE = "gobang: ai.sh\n\tcp ai.sh gobang\n\tchmod +x gobang\n";

  /** It fills five columns row by row, which beats a random mover and so meets the baseline too. */
  private static final String PROGRAM =
      """
      #!/bin/sh
      hear() { read -r move || exit 0; echo "Move played: $move"; taken="$taken $move "; }
      [ "$3" = -l ] || hear
      for row in $(seq "$2"); do for column in a b c d e; do
        case $taken in *" $column$row "*) continue ;; esac
        echo "Move played: $column$row"; hear
      done; done
      """;

  @Override
  public List<Figure> inOwnJvm() {
    return List.of();
  }

  @Override
  public List<Figure> fromOutside(Path project) throws IOException {
    byte[] report = Files.readAllBytes(project.resolve("gobang/target/report.pdf"));
    try (Scratch scratch = Scratch.create()) {
      Path download = Files.createDirectory(scratch.folder().resolve("class"));
      for (int id = 1; id <= STUDENTS; id++) {
        pack(download.resolve("student%d_%1$d_1_mp2.zip".formatted(id)), report);
      }
      Launch arena =
          Launch.of(project.resolve("arena/arena").toString())
              .in(scratch.folder())
              .setting("JDK_JAVA_OPTIONS", "-Xmx256m");
      Launch grade = arena.with("grade", "gobang", "class", "--out", "grades");
      double first = seconds(grade) / STUDENTS;
      double again = seconds(grade);
      double swiss =
          seconds(arena.with("tournament", "gobang", "class", "--swiss", "--html", "t.html"));
      return List.of(
          Figure.of("Grading 150 in a 256 MB heap", "%.2f s a student", first)
              .against("under 1 s", first < 1),
          Figure.of("The same again, unchanged", "%.1f s in all", again),
          Figure.of("Their Swiss tournament, with its page", "%.0f s", swiss));
    }
  }

  private static void pack(Path file, byte[] report) throws IOException {
    Map<String, byte[]> files =
        Map.of(
            "Makefile",
            MAKEFILE.getBytes(UTF_8),
            "ai.sh",
            PROGRAM.getBytes(UTF_8),
            "report.pdf",
            report);
    try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(file))) {
      for (Map.Entry<String, byte[]> entry : files.entrySet()) {
        zip.putNextEntry(new ZipEntry("mp2/" + entry.getKey()));
        zip.write(entry.getValue());
      }
    }
  }

  private static double seconds(Launch launch) throws IOException {
    return WholeRun.of(launch).elapsed().toMillis() / 1e3;
  }
}
