package dev.plywood.arena.grade;

import dev.plywood.arena.check.Inspector;
import dev.plywood.arena.common.Usage;
import dev.plywood.arena.process.Excerpt;
import dev.plywood.arena.roster.Student;
import dev.plywood.arena.roster.Upload;
import dev.plywood.arena.run.Run;
import dev.plywood.arena.run.Shard;
import dev.plywood.arena.stats.Progress;
import dev.plywood.search.console.UsageException;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import picocli.CommandLine.Option;

/** Decides which uploads this run checks, and checks them. */
final class GradingRun {
  /** Makes the inspector, which is put off until there is something to run in its sandbox. */
  interface Inspectors {
    Inspector open() throws IOException;
  }

  @Option(
      names = "--regrade",
      paramLabel = "ID",
      split = ",",
      description = "Check these students again although nothing has changed.")
  private List<String> regrade = List.of();

  @Option(
      names = {"-j", "--jobs"},
      paramLabel = "N",
      description = "Check N hand-ins at once (default 1).")
  private int jobs = 1;

  @Option(
      names = "--shard",
      paramLabel = "I/N",
      description = "Check only share I of N, counted from 1.")
  private Optional<String> shard = Optional.empty();

  @Option(
      names = "--merge",
      paramLabel = "DIR",
      arity = "1..*",
      description = "Check nothing, and report on what the runs with these --out folders found.")
  private List<Path> merge = List.of();

  void validate() {
    shard.ifPresent(Shard::parse);
    Usage.atLeast("--jobs", jobs, 1);
    if (shard.isPresent() && !merge.isEmpty()) {
      throw new UsageException("--merge checks nothing, so it takes no --shard");
    }
    for (Path other : merge) {
      if (!Files.isDirectory(other.resolve(Inspections.FOLDER))) {
        throw new UsageException("--merge " + other + ": this is not the --out of a run");
      }
    }
  }

  /**
   * Gives a current inspection to each upload in this run's share, or takes them from other runs.
   */
  void bringUpToDate(
      List<Student> students,
      Assignment assignment,
      Inspections inspections,
      Inspectors inspectors,
      PrintWriter messages)
      throws IOException {
    List<Upload> uploads =
        students.stream().flatMap(student -> student.upload().stream()).distinct().toList();
    ReadingCopies copies = new ReadingCopies(inspections.out(), assignment.course());
    if (!merge.isEmpty()) {
      for (Upload upload : uploads) {
        for (Path other : merge) {
          inspections.merge(other, upload);
        }
        copies.refresh(upload);
      }
      return;
    }
    Shard share = Shard.parse(shard.orElse("1/1"));
    List<Upload> ours =
        IntStream.range(0, uploads.size()).filter(share::owns).mapToObj(uploads::get).toList();
    List<Upload> forced = forced(students);
    List<Upload> waiting = new ArrayList<>();
    for (Upload upload : ours) {
      if (forced.contains(upload)
          || inspections.find(upload).map(Inspection::isIncomplete).orElse(true)) {
        waiting.add(upload);
      }
    }
    int done = ours.size() - waiting.size();
    messages.printf(
        "Checking %d of %d hand-ins; %d are unchanged.%n", waiting.size(), uploads.size(), done);
    if (waiting.isEmpty()) {
      return;
    }
    Inspector inspector = inspectors.open();
    try (Progress progress = Progress.resume("hand-ins", done, ours.size())) {
      Run.Worker<Upload> worker =
          upload -> {
            try {
              copies.refresh(upload);
              inspections.save(
                  upload,
                  Inspection.VERSION,
                  copies.code(upload),
                  assignment.check(upload, inspector));
            } catch (IOException e) {
              throw new UncheckedIOException(e);
            }
            progress.step();
          };
      Run.inParallel(jobs, waiting, () -> worker);
    }
  }

  private List<Upload> forced(List<Student> students) {
    return regrade.stream()
        .map(
            id ->
                students.stream()
                    .filter(student -> student.id().equals(id.strip()))
                    .findFirst()
                    .orElseThrow(
                        () -> new UsageException("--regrade: nobody has the id " + Excerpt.of(id))))
        .flatMap(student -> student.upload().stream())
        .toList();
  }
}
