package dev.plywood.arena.games.dots;

import dev.plywood.arena.check.Checklist;
import dev.plywood.arena.check.Course;
import dev.plywood.arena.check.Series;
import dev.plywood.arena.check.Submission;
import dev.plywood.arena.check.Unmet;
import dev.plywood.arena.game.ArenaGame;
import dev.plywood.arena.process.Launch;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** The dots-and-boxes course: {@code game.py}, its three classes, and the written parts. */
final class DotsCourse implements Course {
  private static final Pattern MARKER_FILES = Pattern.compile("(?i)game\\.py|problems\\.txt");
  private static final String EXAMPLE = "*-* * *\n|o| |\n*-* * *\n\n* * * *\n\n* * * *";

  /** In any layout, since a board that is printed wrongly fails the check of a human's turn. */
  private static final Pattern ROW_OF_O = Pattern.compile("(?i)\\bo[ |]+o[ |]+o\\b");

  /** Two edges at once, which is no legal turn; then one edge, with blanks and a tab. */
  private static final String TYPED =
      """
      ([(0,1),(0,4),(1,5),(2,6),(4,5),(12,13),(13,14)],[("o",0)])
       ( [(0,1), (0,4), (1,5), (2,6), (4,5),\t( 14 , 15 )], [("o", 0)] )
      """;

  @Override
  public Pattern markerFiles() {
    return MARKER_FILES;
  }

  @Override
  public void check(Submission submission, Checklist checklist) {
    checklist
        .obtain(
            "readme",
            "has a readme",
            () -> Submission.text(submission.file("read_?me(\\.txt|\\.md)?")))
        .ifPresent(readme -> checklist.requireNames("the readme", readme));
    checklist.require(
        "problems", "problems.txt answers 4.1 and 4.2 in plain text", () -> problems(submission));
    checklist.require(
        "report",
        "has the report on Connect-4",
        () ->
            Unmet.warnUnless(
                submission.find(".*(connect|report).*\\.(txt|md|pdf|docx?)").isPresent(),
                "there is none, and the graduate section needs one"));
    home(submission).ifPresent(game -> play(game, checklist));
  }

  /** The folder that holds {@code game.py}. */
  static Optional<Submission> home(Submission submission) {
    return submission
        .checklist()
        .obtain("program", "has game.py", () -> submission.file("(?-i)game\\.py"))
        .map(submission::beside);
  }

  private static void problems(Submission submission) throws Unmet, IOException {
    Path file = submission.file("problems\\.txt");
    Unmet.unless(Submission.isText(file), "it is not plain text");
    String text = Submission.text(file);
    Unmet.unless(!text.isBlank(), "it is empty");
    for (String exercise : List.of("4.1", "4.2")) {
      Unmet.warnUnless(text.contains(exercise), "it never mentions " + exercise);
    }
  }

  private void play(Submission game, Checklist checklist) {
    Launch command = game.python().with("game.py");
    Launch probe = game.python().with("-c", resource("dots_probe.py"));
    checklist.require(
        "robot-game",
        "python game.py RobotPlayer RobotPlayer plays to the end",
        () -> game.run(command.with("RobotPlayer", "RobotPlayer"), ""));
    checklist.require(
        "typed-game",
        "python game.py HumanPlayer HumanPlayer plays a typed game",
        () -> {
          String output = game.run(command.with("HumanPlayer", "HumanPlayer"), wholeGame());
          Unmet.unless(ROW_OF_O.matcher(output).find(), "it never shows the boxes that o closed");
        });
    checklist.require(
        "marks",
        "a Player is x or o, and any other mark raises RuntimeError",
        () -> game.run(probe.with("marks"), ""));
    checklist.require(
        "robot-turn",
        "RobotPlayer.turn returns a new board after a whole legal turn",
        () -> game.run(probe.with("robot"), ""));
    checklist.require(
        "human-turn",
        "HumanPlayer.turn prints the board, and asks again until the turn is legal",
        () ->
            Unmet.unless(
                Submission.shows(game.run(probe.with("human"), TYPED), EXAMPLE),
                "the board is not printed as in the assignment's example"));
    List<ArenaGame> boards = game.ladder().boards();
    if (!boards.isEmpty()) {
      Series random =
          new Series(() -> new PythonPlayer(game.python()), "random", Series.builtIn("random"));
      checklist.require(
          "random",
          "the robot beats a random mover",
          () -> random.require(boards, Series.Standard.CLEARLY_BETTER, checklist));
    }
  }

  /** The board after each turn: every horizontal edge, and then each player takes a row. */
  private static String wholeGame() {
    List<String> edges = new ArrayList<>();
    List<String> boxes = new ArrayList<>();
    StringBuilder turns = new StringBuilder();
    for (int dot = 0; dot < 16; dot++) {
      if (dot % 4 < 3) {
        edges.add("(" + dot + "," + (dot + 1) + ")");
        turns.append("(" + edges + ", [])\n");
      }
    }
    for (int dot = 0; dot < 12; dot++) {
      edges.add("(" + dot + "," + (dot + 4) + ")");
      if (dot % 4 > 0) {
        boxes.add("(\"" + (dot / 4 == 1 ? "x" : "o") + "\"," + boxes.size() + ")");
      }
      if (dot % 4 == 0 || dot == 11) {
        turns.append("(" + edges + ", " + boxes + ")\n");
      }
    }
    return turns.toString();
  }
}
