package dev.plywood.arena.grade;

import dev.plywood.arena.check.Finding;
import dev.plywood.arena.check.Finding.Status;
import dev.plywood.arena.check.Inspector;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;
import java.util.Optional;

/**
 * One line of a rubric.
 *
 * @param marks negative for a deduction, which is made unless every check passes without a warning
 * @param checks the ids of the checks that earn it, or that a reader should see
 * @param isBonus whether it comes on top of the full marks
 * @param insteadOf another item, such that only the higher of the two marks counts
 */
record Item(
    String name,
    BigDecimal marks,
    String note,
    List<String> checks,
    Needs needs,
    boolean byReader,
    boolean isBonus,
    Optional<String> insteadOf) {

  /** How many of an item's checks have to pass. */
  enum Needs {
    ALL,
    HALF,
    /** Each earns its share. */
    EACH
  }

  /** The findings that bear on this item. */
  List<Finding> among(List<Finding> findings) {
    return findings.stream().filter(finding -> checks.contains(finding.id())).toList();
  }

  /** The mark that a hand-in earns, or nothing if a person has to decide. */
  Optional<BigDecimal> award(List<Finding> findings) {
    List<Finding> own = among(findings);
    long unreached =
        checks.stream()
            .filter(check -> own.stream().noneMatch(one -> one.id().equals(check)))
            .count();
    // A check that was never reached has failed, unless it was we who could not go on.
    if (byReader || (unreached > 0 ? findings : own).stream().anyMatch(Item::leavesUnjudged)) {
      return Optional.empty();
    } else if (marks.signum() < 0) {
      boolean clean = unreached == 0 && own.stream().allMatch(one -> one.status() == Status.PASS);
      return Optional.of(clean ? BigDecimal.ZERO : marks);
    }
    long met = own.stream().filter(finding -> finding.status().isMet()).count();
    long all = own.size() + unreached;
    BigDecimal share =
        marks
            .multiply(BigDecimal.valueOf(met))
            .divide(BigDecimal.valueOf(all), 2, RoundingMode.HALF_UP);
    boolean enough = (needs == Needs.HALF ? 2 * met : met) >= all;
    return Optional.of(enough ? marks : needs == Needs.EACH ? share : BigDecimal.ZERO);
  }

  /** The best mark that there is: nothing, for a deduction. */
  BigDecimal fullMarks() {
    return marks.max(BigDecimal.ZERO);
  }

  /** Whether a mark lies between nothing and this item's marks. */
  boolean allows(BigDecimal mark) {
    return mark.signum() * marks.signum() >= 0 && mark.abs().compareTo(marks.abs()) <= 0;
  }

  /** An upload that we could not open may well hold good work. */
  static boolean leavesUnjudged(Finding finding) {
    return finding.status() == Status.UNTRIED
        || (finding.status() == Status.FAIL && finding.id().equals(Inspector.UNPACKS));
  }
}
