package dev.plywood.arena.assignment;

import com.google.common.base.Joiner;
import com.google.common.base.Splitter;
import com.google.common.collect.Iterables;
import com.google.common.collect.Streams;
import dev.plywood.arena.check.Submission;
import dev.plywood.arena.check.Unmet;
import dev.plywood.arena.process.Launch;
import dev.plywood.arena.process.Transcript;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Whether a student's agent really makes a search to a fixed depth. */
record SearchCheck(List<SearchTree> cases, Submission submission) {
  /** Far more than any case has leaves, and few enough for one line. */
  static final int MAX_SCORED = 50_000;

  private static final Pattern ANSWER =
      Pattern.compile(Harness.ANSWER + "((?:-?\\d{1,9} )*+)\\|(.*)");

  /**
   * Requires the right moves and, if it {@code prunes}, no more leaves than the textbook scores.
   */
  void run(Launch harness, boolean prunes) throws Unmet {
    String input =
        cases.stream()
            .map(
                tree ->
                    Joiner.on(' ').join(Iterables.concat(List.of(tree.depth), tree.moves)) + "\n")
            .collect(Collectors.joining());
    Transcript run = harness.run(input, submission.options().timeLimit());
    List<SearchAnswer> answers =
        Streams.zip(
                cases.stream(),
                run.output().lines().map(ANSWER::matcher).filter(Matcher::matches),
                SearchCheck::answer)
            .toList();
    for (SearchAnswer answer : answers) {
      Optional<String> fault = answer.fault();
      if (fault.isPresent()) {
        throw failure(answer, fault.get(), prunes);
      }
    }
    if (answers.size() < cases.size()) {
      submission
          .checklist()
          .note("It failed " + where(cases.get(answers.size())) + ":\n" + run.errors());
      throw Unmet.of(run);
    }
    // An agent that orders its moves may do worse on one position, so the sums are compared.
    if (prunes
        && answers.stream().mapToLong(answer -> answer.leaves() - answer.allowedLeaves()).sum()
            > 0) {
      SearchAnswer answer =
          answers.stream()
              .filter(each -> each.leaves() > each.allowedLeaves())
              .findFirst()
              .orElseThrow();
      throw failure(
          answer,
          "it scored %d leaves, where alpha-beta needs %d at most"
              .formatted(answer.leaves(), answer.allowedLeaves()),
          true);
    }
  }

  private static SearchAnswer answer(SearchTree tree, Matcher line) {
    return new SearchAnswer(
        tree,
        line.group(2),
        Splitter.on(' ')
            .omitEmptyStrings()
            .splitToStream(line.group(1))
            .map(Integer::valueOf)
            .toList());
  }

  private Unmet failure(SearchAnswer answer, String fault, boolean prunes) {
    submission.checklist().note(answer.outline(prunes));
    return new Unmet(where(answer.tree()) + ", " + fault);
  }

  private static String where(SearchTree tree) {
    return "at depth "
        + tree.depth
        + (tree.moves.isEmpty()
            ? " from the start"
            : " after " + String.join(", ", tree.notations));
  }
}
