package dev.plywood.arena.grade;

import dev.plywood.arena.check.Course;
import dev.plywood.arena.process.Scratch;
import dev.plywood.arena.roster.Upload;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * Each upload unpacked for the grader, who has to read the report and the code. Nothing runs there.
 */
record ReadingCopies(Path out, Course course) {
  static final String FOLDER = "unpacked";

  /** Where an upload's copy lies, as seen from the output folder. */
  static String path(Upload upload) {
    return FOLDER + "/" + Dossiers.fileName(upload.key());
  }

  /** Replaces an upload's copy. One that is refused has none, and its findings say why. */
  void refresh(Upload upload) throws IOException {
    Scratch copy = new Scratch(out.resolve(path(upload)));
    copy.close();
    Files.createDirectories(copy.folder());
    try {
      upload.unpack(copy.folder().toRealPath(), course::isWork);
    } catch (IOException refused) {
      copy.close();
    }
  }
}
