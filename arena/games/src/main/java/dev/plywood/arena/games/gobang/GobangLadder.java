package dev.plywood.arena.games.gobang;

import com.google.common.collect.Iterables;
import dev.plywood.arena.check.Checklist;
import dev.plywood.arena.check.Series;
import dev.plywood.arena.check.Submission;
import dev.plywood.arena.check.Unmet;
import dev.plywood.arena.common.Termination;
import dev.plywood.arena.game.ArenaGame;
import dev.plywood.arena.process.Launch;
import dev.plywood.gobang.rules.Board;
import java.util.List;

/** Plays a hand-in against a random mover and then, if it beats that, against the baseline. */
record GobangLadder(Submission mp2, Launch program) {
  /** The arena's full baseline is far stronger than the course's, and would cost students marks. */
  private static final String STAND_IN = "easy-baseline";

  private static final GobangGame LARGE = new GobangGame(15);

  void climb() {
    Checklist checklist = mp2.checklist();
    List<ArenaGame> boards = mp2.ladder().boards();
    Series random = new Series(() -> new CoursePlayer(program), "random", Series.builtIn("random"));
    Series baseline =
        new Series(
            () -> new CoursePlayer(program),
            "baseline",
            mp2.ladder()
                .baseline()
                .<Series.Opponents>map(given -> (board, seed) -> new CoursePlayer(given))
                .orElse(Series.builtIn(STAND_IN)));
    if (boards.isEmpty()) {
      tryOut(random, GobangGame.USUAL, Board.DARK);
      tryOut(random, LARGE, Board.LIGHT);
    } else if (checklist.require(
        "random",
        "beats a random mover",
        () -> random.require(boards, Series.Standard.CLEARLY_BETTER, checklist))) {
      checklist.require(
          "baseline",
          "beats or ties the baseline",
          () -> baseline.require(boards, Series.Standard.AS_GOOD, checklist));
    }
    checklist.require(
        "conduct",
        "keeps the referee's rules",
        () -> keepsRules(Iterables.concat(random.games(), baseline.games())));
  }

  private void tryOut(Series random, ArenaGame board, int side) {
    mp2.checklist()
        .require(
            "random",
            "beats a random mover as %s on %dx%2$d"
                .formatted(side == Board.DARK ? "dark" : "light", board.size()),
            () -> {
              Series.Game game = random.play(board, side, mp2.checklist());
              if (game.isLost()) {
                throw game.asCause();
              }
            });
  }

  /**
   * A program that has shown that it can answer, and then thinks too long, has only lost a game.
   */
  private static void keepsRules(Iterable<Series.Game> games) throws Unmet {
    for (Series.Game game : games) {
      if (game.isForfeit()
          && (game.isFalseStart() || game.record().verdict().ending() != Termination.TIMEOUT)) {
        throw game.asCause();
      }
    }
  }
}
