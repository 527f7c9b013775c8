package dev.plywood.arena.games.gobang;

import dev.plywood.arena.check.Submission;
import dev.plywood.arena.check.Unmet;
import dev.plywood.arena.process.Folders;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/**
 * Looks for libraries beyond the language's own. The course allows any that its lab machines have,
 * which only a person can tell, and forbids those for machine learning.
 */
final class Libraries {
  private static final Pattern MACHINE_LEARNING =
      Pattern.compile(
          "(?i)(?<![a-z])(sklearn|tensorflow|(lib|py)?torch|keras|theano|caffe2?|mxnet|jax|xgboost"
              + "|lightgbm|catboost|onnxruntime|weka|deeplearning4j|mlpack|dlib)(?![a-z])");

  /** The course's referee and baseline, which students often leave in their folders. */
  private static final Pattern COURSES_OWN = Pattern.compile("(?i).*(referee|baseline).*");

  private static final Pattern PACKAGE = Pattern.compile("(?m)^\\h*package\\s+([\\w.]+)");
  private static final Pattern JAVA_IMPORT =
      Pattern.compile("(?m)^\\h*import\\s+(?:static\\s+)?([\\w.]+)");
  private static final Pattern PYTHON_IMPORT =
      Pattern.compile(
          "(?m)^\\h*(?:from\\h+(?=[\\w.]+\\h+import\\b)"
              + "|import\\h+(?=[\\w.]+(?:\\h+as\\h+\\w+)?\\h*(?:[,;#]|$)))(\\w+)"
              + "|\\G(?!\\A)[\\w.]*(?:\\h+as\\h+\\w+)?\\h*,\\h*(\\w+)");
  private static final Pattern C_INCLUDE =
      Pattern.compile("(?m)^\\h*#\\h*include\\h*<(\\w+/[^>]*)>");
  private static final Pattern SYSTEM_HEADER =
      Pattern.compile("(sys|bits|linux|ext|arpa|netinet|experimental|tr1)/.*");

  private final Submission submission;

  /** Each library, with the first file that uses it. */
  private final Map<String, String> found = new TreeMap<>();

  private Libraries(Submission submission) {
    this.submission = submission;
  }

  static void check(Submission submission) throws Unmet, IOException {
    Libraries libraries = new Libraries(submission);
    libraries.java();
    libraries.python();
    libraries.scan(".*\\.(c|cc|cpp|h|hpp)", C_INCLUDE, SYSTEM_HEADER.asMatchPredicate());
    List<String> forbidden = libraries.uses(MACHINE_LEARNING.asPredicate());
    Unmet.unless(forbidden.isEmpty(), String.join("; ", forbidden) + ", for machine learning");
    List<String> others = libraries.uses(any -> true);
    Unmet.warnUnless(others.isEmpty(), String.join("; ", others) + ", which the lab must have");
  }

  private List<String> uses(Predicate<String> wanted) {
    return found.entrySet().stream()
        .filter(use -> wanted.test(use.getKey()))
        .map(use -> use.getValue() + " imports " + use.getKey())
        .limit(10)
        .toList();
  }

  private void java() throws IOException {
    Set<String> packages = new HashSet<>(Set.of("java", "javax", "jdk"));
    for (Path source : sources(".*\\.java")) {
      PACKAGE.matcher(Submission.text(source)).results().forEach(own -> packages.add(own.group(1)));
    }
    scan(
        ".*\\.java",
        JAVA_IMPORT,
        name -> packages.stream().anyMatch(p -> name.startsWith(p + ".")));
  }

  private void python() throws Unmet, IOException {
    if (sources(".*\\.py").isEmpty()) {
      return;
    }
    // Python knows the names of its own modules from 3.10 on.
    String list = "import sys\nprint(*getattr(sys, 'stdlib_module_names', ['?']), sep='\\n')";
    Set<String> own = new HashSet<>();
    submission.run(submission.python().with("-I", "-c", list), "").lines().forEach(own::add);
    submission.all(".*").forEach(path -> own.add(Folders.name(path).replaceFirst("\\.py$", "")));
    scan(
        ".*\\.py",
        PYTHON_IMPORT,
        name ->
            own.contains(name) || (own.contains("?") && !MACHINE_LEARNING.matcher(name).find()));
  }

  private void scan(String files, Pattern imports, Predicate<String> isOwn) throws IOException {
    for (Path source : sources(files)) {
      imports
          .matcher(Submission.text(source))
          .results()
          .map(use -> use.group(use.group(1) == null ? 2 : 1))
          .filter(isOwn.negate())
          .forEach(name -> found.putIfAbsent(name, submission.name(source)));
    }
  }

  private List<Path> sources(String name) {
    return submission.files(name).stream()
        .filter(file -> !COURSES_OWN.matcher(Folders.name(file)).matches())
        .filter(file -> !submission.name(file).contains("site-packages/"))
        .toList();
  }
}
