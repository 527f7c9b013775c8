package dev.plywood.arena.check;

import com.google.common.collect.Streams;
import com.google.common.io.MoreFiles;
import dev.plywood.arena.common.TextFile;
import dev.plywood.arena.process.Folders;
import dev.plywood.arena.process.Launch;
import dev.plywood.arena.process.Transcript;
import dev.plywood.arena.process.Workspace;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * An unpacked hand-in, and the grader's ways of looking at it. Names are regular expressions and
 * match in either letter case.
 *
 * @param folder the part of the hand-in that is being looked at
 * @param ladder the games to play beyond the course's bare requirements
 */
public record Submission(
    Path folder, Workspace workspace, Checklist checklist, CheckOptions options, Ladder ladder) {
  private static final int MAX_TEXT_BYTES = 1 << 20;

  /** The files, folders and links with such a name, the shallowest first. */
  public List<Path> all(String name) {
    Pattern pattern = Pattern.compile(name, Pattern.CASE_INSENSITIVE | Pattern.DOTALL);
    return Folders.tree(folder)
        .filter(path -> pattern.matcher(Folders.name(path)).matches())
        .toList();
  }

  /** The files with such a name. A link that leads outside is none: we read with full rights. */
  public List<Path> files(String name) {
    return all(name).stream().filter(this::isOwnFile).toList();
  }

  /** The shallowest file with such a name. */
  public Optional<Path> find(String name) {
    return files(name).stream().findFirst();
  }

  /** The same, for a file that is required. */
  public Path file(String name) throws Unmet {
    return find(name).orElseThrow(() -> new Unmet("there is no such file"));
  }

  /** The same hand-in, seen from one of its folders. */
  public Submission in(Path inner) {
    return new Submission(inner, workspace, checklist, options, ladder);
  }

  /** The same hand-in, seen from the folder that holds this file. */
  public Submission beside(Path file) {
    return in(Folders.parent(file));
  }

  /** The same hand-in, whose programs may also read these files. */
  public Submission showing(List<Path> paths) {
    return new Submission(folder, workspace.showing(paths), checklist, options, ladder);
  }

  /** A file's name as seen from here. */
  public String name(Path file) {
    return folder.relativize(file).toString();
  }

  /** How to run a command here: in the sandbox, and written down as evidence. */
  public Launch launch(String... command) {
    return workspace.launch(command).in(folder).recordedIn(checklist.dialogue());
  }

  /** How to run a command as typed into a shell. More arguments may be added to it. */
  public Launch shell(String command) {
    return launch("bash", "-c", command + " \"$@\"", "bash");
  }

  /** The courses say {@code python}, which on some systems is missing or is Python 2. */
  public Launch python() {
    return launch(Launch.find("python3").isPresent() ? "python3" : "python");
  }

  /** Runs a command, and returns its output if it ends in time with status 0. */
  public String run(Launch launch, String input) throws Unmet {
    Transcript transcript = launch.run(input, options.timeLimit());
    if (!transcript.succeeded()) {
      throw Unmet.of(transcript);
    }
    return transcript.output();
  }

  /** The start of a file, as text. */
  public static String text(Path file) throws IOException {
    return TextFile.decode(MoreFiles.asByteSource(file).slice(0, MAX_TEXT_BYTES).read());
  }

  /** Whether a file is plain text. */
  public static boolean isText(Path file) throws IOException {
    String text = text(file);
    return !text.contains("\0") && !text.startsWith("%PDF") && !text.startsWith("{\\rtf");
  }

  /** Whether the output shows these lines one after another, apart from blanks at their ends. */
  public static boolean shows(String output, String lines) {
    return trimmed(output).contains(trimmed(lines));
  }

  /** The last line that is not blank. */
  public static String lastLine(String output) {
    return Streams.findLast(output.lines().filter(line -> !line.isBlank())).orElse("").strip();
  }

  private static String trimmed(String text) {
    return String.join("\n", text.lines().map(String::stripTrailing).toList());
  }

  private boolean isOwnFile(Path path) {
    try {
      return Files.isRegularFile(path) && path.toRealPath().startsWith(workspace.folder());
    } catch (IOException e) {
      return false;
    }
  }
}
