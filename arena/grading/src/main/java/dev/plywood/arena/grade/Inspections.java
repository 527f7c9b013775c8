package dev.plywood.arena.grade;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.hash.Hashing;
import com.google.gson.Gson;
import dev.plywood.arena.check.Finding;
import dev.plywood.arena.process.Folders;
import dev.plywood.arena.process.Shutdown;
import dev.plywood.arena.roster.Student;
import dev.plywood.arena.roster.Upload;
import dev.plywood.arena.run.Output;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The folder in which a run keeps a file for each upload as soon as it has been checked. */
final class Inspections {
  static final String FOLDER = "checked";

  private static final Gson GSON = new Gson();
  private static final int LONGEST_NAME = 60;

  private final Path folder;
  private final String settings;
  private final Map<Upload, String> digests = new HashMap<>();

  /** The inspections under a run's output folder, of which only those with these settings count. */
  Inspections(Path out, String settings) throws IOException {
    folder = Files.createDirectories(out.resolve(FOLDER));
    this.settings = Hashing.sha256().hashString(settings, UTF_8).toString();
  }

  /** A name for an id's files that is safe in a path or a link, and that no other id has. */
  static String fileName(String id) {
    String safe = id.replaceAll("[^A-Za-z0-9_-]", "_");
    if (id.matches("[a-z0-9][a-z0-9_-]{0," + LONGEST_NAME + "}")) {
      return id;
    }
    String hash = Hashing.sha256().hashString(id, UTF_8).toString().substring(0, 8);
    return safe.substring(0, Math.min(safe.length(), LONGEST_NAME)) + "." + hash;
  }

  /** The run's output folder. */
  Path out() {
    return Folders.parent(folder.toAbsolutePath());
  }

  /** What was found in exactly these files with the present settings. */
  Optional<Inspection> find(Upload upload) throws IOException {
    return read(folder, upload).filter(inspection -> isCurrent(inspection, upload));
  }

  Optional<Inspection> find(Student student) throws IOException {
    return student.upload().isPresent() ? find(student.upload().get()) : Optional.empty();
  }

  void save(Upload upload, int version, String code, List<Finding> findings) throws IOException {
    String digest = digest(upload);
    boolean again =
        read(folder, upload)
            .filter(old -> old.isResubmission() || !old.upload().equals(digest))
            .isPresent();
    Shutdown.holdIfUnderWay();
    Output.write(
        file(folder, upload),
        GSON.toJson(new Inspection(version, code, digest, settings, again, findings)));
  }

  /** Takes over another run's inspection on an upload, if it counts and we have none that does. */
  void merge(Path otherOut, Upload upload) throws IOException {
    Optional<Inspection> theirs =
        read(otherOut.resolve(FOLDER), upload).filter(inspection -> isCurrent(inspection, upload));
    if (theirs.isPresent() && find(upload).filter(ours -> !ours.isIncomplete()).isEmpty()) {
      save(upload, theirs.get().version(), theirs.get().code(), theirs.get().findings());
    }
  }

  private boolean isCurrent(Inspection inspection, Upload upload) {
    return inspection.settings().equals(settings) && inspection.upload().equals(digest(upload));
  }

  private synchronized String digest(Upload upload) {
    return digests.computeIfAbsent(upload, Upload::digest);
  }

  /** A damaged file is as good as none: the upload is checked again. */
  private static Optional<Inspection> read(Path folder, Upload upload) throws IOException {
    Path file = file(folder, upload);
    if (!Files.exists(file)) {
      return Optional.empty();
    }
    String text = new String(Files.readAllBytes(file), UTF_8);
    try {
      return Optional.ofNullable(GSON.fromJson(text, Inspection.class));
    } catch (RuntimeException damaged) {
      return Optional.empty();
    }
  }

  private static Path file(Path folder, Upload upload) {
    return folder.resolve(fileName(upload.key()) + ".json");
  }
}
