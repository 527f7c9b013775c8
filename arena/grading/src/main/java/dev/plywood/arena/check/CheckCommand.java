package dev.plywood.arena.check;

import dev.plywood.arena.check.Finding.Status;
import dev.plywood.arena.game.ArenaGame;
import dev.plywood.arena.game.GameOptions;
import dev.plywood.arena.process.Folders;
import dev.plywood.arena.process.Sandbox;
import dev.plywood.arena.process.SandboxOptions;
import dev.plywood.arena.process.Scratch;
import dev.plywood.arena.roster.Roster;
import dev.plywood.arena.roster.Upload;
import dev.plywood.search.console.UsageException;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.function.Predicate;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code arena check}: one line for each requirement of a course, and status 1 if any fails. */
@Command(
    name = "check",
    description = {
      "Checks a student's hand-in against its course's requirements.",
      "It builds and runs a copy, in a sandbox that needs bubblewrap. Exits 1 if anything fails."
    })
public final class CheckCommand implements Callable<Integer> {

  @Spec private CommandSpec spec;

  @Parameters(
      paramLabel = "HAND_IN",
      description = "An archive or a folder, of at most 256 MB and 20,000 files unpacked.")
  private Path handIn;

  @Option(
      names = "--course",
      paramLabel = "NAME",
      description =
          "One of ${bundle:gameNames}, or your game's .java file. By default the files tell.")
  private Optional<String> courseName = Optional.empty();

  @Option(
      names = "--keep",
      paramLabel = "FOLDER",
      description = "Unpack and build in this new folder, and leave it there.")
  private Optional<Path> keep = Optional.empty();

  @Mixin private GameOptions gameOptions;
  @Mixin private CheckOptions options;
  @Mixin private SandboxOptions sandboxOptions;

  @Override
  public Integer call() throws IOException {
    List<ArenaGame> games =
        courseName
            .map(name -> List.of(gameOptions.game(name, Course.class)))
            .orElse(gameOptions.catalog().offering(Course.class));
    options.validate();
    if (!Files.exists(handIn)) {
      throw new UsageException(handIn + ": no such file or folder");
    } else if (keep.isPresent() && Files.exists(keep.get())) {
      throw new UsageException("--keep needs a new folder, and " + keep.get() + " exists");
    }
    Predicate<String> isWork =
        name -> games.stream().anyMatch(game -> game.required(Course.class).isWork(name));
    refuseClass(new Roster(isWork));
    Sandbox sandbox = sandboxOptions.open(List.of(handIn));
    Checklist checklist = new Checklist(this::print);
    try (Scratch scratch = Scratch.create()) {
      Path folder = Files.createDirectories(keep.orElse(scratch.folder())).toRealPath();
      Optional<Submission> submission =
          new Inspector(sandbox, options, Ladder.NONE)
              .unpack(Upload.ofPackage(handIn), isWork, folder, checklist);
      if (submission.isPresent()) {
        check(submission.get(), games);
      }
    }
    return summarise(checklist.findings());
  }

  private void refuseClass(Roster roster) {
    boolean isClass;
    try (Scratch scratch = Scratch.create()) {
      isClass = roster.holdsClass(roster.locate(handIn, scratch));
    } catch (IOException refusal) {
      // The checklist's first line will say why.
      isClass = false;
    }
    if (isClass) {
      throw new UsageException(
          "%s holds a class, not one hand-in; use: arena grade %s %1$s --out DIR"
              .formatted(handIn, courseName.orElse("COURSE")));
    }
  }

  private void check(Submission submission, List<ArenaGame> games) throws IOException {
    List<String> names = Folders.tree(submission.folder()).map(Folders::name).toList();
    Predicate<ArenaGame> isRecognised =
        one -> names.stream().anyMatch(one.required(Course.class).markerFiles().asMatchPredicate());
    Optional<ArenaGame> game =
        games.stream().filter(one -> courseName.isPresent() || isRecognised.test(one)).findFirst();
    Checklist checklist = submission.checklist();
    checklist.require(
        "course",
        game.map(known -> "is for the " + known.name() + " course").orElse("is for a known course"),
        () -> Unmet.unless(game.isPresent(), "its files do not tell which; give --course"));
    if (game.isPresent()) {
      game.get().required(Course.class).check(submission, checklist);
    }
  }

  private void print(Finding finding) {
    Status status = finding.status() == Status.UNTRIED ? Status.WARN : finding.status();
    PrintWriter out = spec.commandLine().getOut();
    out.println(status + "  " + finding.summary());
    if (status == Status.FAIL && courseName.filter(name -> name.endsWith(".java")).isPresent()) {
      // A student has no page of feedback here, and needs the tree that their search got wrong.
      finding.log().lines().forEach(line -> out.println("      " + line));
    }
    out.flush();
  }

  private int summarise(List<Finding> findings) {
    long passed = findings.stream().filter(finding -> finding.status() == Status.PASS).count();
    long failed = findings.stream().filter(finding -> finding.status() == Status.FAIL).count();
    spec.commandLine()
        .getOut()
        .printf(
            "Requirements: %d met, %d not met, %d with a warning%n",
            passed, failed, findings.size() - passed - failed);
    return failed == 0 ? 0 : 1;
  }
}
