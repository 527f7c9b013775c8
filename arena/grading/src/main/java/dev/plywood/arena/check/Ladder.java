package dev.plywood.arena.check;

import dev.plywood.arena.common.Termination;
import dev.plywood.arena.game.ArenaGame;
import dev.plywood.arena.game.Player;
import dev.plywood.arena.game.TimeControl;
import dev.plywood.arena.game.Verdict;
import dev.plywood.arena.players.BuiltInPlayers;
import dev.plywood.arena.process.Launch;
import dev.plywood.arena.referee.Referee;
import dev.plywood.arena.referee.Seat;
import dev.plywood.arena.results.GameRecord;
import java.util.List;
import java.util.Optional;

/**
 * The games that earn a hand-in its marks for play. Every student meets the same opponents.
 *
 * @param boards the game in each of the grader's set-ups
 * @param baseline the course's own baseline program, if the grader has it
 */
public record Ladder(List<ArenaGame> boards, Optional<Launch> baseline) {
  /** No games beyond those that show that the hand-in works. */
  public static final Ladder NONE = new Ladder(List.of(), Optional.empty());

  private static final String STUDENT = "hand-in";

  /** A game that a hand-in has played as one side. */
  public record Bout(GameRecord game, int side) {
    /** Whether the hand-in lost by misbehaving. */
    public boolean isForfeit() {
      return game.verdict().isForfeitBy(side);
    }

    /** How many moves the hand-in made. */
    public int moves() {
      return game.sides().get(side).turns() - (isForfeit() ? 1 : 0);
    }

    /** Adds the game to the evidence, and requires a win or a tie. */
    public void requireUnbeaten(Checklist checklist) throws Unmet {
      checklist.attach(game);
      Unmet.unless(game.verdict().outcome().signFor(side) >= 0, game.verdict().reason());
    }
  }

  /** One of the arena's own players, whose choices depend on the board and the side alone. */
  public static Player bot(ArenaGame board, String name, int side) {
    return BuiltInPlayers.named(board, name).orElseThrow().player(2L * board.size() + side);
  }

  /** Plays one game on the course's clock, and closes both players. */
  public static Bout play(ArenaGame board, int side, Player entry, String name, Player opponent) {
    GameRecord game;
    try (entry;
        opponent) {
      Seat ours = new Seat(STUDENT, entry, TimeControl.COURSE);
      Seat theirs = new Seat(name, opponent, TimeControl.COURSE);
      game = Referee.play(name, board, side, ours, theirs);
    }
    if (game.verdict().ending() == Termination.STRAYS) {
      // No course takes marks for leaving a process behind.
      Verdict byRules = game.replay(board).refereesVerdict().orElseThrow();
      game = GameRecord.of(name, board, game.sides(), byRules, 0, game.moves());
    } else if (game.verdict().isForfeitBy(side ^ 1)) {
      throw new IllegalStateException(
          "the opponent "
              + name
              + " forfeited, so no mark would be fair: "
              + game.verdict().reason());
    }
    return new Bout(game, side);
  }
}
