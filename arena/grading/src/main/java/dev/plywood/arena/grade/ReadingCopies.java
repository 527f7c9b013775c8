package dev.plywood.arena.grade;

import dev.plywood.arena.check.Course;
import dev.plywood.arena.common.Fingerprint;
import dev.plywood.arena.process.Folders;
import dev.plywood.arena.process.Scratch;
import dev.plywood.arena.roster.Upload;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/**
 * Each upload unpacked for the grader, who has to read the report and the code. Nothing runs there.
 */
record ReadingCopies(Path out, Course course) {
  static final String FOLDER = "unpacked";

  /** Where an upload's copy lies, as seen from the output folder. */
  static String path(Upload upload) {
    return FOLDER + "/" + Inspections.fileName(upload.key());
  }

  /**
   * A fingerprint of the source files in an upload's copy, under any names, or empty if it has
   * none.
   */
  String code(Upload upload) {
    List<String> files =
        Folders.tree(out.resolve(path(upload)))
            .filter(Files::isRegularFile)
            .filter(
                file ->
                    Folders.name(file).matches(".*\\.(java|py|c|cc|cpp|h)")
                        || (course.isWork(Folders.name(file)) && !file.toString().endsWith(".jar")))
            .map(file -> Fingerprint.ofFiles(List.of(file)))
            .sorted()
            .toList();
    return files.isEmpty() ? "" : Fingerprint.of(files.toString());
  }

  /** Replaces an upload's copy. One that is refused has none, and its findings say why. */
  void refresh(Upload upload) throws IOException {
    Scratch copy = new Scratch(out.resolve(path(upload)));
    copy.close();
    Files.createDirectories(copy.folder());
    try {
      upload.withEveryArchive().unpack(copy.folder().toRealPath(), course::isWork);
    } catch (IOException refused) {
      copy.close();
    }
  }
}
