package dev.plywood.arena.grade;

import dev.plywood.arena.check.Finding;
import dev.plywood.arena.check.Finding.Status;
import dev.plywood.arena.grade.Grade.Score;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Finds the reasons why a grader should look at a student's marks before trusting them. */
final class Review {
  /** Failures that a busy or small machine can bring about. */
  private static final Pattern STRAINED =
      Pattern.compile("still running after|no answer within|\\(killed\\)|MB of memory");

  private final List<String> doubts = new ArrayList<>();
  private final List<Finding> findings;

  private Review(List<Finding> findings) {
    this.findings = findings;
  }

  /** The doubts about a grade. Those about an item end once the grader has marked it. */
  static List<String> doubts(Grade grade, Optional<Dossier> dossier, Rubric rubric) {
    Review review = new Review(dossier.map(Dossier::findings).orElse(List.of()));
    review.doubts.addAll(grade.student().notes());
    if (dossier.isEmpty()) {
      review.doubts.add(
          grade.student().upload().isEmpty() ? "handed in no files" : "not graded yet");
    } else if (dossier.get().isResubmission() && !grade.edits().marks().isEmpty()) {
      review.doubts.add("handed in again since the first run, so your marks may be for old work");
    }
    grade.scores().forEach(review::item);
    rubric.uncounted(review.findings).stream()
        .filter(finding -> finding.status() == Status.FAIL)
        .forEach(finding -> review.add("", finding));
    if (!grade.total().equals(grade.sum()) && grade.sum().isPresent()) {
      review.doubts.add("your total stands, but the marks add up to " + Marks.text(grade.sum()));
    }
    return review.doubts;
  }

  /** What a reader should know, although it has changed no mark. */
  static List<String> remarks(List<Finding> findings, Rubric rubric) {
    Set<String> marked =
        rubric.items().stream()
            .filter(item -> !item.byReader())
            .flatMap(item -> item.checks().stream())
            .collect(Collectors.toSet());
    return findings.stream()
        .filter(
            finding ->
                finding.status() == Status.WARN
                    || (finding.status() == Status.FAIL
                        && rubric.counts(finding.id())
                        && !marked.contains(finding.id())))
        .map(Finding::summary)
        .toList();
  }

  private void item(Score score) {
    Item item = score.item();
    List<Finding> own = item.among(findings);
    if (score.graders().isPresent()) {
      if (!item.allows(score.graders().get())) {
        doubts.add("your mark for " + item.name() + " is not between 0 and " + item.marks());
      }
    } else if (score.awarded().isEmpty() && !item.byReader()) {
      findings.stream().filter(Item::leavesUnjudged).forEach(finding -> add("", finding));
    } else if (score.awarded().filter(mark -> mark.compareTo(item.fullMarks()) < 0).isPresent()) {
      long met = Item.met(own);
      own.stream()
          .filter(finding -> finding.status() != Status.PASS && isDoubtful(finding, item, met))
          .findFirst()
          .ifPresent(
              finding ->
                  add("%s (%d of %d met): ".formatted(item.name(), met, own.size()), finding));
    }
  }

  /** Marks lost in proportion are plain, and so are those lost by being outplayed in every game. */
  private static boolean isDoubtful(Finding failure, Item item, long met) {
    boolean outplayed = failure.games().stream().anyMatch(game -> !game.verdict().isForfeit());
    return STRAINED.matcher(failure.cause()).find()
        || (met == 0 ? !outplayed : item.needs() != Item.Needs.EACH);
  }

  /** One cause often fails several checks, and is told once. */
  private void add(String prefix, Finding finding) {
    if (doubts.stream().noneMatch(doubt -> doubt.endsWith(finding.cause()))) {
      doubts.add(prefix + finding.summary());
    }
  }
}
