package dev.plywood.arena.grade;

import dev.plywood.arena.check.Finding;
import dev.plywood.arena.grade.GradeSheet.Edits;
import dev.plywood.arena.roster.Student;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** One student's marks. It holds no evidence, so a whole class's fit in memory. */
record Grade(Student student, List<Score> scores, Edits edits) {
  /** An item's mark from the program, and from the grader, which counts if there is one. */
  record Score(Item item, Optional<BigDecimal> awarded, Optional<BigDecimal> graders) {
    Optional<BigDecimal> mark() {
      return graders.or(() -> awarded);
    }
  }

  /** The grade of a student, with the findings on their upload if it has been checked. */
  static Grade of(Student student, Optional<List<Finding>> findings, Rubric rubric, Edits edits) {
    List<Score> scores =
        rubric.items().stream()
            .map(item -> new Score(item, findings.flatMap(item::award), edits.mark(item.name())))
            .toList();
    return new Grade(student, scores, edits);
  }

  /** The grader's total if they gave one, and otherwise the marks so far. */
  Optional<BigDecimal> total() {
    return edits.mark(GradeSheet.TOTAL).or(this::sum);
  }

  /** The items that still wait for a person. */
  List<String> unmarked() {
    return edits.mark(GradeSheet.TOTAL).isPresent()
        ? List.of()
        : scores.stream().filter(this::isAwaited).map(score -> score.item().name()).toList();
  }

  /** Whether an item has no mark, and one could change the total. */
  boolean isAwaited(Score score) {
    Item item = score.item();
    return score.mark().isEmpty()
        && !item.isBonus()
        && (item.insteadOf().isEmpty() || rival(item).compareTo(item.marks()) < 0);
  }

  /** "yes", "no", or nothing where the download does not tell. */
  String lateness() {
    return student.late().map(late -> late ? "yes" : "no").orElse("");
  }

  /** The marks so far, added up. */
  Optional<BigDecimal> sum() {
    List<BigDecimal> counted = new ArrayList<>();
    edits.mark(GradeSheet.ADJUSTMENT).ifPresent(counted::add);
    for (Score score : scores) {
      Item item = score.item();
      score
          .mark()
          .map(
              mark ->
                  item.insteadOf().isEmpty()
                      ? mark
                      : mark.subtract(rival(item)).max(BigDecimal.ZERO))
          .ifPresent(counted::add);
    }
    return counted.stream()
        .reduce(BigDecimal::add)
        .map(sum -> Marks.tidy(sum.max(BigDecimal.ZERO)));
  }

  /** The mark for the item that this one stands in for. */
  private BigDecimal rival(Item item) {
    return scores.stream()
        .filter(score -> item.insteadOf().equals(Optional.of(score.item().name())))
        .flatMap(score -> score.mark().stream())
        .findFirst()
        .orElse(BigDecimal.ZERO);
  }
}
