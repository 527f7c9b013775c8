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

  /** The arena's marks for a student, given the findings on their upload if it has been checked. */
  static Grade of(Student student, Optional<List<Finding>> findings, Rubric rubric) {
    return new Grade(
        student,
        rubric.items().stream()
            .map(item -> new Score(item, findings.flatMap(item::award), Optional.empty()))
            .toList(),
        Edits.NONE);
  }

  /** The same with what the grader typed. */
  Grade with(Edits typed) {
    return new Grade(
        student,
        scores.stream()
            .map(score -> new Score(score.item(), score.awarded(), typed.mark(score.item().name())))
            .toList(),
        typed);
  }

  /**
   * Whether the upload has an item that the arena should have marked but could not, nor has the
   * grader.
   */
  boolean isUnjudged() {
    return student.upload().isPresent()
        && scores.stream().anyMatch(score -> !score.item().byReader() && isAwaited(score));
  }

  /** Typed marks that cannot be right, each in words. */
  List<String> slips(Rubric rubric) {
    List<String> slips = new ArrayList<>();
    for (Score score : scores) {
      score
          .graders()
          .filter(mark -> !score.item().allows(mark))
          .ifPresent(
              mark ->
                  slips.add(
                      "your %s for %s is not between 0 and %s"
                          .formatted(mark, score.item().name(), score.item().marks())));
    }
    total()
        .filter(
            total -> slips.isEmpty() && (total.signum() < 0 || total.compareTo(rubric.most()) > 0))
        .ifPresent(
            total ->
                slips.add(
                    "the total of %s is not between 0 and %s".formatted(total, rubric.most())));
    return slips;
  }

  /** The grader's total if they gave one, and otherwise the marks so far, unless it is unjudged. */
  Optional<BigDecimal> total() {
    return edits.mark(GradeSheet.TOTAL).or(() -> isUnjudged() ? Optional.empty() : sum());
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
