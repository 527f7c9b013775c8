package dev.plywood.arena.roster;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toSet;

import dev.plywood.arena.process.Folders;
import dev.plywood.arena.process.Scratch;
import dev.plywood.search.console.UsageException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/**
 * Finds the students in a Canvas download, a Gradescope export, or a folder with a clone, folder or
 * archive for each.
 *
 * @param isWork knows the names of the files and folders that give a hand-in away
 */
public record Roster(Predicate<String> isWork) {
  private static final Pattern HIDDEN = Pattern.compile("(?s)\\..*|__MACOSX|__pycache__");

  /** Folders that divide one project, and not a class. */
  private static final Pattern PROJECT_PART =
      Pattern.compile("(?i)src|sources?|bin|tests?|out|build|libs?|target|docs?|old|backup");

  /** The folder that holds a class: the one named, or the one in its archive, once unpacked. */
  public Path locate(Path submissions, Scratch scratch) throws IOException {
    if (!Files.exists(submissions)) {
      throw new UsageException("there is no folder or archive " + submissions);
    } else if (Files.isDirectory(submissions)) {
      return unwrapped(submissions.toRealPath());
    }
    try {
      Unpacker.unpackClass(submissions, scratch.folder());
    } catch (IOException e) {
      throw new IOException(submissions + ": " + e.getMessage(), e);
    }
    return unwrapped(scratch.folder());
  }

  /** Whether a folder holds several students' work, and not one's. */
  public boolean holdsClass(Path folder) {
    List<Path> children = visible(folder);
    if (Files.exists(folder.resolve(GradescopeExport.METADATA))
        || children.stream().filter(CanvasDownload::isCanvasFile).count() > 1) {
      return true;
    }
    long handIns = children.stream().filter(this::mayBeHandIn).count();
    // The course's starter may lie among a class's uploads, and old versions within one hand-in.
    return isOneHandIn(folder)
        ? handIns > 2 * (children.size() - handIns) && handIns > 2
        : handIns > 1;
  }

  /** Whether a folder is itself one student's work. */
  public boolean isOneHandIn(Path folder) {
    return Folders.children(folder).stream()
        .anyMatch(
            child ->
                PROJECT_PART.matcher(Folders.name(child)).matches()
                    ? holdsWork(child)
                    : isWork.test(Folders.name(child)) && !CanvasDownload.isCanvasFile(child));
  }

  /**
   * The students, in order of name, each with their latest upload.
   *
   * @param isUpload says which other loose files are somebody's work
   * @param skipped hears of the rest
   */
  public List<Student> students(Path folder, Predicate<Path> isUpload, Consumer<Path> skipped)
      throws IOException {
    List<Path> rest = new ArrayList<>(visible(folder));
    List<Student> found = new ArrayList<>();
    if (rest.remove(folder.resolve(GradescopeExport.METADATA))) {
      found.addAll(GradescopeExport.submitters(folder));
      Set<String> claimed =
          found.stream().flatMap(one -> one.upload().stream()).map(Upload::key).collect(toSet());
      rest.removeIf(path -> claimed.contains(Folders.name(path)));
    }
    List<Path> canvas = rest.stream().filter(CanvasDownload::isCanvasFile).toList();
    // In a plain folder, a name such as team_1_2_final.zip is only a coincidence.
    if (2 * canvas.size() >= rest.size()) {
      found.addAll(CanvasDownload.students(canvas, isWork));
      rest.removeAll(canvas);
    }
    List<String> notes =
        found.isEmpty() ? List.of() : List.of("the download does not say whose this is");
    Map<String, Long> stems = rest.stream().collect(groupingBy(Roster::stem, counting()));
    for (Path path : rest) {
      // Uploads whose names differ only in their extensions keep those in their ids.
      String id = stems.getOrDefault(stem(path), 0L) == 1 ? stem(path) : Folders.name(path);
      if (Files.isDirectory(path) || Upload.isArchive(Folders.name(path)) || isUpload.test(path)) {
        found.add(Student.of(id, id, Optional.of(Upload.of(id, path)), notes));
      } else {
        skipped.accept(path);
      }
    }
    return distinct(found);
  }

  /** Keeps each student's first appearance. Two people who share an id are both kept. */
  private static List<Student> distinct(List<Student> found) {
    Map<String, Student> byId = new LinkedHashMap<>();
    for (Student student : found) {
      Student first = byId.putIfAbsent(student.id(), student);
      if (first != null
          && !(first.name().equals(student.name()) && first.email().equals(student.email()))) {
        String id = student.id() + " " + (student.email() + " " + student.name()).strip();
        byId.putIfAbsent(id, student.withId(id).noting("another student has the same id"));
      }
    }
    return byId.values().stream()
        .sorted(Comparator.comparing(Student::name).thenComparing(Student::id))
        .toList();
  }

  /** Downloads often have one folder around everything. */
  private Path unwrapped(Path folder) {
    List<Path> children = visible(folder);
    Path inner =
        children.size() == 1 && Files.isDirectory(children.get(0))
            ? unwrapped(children.get(0))
            : folder;
    return holdsClass(inner) ? inner : folder;
  }

  private boolean mayBeHandIn(Path path) {
    return Files.isDirectory(path)
        ? holdsWork(path) || holdsArchive(path)
        : Upload.isArchive(Folders.name(path));
  }

  private boolean holdsWork(Path folder) {
    return Folders.tree(folder)
        .filter(path -> !Unpacker.isLitter(path.toString()))
        .anyMatch(path -> isWork.test(Folders.name(path)));
  }

  private static boolean holdsArchive(Path folder) {
    return Folders.children(folder).stream().map(Folders::name).anyMatch(Upload::isArchive);
  }

  private static List<Path> visible(Path folder) {
    return Folders.children(folder).stream()
        .filter(path -> !HIDDEN.matcher(Folders.name(path)).matches())
        .toList();
  }

  private static String stem(Path source) {
    String name = Folders.name(source);
    return Files.isDirectory(source)
        ? name
        : Upload.withoutArchiveExtension(name).replaceFirst("\\.py$", "");
  }
}
