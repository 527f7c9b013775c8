package dev.plywood.arena.grade;

import dev.plywood.arena.check.CheckOptions;
import dev.plywood.arena.check.Course;
import dev.plywood.arena.check.Inspector;
import dev.plywood.arena.check.Ladder;
import dev.plywood.arena.custom.CustomGame;
import dev.plywood.arena.game.ArenaGame;
import dev.plywood.arena.game.GameOptions;
import dev.plywood.arena.players.Programs;
import dev.plywood.arena.process.Excerpt;
import dev.plywood.arena.process.Folders;
import dev.plywood.arena.process.SandboxOptions;
import dev.plywood.arena.process.Scratch;
import dev.plywood.arena.roster.Roster;
import dev.plywood.arena.roster.Student;
import dev.plywood.arena.roster.Upload;
import dev.plywood.arena.run.Output;
import dev.plywood.search.console.UsageException;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.time.OffsetDateTime;
import java.time.ZoneId;
import java.time.format.DateTimeParseException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code arena grade}: a whole class, from the download to the gradebook. */
@Command(
    name = "grade",
    description = "Builds, checks, plays and marks a class's hand-ins.",
    footer = {
      "Open DIR/index.html, type your own marks into DIR/grades.csv, and run the command again.",
      "It keeps your options, and checks only what has changed. Students' code needs bubblewrap."
    })
public final class GradeCommand implements Callable<Integer> {
  /** Loose files that are about the class. Any other is taken as somebody's work. */
  private static final Pattern PAPERWORK =
      Pattern.compile("(?i)readme.*|thumbs\\.db|.*\\.(csv|tsv|xlsx?|ya?ml|jsonl?|html|ini)");

  private static final String CANVAS = "canvas.csv";

  @Spec private CommandSpec spec;

  @Parameters(
      index = "0",
      paramLabel = "COURSE",
      description = "One of ${bundle:gameNames}, or your game's .java file.")
  private String courseName;

  @Parameters(
      index = "1",
      paramLabel = "SUBMISSIONS",
      description = "A Canvas download, a Gradescope export, or a folder of clones or archives.")
  private Path submissions;

  @Option(
      names = "--out",
      paramLabel = "DIR",
      required = true,
      description = "Where the grades and pages go.")
  private Path out;

  @Option(
      names = "--rubric",
      paramLabel = "FILE",
      description = "By default DIR/rubric.yml, which the first run writes for you to edit.")
  private Optional<Path> rubricFile = Optional.empty();

  @Option(
      names = "--gradebook",
      paramLabel = "FILE",
      description = "Canvas's export of the gradebook. DIR/canvas.csv is then written, to import.")
  private Optional<Path> gradebookFile = Optional.empty();

  @Option(
      names = "--assignment",
      paramLabel = "NAME",
      description = "The gradebook's column, by name or number, if it has several.")
  private Optional<String> column = Optional.empty();

  @Option(
      names = "--due",
      paramLabel = "TIME",
      description = "The deadline for a Gradescope export, as 2026-05-31T23:59 or with an offset.")
  private Optional<String> due = Optional.empty();

  @Option(
      names = "--baseline",
      paramLabel = "COMMAND",
      description = "The course's own baseline program, to play in place of the arena's.")
  private Optional<String> baseline = Optional.empty();

  @Mixin private GradingRun run;
  @Mixin private GameOptions gameOptions;
  @Mixin private CheckOptions checkOptions;
  @Mixin private SandboxOptions sandboxOptions;

