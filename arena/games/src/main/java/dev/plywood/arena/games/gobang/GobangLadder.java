package dev.plywood.arena.games.gobang;

import dev.plywood.arena.check.Checklist;
import dev.plywood.arena.check.Ladder;
import dev.plywood.arena.check.Ladder.Bout;
import dev.plywood.arena.check.Submission;
import dev.plywood.arena.check.Unmet;
import dev.plywood.arena.common.Termination;
import dev.plywood.arena.game.ArenaGame;
import dev.plywood.arena.game.Player;
import dev.plywood.arena.process.Launch;
import dev.plywood.gobang.rules.Board;
import java.util.List;

/** Plays a hand-in against a random mover and then, if it beats that, against the baseline. */
final class GobangLadder {
  private static final String RANDOM = "random";
  private static final String BASELINE = "baseline";

  /** The arena's full baseline is far stronger than the course's, and would cost students marks. */
  private static final String STAND_IN = "easy-baseline";

  private static final GobangGame LARGE = new GobangGame(15);

  private final Checklist checklist;
  private final Ladder ladder;
  private final Launch program;
  private int moves;

  GobangLadder(Submission mp2, Launch program) {
    checklist = mp2.checklist();
    ladder = mp2.ladder();
    this.program = program;
  }

  void climb() {
    List<ArenaGame> boards = ladder.boards();
    if (boards.isEmpty()) {
      play(RANDOM, GobangGame.USUAL, Board.DARK);
      play(RANDOM, LARGE, Board.LIGHT);
    } else if (playAll(RANDOM, boards)) {
      playAll(BASELINE, boards);
    }
  }

  /** Says whether it won any. One that has not moved as either colour is not waited for again. */
  private boolean playAll(String opponent, List<ArenaGame> boards) {
    boolean wonAny = false;
    for (ArenaGame board : boards) {
      wonAny |= play(opponent, board, Board.DARK);
      wonAny |= play(opponent, board, Board.LIGHT);
      if (moves == 0 && board.equals(GobangGame.USUAL)) {
        break;
      }
    }
    return wonAny;
  }

  private boolean play(String opponent, ArenaGame board, int side) {
    Player theirs =
        ladder
            .baseline()
            .filter(given -> opponent.equals(BASELINE))
            .<Player>map(CoursePlayer::new)
            .orElseGet(
                () -> Ladder.bot(board, opponent.equals(BASELINE) ? STAND_IN : RANDOM, side));
    Bout bout = Ladder.play(board, side, new CoursePlayer(program), opponent, theirs);
    moves += bout.moves();
    String whom = opponent.equals(RANDOM) ? "a random mover" : "the baseline";
    String game = "as %s on %dx%2$d".formatted(side == Board.DARK ? "dark" : "light", board.size());
    // A program that has shown that it can answer, and then thinks too long, has only lost a game.
    boolean slow = bout.moves() > 1 && bout.game().verdict().ending() == Termination.TIMEOUT;
    checklist.require(
        "conduct",
        "keeps the referee's rules against " + whom + " " + game,
        () -> Unmet.unless(!bout.isForfeit() || slow, bout.game().verdict().reason()));
    return checklist.require(
        opponent, "beats " + whom + " " + game, () -> bout.requireUnbeaten(checklist));
  }
}
