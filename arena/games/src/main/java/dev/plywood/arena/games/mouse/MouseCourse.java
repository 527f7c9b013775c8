package dev.plywood.arena.games.mouse;

import dev.plywood.arena.check.Checklist;
import dev.plywood.arena.check.Course;
import dev.plywood.arena.check.Submission;
import dev.plywood.arena.check.Unmet;
import dev.plywood.arena.game.ArenaGame;
import dev.plywood.arena.games.mouse.MouseProgram.Ending;
import dev.plywood.arena.games.mouse.MouseProgram.Play;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** The mouse course: {@code REPORT.TXT}, and a {@code MiniMax_search} that plays a known world. */
final class MouseCourse implements Course {
  private static final Pattern MARKER_FILES = Pattern.compile("(?i)MiniMax_search(\\..*)?");
  private static final Pattern START =
      Pattern.compile(
          "Cat locations:\\s*19, 31\\s*Cheese locations:\\s*1, 19\\s*Mouse is at:\\s*12, 16");

  private static final MouseGame EASY = new MouseGame(2415, 1, 1, 0, false);
  private static final int MINIMAX = 0;
  private static final int ALPHA_BETA = 1;
  private static final int CONTEST_DEPTH = 8;

  // A mouse that is still out after so many rounds is pacing back and forth.
  private static final int ROUNDS = 200;
  private static final int CONTEST_ROUNDS = 1000;

  @Override
  public Pattern markerFiles() {
    return MARKER_FILES;
  }

  @Override
  public List<String> packages() {
    return List.of("g++", "freeglut3-dev", "libglu1-mesa-dev", "libgl1-mesa-dri", "xvfb");
  }

  @Override
  public void check(Submission submission, Checklist checklist) throws IOException {
    checklist
        .obtain("report", "has REPORT.TXT", () -> Submission.text(submission.file("REPORT\\.TXT")))
        .ifPresentOrElse(
            text -> new MouseReport(text).check(checklist),
            () ->
                checklist.reject(
                    "names", "REPORT.TXT says who wrote it", new Unmet("there is none")));
    Optional<MouseProgram> built = MouseProgram.build(submission, resource("play.sh"));
    if (built.isEmpty()) {
      return;
    }
    MouseProgram mouse = built.get();
    boolean plays =
        checklist.require(
            "minimax",
            "./MiniMax_search 2415 1 1 0 10 0 plays the course's world with minimax",
            () -> playsExample(mouse));
    if (plays) {
      checklist.require(
          "same-moves", "alpha-beta ends a game as minimax does", () -> endsAlike(mouse));
      checklist.require(
          "depth-15",
          "alpha-beta plays at depth 15",
          () -> mouse.play(EASY, ALPHA_BETA, 15, ROUNDS));
    }
    if (!submission.ladder().boards().isEmpty()) {
      PruningProbe.check(mouse.home(), resource("pruning_probe.cpp"));
      submission.ladder().boards().forEach(world -> contest(mouse, world, checklist));
    }
  }

  private static void playsExample(MouseProgram mouse) throws Unmet {
    Play play = mouse.play(EASY, MINIMAX, 10, ROUNDS);
    Unmet.unless(
        START.matcher(play.output()).find(),
        "it does not announce the cat at 19, 31, the cheese at 1, 19 and the mouse at 12, 16");
    Unmet.warnUnless(play.ending() != Ending.STALLED, "the mouse " + play.ending());
  }

  private static void endsAlike(MouseProgram mouse) throws Unmet {
    Play plain = mouse.play(MouseGame.USUAL, MINIMAX, 6, ROUNDS);
    Play pruned = mouse.play(MouseGame.USUAL, ALPHA_BETA, 6, ROUNDS);
    Unmet.unless(
        plain.ending() == pruned.ending(),
        "at depth 6 and smartness 0.9 the mouse %s in mode 0, and %s in mode 1"
            .formatted(plain.ending(), pruned.ending()));
  }

  private static void contest(MouseProgram mouse, ArenaGame world, Checklist checklist) {
    MouseGame game = MouseGame.USUAL.withSetup(world.setup());
    checklist.require(
        "contest",
        "wins with " + String.join(" ", MouseProgram.arguments(game, ALPHA_BETA, CONTEST_DEPTH)),
        () -> {
          Ending ending = mouse.play(game, ALPHA_BETA, CONTEST_DEPTH, CONTEST_ROUNDS).ending();
          Unmet.unless(ending == Ending.FED, "the mouse " + ending);
        });
  }
}
