package dev.plywood.arena.grade;

import static java.util.stream.Collectors.joining;

import com.google.gson.GsonBuilder;
import dev.plywood.arena.check.Finding;
import dev.plywood.arena.check.Finding.Status;
import dev.plywood.arena.grade.Grade.Score;
import dev.plywood.arena.roster.Student;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The {@code results.json} that Gradescope shows a student: a test for each item of the rubric. */
final class GradescopeResults {
  private GradescopeResults() {}

  static String json(Assignment assignment, List<Finding> findings) {
    Rubric rubric = assignment.rubric();
    Student student = Student.of("", "", Optional.empty(), List.of());
    Grade grade = Grade.of(student, Optional.of(findings), rubric);
    List<Map<String, Object>> tests = new ArrayList<>();
    for (Score score : grade.scores()) {
      Item item = score.item();
      String preface = item.note() + (grade.isAwaited(score) ? "\nA grader will mark this." : "");
      Map<String, Object> test = test(item.name(), preface, item.among(findings), assignment);
      if (score.mark().isPresent()) {
        test.put("score", Marks.tidy(score.mark().get()));
        test.put("max_score", item.fullMarks());
      }
      tests.add(test);
    }
    tests.add(test("other checks", "", rubric.uncounted(findings), assignment));
    boolean isUnjudged =
        grade.scores().stream()
            .anyMatch(score -> !score.item().byReader() && grade.isAwaited(score));
    Map<String, ?> results =
        isUnjudged
            ? Map.of(
                "output",
                "Part of this could not be judged here, and a grader will mark it.",
                "tests",
                tests)
            : Map.of("score", grade.total().orElse(BigDecimal.ZERO), "tests", tests);
    return new GsonBuilder().setPrettyPrinting().create().toJson(results);
  }

  private static Map<String, Object> test(
      String name, String preface, List<Finding> findings, Assignment assignment) {
    String lines =
        findings.stream().map(finding -> describe(finding, assignment)).collect(joining("\n"));
    Map<String, Object> test = new LinkedHashMap<>();
    test.put("name", name);
    test.put("output", (preface + "\n" + lines).strip());
    test.put("output_format", "text");
    test.put("visibility", "visible");
    return test;
  }

  private static String describe(Finding finding, Assignment assignment) {
    String line = finding.status() + "  " + finding.summary();
    return finding.status() == Status.PASS
        ? line
        : String.join("\n", line, assignment.adviceOn(finding), finding.log().indent(4))
            .stripTrailing();
  }
}
