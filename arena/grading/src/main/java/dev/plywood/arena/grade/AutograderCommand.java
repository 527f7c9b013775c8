package dev.plywood.arena.grade;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.io.ByteSource;
import com.google.common.io.MoreFiles;
import dev.plywood.arena.check.CheckOptions;
import dev.plywood.arena.check.Course;
import dev.plywood.arena.check.Inspector;
import dev.plywood.arena.check.Ladder;
import dev.plywood.arena.common.Bundled;
import dev.plywood.arena.game.GameOptions;
import dev.plywood.arena.process.Folders;
import dev.plywood.arena.process.Sandbox;
import dev.plywood.arena.roster.Upload;
import dev.plywood.arena.run.Output;
import dev.plywood.search.console.UsageException;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipArchiveOutputStream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/**
 * {@code arena autograder}: packs the arena and a rubric for Gradescope, and is what runs there.
 */
@Command(name = "autograder", description = "Packs a Gradescope autograder for a course.")
public final class AutograderCommand implements Callable<Integer> {
  private static final int EXECUTABLE_FILE = 0100755;

  @Spec private CommandSpec spec;

  @Parameters(
      paramLabel = "COURSE",
      description = "One of ${bundle:gameNames}, or your game's .java file.")
  private String courseName;

  @Option(
      names = "--out",
      paramLabel = "FILE",
      description = "The zip to write (default ${DEFAULT-VALUE}).")
  private Output out = new Output(Path.of("autograder.zip"));

  @Option(
      names = "--rubric",
      paramLabel = "FILE",
      description = "By default the course's usual one.")
  private Optional<Path> rubricFile = Optional.empty();

  // This is how the packed script calls us. --out is then Gradescope's results.json.
  @Option(names = "--submission", hidden = true)
  private Optional<Path> submission = Optional.empty();

  @Mixin private GameOptions gameOptions;
  @Mixin private CheckOptions checkOptions;

  @Override
  public Integer call() throws IOException {
    Assignment assignment = Assignment.of(gameOptions.game(courseName, Course.class), rubricFile);
    checkOptions.validate();

    if (submission.isPresent()) {
      Sandbox sandbox = sandbox();
      Ladder ladder = assignment.rubric().ladder(Optional.empty());
      Upload upload = Upload.ofPackage(submission.get());
      out.write(
          GradescopeResults.json(
              assignment, assignment.check(upload, new Inspector(sandbox, checkOptions, ladder))));
    } else {
      Map<String, ByteSource> files = files(assignment);
      Output.write(out.path(), stream -> zip(files, stream));
      spec.commandLine()
          .getOut()
          .println(
              "Upload "
                  + out.path()
                  + " to Gradescope, and set the autograder's timeout to 40 minutes.");
    }
    return 0;
  }

  /** Gradescope's containers may not let bubblewrap work. Its own root must never run the code. */
  private Sandbox sandbox() throws IOException {
    try {
      return Sandbox.open(
          Sandbox.USUAL_MEGABYTES, List.of(), List.of(Folders.parent(out.path().toAbsolutePath())));
    } catch (IOException noBubblewrap) {
      return Sandbox.asAnotherUser(Sandbox.USUAL_MEGABYTES);
    }
  }

  private Map<String, ByteSource> files(Assignment assignment) throws IOException {
    Path jar = Bundled.jar();
    if (!Files.isRegularFile(jar)) {
      throw new UsageException("the autograder holds arena.jar, so run this from that jar");
    }
    Map<String, ByteSource> files = new LinkedHashMap<>();
    for (String script : List.of("setup.sh", "run_autograder")) {
      files.put(script, text(Bundled.text(getClass(), script)));
    }
    files.put("arena.jar", MoreFiles.asByteSource(jar));
    files.put(Assignment.RUBRIC, text(assignment.rubricText()));
    files.put("packages.txt", text(String.join("\n", assignment.course().packages()) + "\n"));
    Map<String, String> sources = assignment.course().files();
    sources.forEach((name, source) -> files.put("game/" + name, text(source)));
    List<String> arguments =
        new ArrayList<>(
            sources.isEmpty()
                ? List.of(assignment.game().name())
                : List.of(
                    "game/" + Folders.name(Path.of(courseName)),
                    "--setup=" + assignment.game().setup()));
    arguments.addAll(checkOptions.arguments());
    if (checkOptions.driver().isPresent()) {
      arguments.add("--driver=driver");
      Folders.children(checkOptions.driver().get().toRealPath()).stream()
          .filter(Files::isRegularFile)
          .forEach(file -> files.put("driver/" + Folders.name(file), MoreFiles.asByteSource(file)));
    }
    // Each argument ends in a NUL, so no shell ever reads the grader's commands as its own.
    files.put("arguments", text(String.join("\0", arguments) + "\0"));
    return files;
  }

  private static ByteSource text(String text) {
    return ByteSource.wrap(text.getBytes(UTF_8));
  }

  private static void zip(Map<String, ByteSource> files, OutputStream stream) throws IOException {
    ZipArchiveOutputStream zip = new ZipArchiveOutputStream(stream);
    for (Map.Entry<String, ByteSource> file : files.entrySet()) {
      ZipArchiveEntry entry = new ZipArchiveEntry(file.getKey());
      entry.setUnixMode(EXECUTABLE_FILE);
      zip.putArchiveEntry(entry);
      file.getValue().copyTo(zip);
      zip.closeArchiveEntry();
    }
    zip.finish();
  }
}
