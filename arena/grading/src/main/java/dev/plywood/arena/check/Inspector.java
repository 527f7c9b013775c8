package dev.plywood.arena.check;

import dev.plywood.arena.process.Sandbox;
import dev.plywood.arena.roster.Upload;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** Takes uploads through a course's checks, all in the same way. */
public record Inspector(Sandbox sandbox, CheckOptions options, Ladder ladder) {
  /** The id of the check that every course starts with. */
  public static final String UNPACKS = "unpacks";

  /** Unpacks an upload into an empty folder. That is the first requirement, and may fail. */
  public Optional<Submission> unpack(
      Upload upload, Predicate<String> isWork, Path folder, Checklist checklist)
      throws IOException {
    boolean unpacked =
        checklist.require(
            UNPACKS,
            "unpacks safely",
            () -> {
              try {
                List<String> notes = upload.withoutEarlierFiles().unpack(folder, isWork);
                if (!notes.isEmpty()) {
                  throw Unmet.warning(String.join("; ", notes))
                      .doubting("see in its files whether the right ones were marked");
                }
              } catch (IOException refusal) {
                throw new Unmet(String.valueOf(refusal.getMessage()))
                    .doubting("open the upload yourself");
              }
            });
    return unpacked
        ? Optional.of(new Submission(folder, sandbox.admit(folder), checklist, options, ladder))
        : Optional.empty();
  }
}
