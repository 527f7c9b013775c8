package dev.plywood.arena.grade;

import dev.plywood.arena.check.Finding;
import dev.plywood.arena.check.Finding.Status;
import dev.plywood.arena.check.Inspector;
import dev.plywood.arena.grade.Grade.Score;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * What a grader should know about a student's marks.
 *
 * @param doubts where a look could change a mark, each with what to look at
 * @param remarks what changes no mark
 */
record Review(List<String> doubts, List<String> remarks) {
  /** Reviews a grade. Doubts about an item end once the grader has marked it. */
  static Review of(
      Grade grade, Optional<Inspection> inspection, List<String> twins, Rubric rubric) {
    List<Finding> findings = inspection.map(Inspection::findings).orElse(List.of());
    List<String> doubts = new ArrayList<>(grade.student().notes());
    List<String> remarks = new ArrayList<>();
    doubts.addAll(grade.slips(rubric));
    if (grade.student().upload().isEmpty()) {
      remarks.add("handed in no files");
    } else if (inspection.isEmpty()) {
      doubts.add("not graded yet: run the command without --shard");
    } else if (inspection.get().isResubmission() && !grade.edits().marks().isEmpty()) {
      doubts.add(
          "handed in again since the first run: see whether your marks are for the old work");
    }
    if (!twins.isEmpty()) {
      doubts.add(
          "its code is identical to that of " + String.join(", ", twins) + ": compare their files");
    }
    if (grade.edits().mark(GradeSheet.TOTAL).isEmpty()) {
      doubts.addAll(ofChecks(grade, findings));
    } else if (grade.sum().isPresent() && !grade.total().equals(grade.sum())) {
      remarks.add("your total stands, but the marks add up to " + Marks.text(grade.sum()));
    }
    findings.stream()
        .filter(finding -> finding.status() != Status.PASS)
        .map(Finding::summary)
        .forEach(remarks::add);
    return new Review(doubts, remarks);
  }

  private static Collection<String> ofChecks(Grade grade, List<Finding> findings) {
    List<Score> ours =
        grade.scores().stream()
            .filter(score -> !score.item().byReader() && score.graders().isEmpty())
            .toList();
    // One cause often fails several checks, and is told once.
    Map<String, String> byCause = new LinkedHashMap<>();
    for (Finding finding : findings) {
      if (!finding.doubt().isEmpty() && ours.stream().anyMatch(score -> bearsOn(finding, score))) {
        byCause.putIfAbsent(finding.cause(), finding.summary() + "; " + finding.doubt());
      }
    }
    boolean earnedNothing =
        grade.edits().marks().isEmpty()
            && grade.total().filter(total -> total.signum() == 0).isPresent();
    return byCause.isEmpty() && earnedNothing
        ? List.of("nothing worked: see in its files whether there is a program that could be run")
        : byCause.values();
  }

  private static boolean bearsOn(Finding finding, Score score) {
    return score.item().checks().contains(finding.id())
        || finding.id().equals(Inspector.UNPACKS)
        || (score.awarded().isEmpty() && Item.leavesUnjudged(finding));
  }
}
