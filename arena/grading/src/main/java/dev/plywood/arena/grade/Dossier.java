package dev.plywood.arena.grade;

import dev.plywood.arena.check.Finding;
import dev.plywood.arena.check.Finding.Status;
import java.util.List;
import java.util.Objects;

/**
 * All that the checks found in one upload. Marks are worked out from it afresh on every run, so a
 * change to the rubric's marks needs no code to be run again.
 *
 * @param upload the digest of the files that were checked
 * @param settings the digest of everything else that can change a finding
 * @param isResubmission whether other files from the same student were checked before
 */
record Dossier(String upload, String settings, boolean isResubmission, List<Finding> findings) {
  /** Refuses the gaps that a damaged file may have. */
  Dossier {
    Objects.requireNonNull(upload);
    Objects.requireNonNull(settings);
    findings = List.copyOf(findings);
  }

  /** Whether another try could say more, once the machine has what was missing. */
  boolean isIncomplete() {
    return findings.stream().anyMatch(finding -> finding.status() == Status.UNTRIED);
  }
}
