package dev.plywood.arena.tournament;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;

import dev.plywood.arena.check.Checklist;
import dev.plywood.arena.check.Course;
import dev.plywood.arena.check.Finding;
import dev.plywood.arena.check.Inspector;
import dev.plywood.arena.check.Ladder;
import dev.plywood.arena.check.Submission;
import dev.plywood.arena.common.Fingerprint;
import dev.plywood.arena.common.Termination;
import dev.plywood.arena.game.ArenaGame;
import dev.plywood.arena.game.Player;
import dev.plywood.arena.game.TimeControl;
import dev.plywood.arena.process.Folders;
import dev.plywood.arena.process.MachineFault;
import dev.plywood.arena.process.Misconduct;
import dev.plywood.arena.process.Sandbox;
import dev.plywood.arena.process.Scratch;
import dev.plywood.arena.roster.Roster;
import dev.plywood.arena.roster.Student;
import dev.plywood.arena.roster.Upload;
import dev.plywood.arena.tournament.Entry.Readiness;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** Finds the entries in a class's download, and unpacks each into a scratch folder. */
record Entries(
    ArenaGame game,
    Inspector inspector,
    TimeControl control,
    Scratch scratch,
    Consumer<String> warnings) {

  /** The entries, in order of name. A group's upload is one entry. */
  List<Entry> in(Path submissions) throws IOException {
    Roster roster = new Roster(game.required(Course.class)::isWork);
    Path folder = roster.locate(submissions, scratch.inner());
    Map<Optional<Upload>, List<Student>> groups =
        roster
            .students(
                folder,
                file -> contest().programName(file).isPresent(),
                file ->
                    warnings.accept(
                        Folders.name(file) + " is skipped: it is no folder, archive or program"))
            .stream()
            .collect(groupingBy(Student::upload, LinkedHashMap::new, toList()));
    Map<String, Entry> entries = new TreeMap<>();
    for (Map.Entry<Optional<Upload>, List<Student>> group : groups.entrySet()) {
      String names = group.getValue().stream().map(Student::name).collect(joining(" & "));
      if (group.getKey().isEmpty()) {
        warnings.accept(names + " handed in no files");
      } else {
        Upload upload = group.getKey().get();
        String name = entries.containsKey(names) ? names + " " + upload.key() : names;
        entries.put(name, load(name, upload, folder));
      }
    }
    return new ArrayList<>(entries.values());
  }

  private Entry load(String name, Upload upload, Path classFolder) throws IOException {
    Checklist checklist = new Checklist(finding -> {});
    Path folder = scratch.inner().folder();
    Path source = upload.parts().get(0).source();
    Optional<String> program = contest().programName(source).filter(any -> upload.isOneLooseFile());
    Sandbox confinement = inspector.sandbox();
    Upload files = program.map(upload::renamed).orElse(upload);
    if (program.isPresent() && !source.toRealPath().startsWith(classFolder)) {
      // The grader has linked to a program, which needs the files beside it, but not the class's.
      Path target = source.toRealPath();
      Path home = Folders.parent(target);
      Files.createSymbolicLink(folder.resolve(program.get()), target);
      confinement = confinement.showing(classFolder.startsWith(home) ? target : home);
      files = new Upload(name, List.of());
    }
    Optional<Submission> submission =
        new Inspector(confinement, inspector.options(), Ladder.NONE)
            .unpack(files, game.required(Course.class)::isWork, folder, checklist);
    ArenaGame board = submission.map(contest()::preferredBoard).orElse(game);
    checklist.findings().stream()
        .filter(finding -> submission.isPresent() && finding.status() != Finding.Status.PASS)
        .forEach(finding -> warnings.accept(name + ": " + finding.summary()));
    Misconduct refusal = crash("was refused: " + checklist.findings().get(0).cause());
    return new Entry(
        name,
        Fingerprint.of(upload.digest()),
        board,
        () ->
            submission.isPresent()
                ? prepare(name, submission.get(), board)
                : unable(name, refusal));
  }

  private Readiness prepare(String name, Submission submission, ArenaGame board) {
    int known = submission.checklist().findings().size();
    Optional<Supplier<Player>> players;
    try {
      players = contest().build(submission);
    } catch (IOException | UncheckedIOException | MachineFault e) {
      new Scratch(submission.workspace().folder()).close();
      inspector.sandbox().checkWorks();
      return unable(
          name, new Misconduct(Termination.UNSUPPORTED, "cannot be built: " + e.getMessage()));
    }
    // A failed build says more than the crash that follows from it.
    Optional<Misconduct> unbuilt =
        submission.checklist().findings().stream()
            .skip(known)
            .filter(finding -> !finding.status().isMet())
            .findFirst()
            .map(
                finding ->
                    new Misconduct(
                        finding.status() == Finding.Status.UNTRIED
                            ? Termination.UNSUPPORTED
                            : Termination.CRASH,
                        "fails the check \"" + finding.requirement() + "\": " + finding.cause()));
    if (players.isEmpty()) {
      return unable(name, unbuilt.orElseThrow());
    }
    Optional<Misconduct> obstacle = new SmokeTest(players.get(), control).obstacle(game, board);
    return obstacle.isPresent()
        ? unable(name, unbuilt.orElse(obstacle.get()))
        : new Entry.Ready(players.get());
  }

  private Readiness unable(String name, Misconduct fault) {
    String remedy =
        fault.kind() == Termination.UNSUPPORTED ? " until you mend that and run again" : "";
    warnings.accept(name + " " + fault.getMessage() + "; it forfeits its games" + remedy);
    return new Entry.Unable(fault);
  }

  private static Misconduct crash(String reason) {
    return new Misconduct(Termination.CRASH, reason);
  }

  private Contest contest() {
    return game.required(Contest.class);
  }
}
