package dev.plywood.arena.grade;

import com.google.common.base.Strings;
import dev.plywood.arena.check.Finding;
import dev.plywood.arena.check.Finding.Status;
import java.util.List;
import java.util.Objects;

/**
 * All that the checks found in one upload. Marks are worked out from it afresh on every run, so a
 * change to the rubric's marks needs no code to be run again.
 *
 * @param version of the checks that were made, which is 0 in the first release's files
 * @param code a fingerprint of the source files alone, or empty if there are none
 * @param upload the digest of the files that were checked
 * @param settings the digest of everything else that can change a finding
 * @param isResubmission whether other files from the same student were checked before
 */
record Inspection(
    int version,
    String code,
    String upload,
    String settings,
    boolean isResubmission,
    List<Finding> findings) {
  static final int VERSION = 1;

  /** Refuses the gaps that a damaged file may have. */
  Inspection {
    Objects.requireNonNull(upload);
    Objects.requireNonNull(settings);
    code = Strings.nullToEmpty(code);
    findings = List.copyOf(findings);
  }

  /** Whether another try could say more, with today's checks or with what the machine lacked. */
  boolean isIncomplete() {
    return version < VERSION
        || findings.stream().anyMatch(finding -> finding.status() == Status.UNTRIED);
  }
}
