package dev.plywood.arena.games.schmess;

import com.google.common.collect.Lists;
import dev.plywood.arena.check.Checklist;
import dev.plywood.arena.check.Course;
import dev.plywood.arena.check.Submission;
import dev.plywood.arena.check.Unmet;
import dev.plywood.arena.process.Excerpt;
import dev.plywood.arena.process.Launch;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** The Schmess course: sources alone, a build script, and a dialogue that graders pipe into. */
final class SchmessCourse implements Course {
  private static final Pattern TELLTALE =
      Pattern.compile("(?i)chess|.*chess.*\\.\\w+|build\\.bash");
  private static final Pattern PROMPT = Pattern.compile("Your move\\?");
  private static final Pattern RESULT = Pattern.compile("(Light|Dark) wins!$");

  /** Dark leaves its king to the queen, as Schmess allows. */
  private static final String GAME = "e2e4\nf7f6\nd1h5\na7a6\nh5e8\n";

  /** The other side's piece, off the board, nonsense, and a move that no pawn makes. */
  private static final String INVALID = "e7e5\ni2i3\nhello\ne2e5\n";

  @Override
  public Pattern markerFiles() {
    return TELLTALE;
  }

  @Override
  public void check(Submission submission, Checklist checklist) throws IOException {
    checklist.require("text-only", "holds source and text only", () -> noBinaries(submission));
    for (Path readme : submission.files("read_?me(\\.txt|\\.md)?")) {
      checklist.requireNames("the readme", Submission.text(readme));
    }
    Optional<Recipe> own = BuildScript.in(submission).map(BuildScript::recipe);
    // Found before the script runs, since that may generate sources or delete them.
    Optional<Recipe> obvious = Recipe.obvious(submission);
    checklist.require(
        "script",
        "has a build script with a comment that gives the command",
        () -> Unmet.unless(own.isPresent(), "no script has a comment such as '#java Chess 3 5'"));
    // A missing or broken script costs its own marks, and not those for the program too.
    Optional<Recipe> built =
        own.filter(recipe -> builds(submission, "script", recipe))
            .or(() -> obvious.filter(recipe -> builds(submission, "build", recipe)));
    if (built.isPresent()) {
      play(submission.in(built.get().folder()), built.get().run(), checklist);
    } else if (own.isEmpty() && obvious.isEmpty()) {
      checklist.reject(
          "build",
          "can be built",
          Unmet.untried("there is no obvious way; give --build and --run"));
    }
  }

  private static boolean builds(Submission submission, String id, Recipe recipe) {
    Submission home = submission.in(recipe.folder());
    return home.checklist()
        .require(id, recipe.build() + " builds it", () -> home.run(home.shell(recipe.build()), ""));
  }

  private static void noBinaries(Submission submission) throws Unmet, IOException {
    for (Path file : submission.files(".*")) {
      Unmet.unless(Submission.isText(file), submission.name(file) + " is a binary file");
    }
  }

  private void play(Submission game, String command, Checklist checklist) {
    Launch humans = game.shell(command).with("0", "0");
    checklist.require(
        "machine-game",
        command + " 3 5 plays to the end and names the winner",
        () -> winner(game.run(game.shell(command).with("3", "5"), "")));
    checklist.require(
        "opening",
        "prints the starter's board, prompts with 'Your move?' and quits on q",
        () -> {
          String output = game.run(humans, "q\n");
          Unmet.unless(
              Submission.shows(output, resource("start-board.txt")), "the opening board differs");
          prompts(output, 1);
        });
    checklist.require(
        "piped-game",
        "a piped game ends when a king is captured",
        () -> {
          String last = Submission.lastLine(game.run(humans, GAME));
          Unmet.unless(
              last.endsWith("Light wins!"),
              "the last line is " + Excerpt.of(last) + ", not 'Light wins!'");
        });
    checklist.require(
        "invalid-moves",
        "asks again after each invalid move",
        () -> ignoresInvalidMoves(game, humans));
    checklist.require(
        "reply",
        "answers a human's move, and prints the board before every move",
        () -> {
          String output = game.run(game.shell(command).with("0", "3"), "b1c3\nq\n");
          anyPrompts(output, 2);
          long boards = output.lines().filter(line -> line.startsWith("8|")).count();
          Unmet.unless(boards >= 3, "three turns showed " + boards + " boards");
        });
  }

  private static void ignoresInvalidMoves(Submission game, Launch humans) throws Unmet {
    String output = game.run(humans, INVALID + GAME);
    anyPrompts(output, (INVALID + GAME).lines().count());
    String clean = game.run(humans, GAME);
    Unmet.unless(
        !ranks(clean).isEmpty() && lastBoard(output).equals(lastBoard(clean)),
        "the game does not end on the same board as without them");
  }

  /** The rows of every board that was printed. */
  private static List<String> ranks(String output) {
    return output.lines().filter(line -> line.matches("[1-8]\\|.*")).toList();
  }

  private static List<String> lastBoard(String output) {
    return Lists.reverse(ranks(output)).stream().limit(8).toList();
  }

  /** A prompt in other words has failed the check on the opening, and need not fail the rest. */
  private static void anyPrompts(String output, long expected) throws Unmet {
    if (PROMPT.matcher(output).find()) {
      prompts(output, expected);
    }
  }

  private static void winner(String output) throws Unmet {
    String last = Submission.lastLine(output);
    if (last.matches("(?i).*\\bdraw\\b.*")) {
      throw Unmet.warning("it called the game a draw, which the course does not provide for");
    }
    Unmet.unless(RESULT.matcher(last).find(), "the last line is " + Excerpt.of(last));
  }

  private static void prompts(String output, long expected) throws Unmet {
    long count = PROMPT.matcher(output).results().count();
    Unmet.unless(
        count == expected, "it printed 'Your move?' " + count + " times, and not " + expected);
  }
}