  @Override
  public Integer call() throws IOException {
    SavedOptions saved = new SavedOptions(out);
    saved.restoreTo(spec.commandLine());
    ArenaGame game = gameOptions.game(courseName, Course.class);
    validate();
    Path usualRubric = out.resolve(Assignment.RUBRIC);
    if (rubricFile.isEmpty()
        && !Files.exists(usualRubric)
        && Files.exists(out.resolve(ClassReport.GRADES))
        && !Files.exists(out.resolve(SavedOptions.FILE))) {
      throw new UsageException(
          out + " was graded by a rubric from elsewhere; give it again as --rubric");
    }
    Assignment assignment =
        Assignment.of(game, rubricFile.or(() -> Optional.of(usualRubric).filter(Files::exists)));
    // Whatever is wrong with the grader's files is told now, and not after hours of games.
    GradeSheet.open(out.resolve(ClassReport.GRADES), assignment.rubric());
    Optional<Gradebook> gradebook =
        gradebookFile.isPresent()
            ? Optional.of(Gradebook.read(gradebookFile.get(), column))
            : Optional.empty();
    Ladder ladder = assignment.rubric().ladder(baseline.map(Programs::parse));
    try (Scratch scratch = Scratch.create()) {
      List<Student> found = students(assignment.course(), scratch);
      List<Student> students = gradebook.map(book -> book.enrol(found)).orElse(found);
      List<String> setups = ladder.boards().stream().map(ArenaGame::setup).toList();
      Inspections inspections =
          new Inspections(
              out,
              List.of(game.name(), setups, baseline, checkOptions.digest(), sandboxOptions)
                  + (game instanceof CustomGame
                      ? game.fingerprint() + game.setup() + ladder.checks()
                      : ""));
      if (rubricFile.isEmpty() && !Files.exists(usualRubric)) {
        Output.write(usualRubric, assignment.rubricText());
      }
      saved.save(assignment.rubricText(), this::tell);
      PrintWriter err = spec.commandLine().getErr();
      List<Path> hidden =
          Stream.concat(Stream.of(submissions, out), gradebookFile.stream()).toList();
      run.bringUpToDate(
          students,
          assignment,
          inspections,
          () -> new Inspector(sandboxOptions.open(hidden), checkOptions, ladder),
          err);
      ClassReport report = new ClassReport(assignment, out);
      List<Grade> grades = report.write(students, inspections, this::tell);
      if (gradebook.isPresent()) {
        gradebook.get().write(out.resolve(CANVAS), grades, assignment.rubric(), this::warn);
      } else if (Files.exists(out.resolve(CANVAS))) {
        warn(out.resolve(CANVAS) + " is out of date; give --gradebook to write it again");
      }
      spec.commandLine()
          .getOut()
          .printf(
              "%s%nOpen %s, and type your own marks into %s.%n",
              report.summary(), out.resolve("index.html"), out.resolve(ClassReport.GRADES));
    }
    return 0;
  }

  private void validate() throws IOException {
    checkOptions.validate();
    run.validate();
    if (column.isPresent() && gradebookFile.isEmpty()) {
      throw new UsageException("--assignment needs a --gradebook");
    } else if (Files.exists(out) && !Files.isDirectory(out)) {
      throw new UsageException("--out " + out + " is a file, and not a folder");
    } else if (Files.exists(out)
        && Files.exists(submissions)
        && Files.isSameFile(out, submissions)) {
      throw new UsageException("--out must not be the folder of submissions itself");
    }
  }

  private List<Student> students(Course course, Scratch scratch) throws IOException {
    Optional<OffsetDateTime> deadline = due.map(GradeCommand::time);
    Roster roster = new Roster(course::isWork);
    Path folder = roster.locate(submissions, scratch);
    List<Student> students = new ArrayList<>();
    if (roster.isOneHandIn(folder) && !roster.holdsClass(folder)) {
      Upload upload = Upload.ofPackage(submissions);
      warn(submissions + " looks like one student's hand-in, and is graded as that");
      students.add(Student.of(upload.key(), upload.key(), Optional.of(upload), List.of()));
    } else {
      students.addAll(
          roster.students(
              folder,
              file -> !PAPERWORK.matcher(Folders.name(file)).matches(),
              file -> warn(Folders.name(file) + " is skipped, as it is nobody's work")));
    }
    students.removeIf(student -> student.upload().filter(GradeCommand::isOutput).isPresent());
    if (students.isEmpty()) {
      throw new UsageException(submissions + " holds no submissions");
    } else if (deadline.isPresent()
        && students.stream().allMatch(student -> student.time().isEmpty())) {
      warn("--due has no effect, as only a Gradescope export has times");
    }
    return students.stream().map(student -> deadline.map(student::dueBy).orElse(student)).toList();
  }

  /** An earlier run's output may lie among the submissions. */
  private static boolean isOutput(Upload upload) {
    Path folder = upload.parts().get(0).source();
    return Files.isDirectory(folder.resolve(Inspections.FOLDER))
        && Files.exists(folder.resolve(ReadingCopies.FOLDER));
  }

  private static OffsetDateTime time(String text) {
    String iso = text.strip().replaceFirst(" ", "T").replace(" ", "");
    try {
      return iso.matches(".*T.*[-+Z].*")
          ? OffsetDateTime.parse(iso)
          : LocalDateTime.parse(iso).atZone(ZoneId.systemDefault()).toOffsetDateTime();
    } catch (DateTimeParseException e) {
      throw new UsageException(
          "--due takes a time such as 2026-05-31T23:59-07:00, not " + Excerpt.of(text));
    }
  }

  private void warn(String text) {
    tell("Warning: " + text);
  }

  private void tell(String text) {
    spec.commandLine().getErr().println(Excerpt.printable(text));
  }
}
