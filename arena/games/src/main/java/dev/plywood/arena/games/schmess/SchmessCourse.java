package dev.plywood.arena.games.schmess;

import dev.plywood.arena.check.Checklist;
import dev.plywood.arena.check.Course;
import dev.plywood.arena.check.Recipe;
import dev.plywood.arena.check.Submission;
import dev.plywood.arena.check.Unmet;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.regex.Pattern;

/** The Schmess course: sources alone, a build script, and a dialogue that graders pipe into. */
final class SchmessCourse implements Course {
  private static final Pattern MARKER_FILES =
      Pattern.compile("(?i)chess|.*chess.*\\.\\w+|build\\.bash");

  @Override
  public Pattern markerFiles() {
    return MARKER_FILES;
  }

  @Override
  public void check(Submission submission, Checklist checklist) throws IOException {
    checklist.require("text-only", "holds source and text only", () -> noBinaries(submission));
    for (Path readme : submission.files("read_?me(\\.txt|\\.md)?")) {
      checklist.requireNames("the readme", Submission.text(readme));
    }
    Optional<Recipe> own = BuildScript.in(submission).map(BuildScript::recipe);
    // Found before the script runs, since that may generate sources or delete them.
    Optional<Recipe> obvious = Recipe.obvious(submission, "Your move");
    checklist.require(
        "script",
        "has a build script with a comment that gives the command",
        () -> Unmet.unless(own.isPresent(), "no script has a comment such as '#java Chess 3 5'"));
    // A missing or broken script costs its own marks, and not those for the program too.
    Optional<Recipe> built =
        own.filter(recipe -> builds(submission, "script", recipe))
            .or(() -> obvious.filter(recipe -> builds(submission, "build", recipe)));
    if (built.isPresent()) {
      if (built.equals(own)) {
        checklist.pass("build", "can be built");
      }
      new SchmessDialogue(submission.in(built.get().folder()), built.get().run()).check();
    } else if (own.isEmpty() && obvious.isEmpty()) {
      checklist.reject(
          "build",
          "can be built",
          Unmet.untried("there is no obvious way; give --build and --run"));
    }
  }

  private static boolean builds(Submission submission, String id, Recipe recipe) {
    return submission
        .checklist()
        .require(id, recipe.build() + " builds it", () -> recipe.build(submission));
  }

  private static void noBinaries(Submission submission) throws Unmet, IOException {
    for (Path file : submission.files(".*")) {
      Unmet.unless(Submission.isText(file), submission.name(file) + " is a binary file");
    }
  }
}
