package dev.plywood.arena.games.gobang;

import dev.plywood.arena.common.Usage;
import dev.plywood.arena.game.GameState;
import dev.plywood.arena.game.Player;
import dev.plywood.arena.game.TimeControl;
import dev.plywood.arena.game.Verdict;
import dev.plywood.arena.players.BuiltInPlayers;
import dev.plywood.arena.players.Players;
import dev.plywood.arena.referee.ClockOptions;
import dev.plywood.arena.referee.Referee;
import dev.plywood.arena.referee.Seat;
import dev.plywood.arena.referee.Spectator;
import dev.plywood.search.console.UsageException;
import java.io.PrintWriter;
import java.time.Duration;
import java.util.List;
import java.util.Random;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code arena referee}: one gobang game by the course's rules, shown move by move. */
@Command(
    name = "referee",
    customSynopsis = "arena referee [OPTIONS] [SIZE] LIGHT DARK",
    description = "Referees one gobang game by the course's rules, and says why it was lost.")
public final class RefereeCommand implements Runnable {
  @Spec private CommandSpec spec;

  @Parameters(
      paramLabel = "[SIZE] LIGHT DARK",
      hideParamSyntax = true,
      description = {
        "SIZE is 5 to 26 (default 11). Each player is a program, a quoted command, baseline"
            + " (depth-2 alpha-beta), "
            + BuiltInPlayers.HELP
            + ". Dark moves first."
      })
  private List<String> words = List.of();

  @Mixin private ClockOptions clock;

  @Option(names = "--seed", paramLabel = "N", description = "Fix the built-in players' choices.")
  private long seed = new Random().nextLong();

  @Override
  public void run() {
    if (words.size() < 2 || words.size() > 3 || isNumber(words.get(words.size() - 2))) {
      throw new UsageException("give two players, LIGHT then DARK, after the size if any");
    }
    GobangGame game =
        words.size() == 3
            ? Usage.read(() -> GobangGame.USUAL.withSetup(words.get(0)))
            : GobangGame.USUAL;
    String lightName = words.get(words.size() - 2);
    String darkName = words.get(words.size() - 1);
    PrintWriter out = spec.commandLine().getOut();
    try (Player light = player(game, lightName);
        Player dark = player(game, darkName)) {
      Seat first = new Seat(darkName, dark, clock.control(TimeControl.COURSE));
      Seat second = new Seat(lightName, light, clock.control(TimeControl.COURSE));
      out.println("Board size: " + game.size());
      out.println("Light player: " + lightName);
      out.println("Dark player: " + darkName);
      Verdict verdict =
          new Referee(new GameState(game), List.of(first, second))
              .watchedBy(new Commentary(game, out))
              .play("1")
              .verdict();
      out.println(verdict.reason() + ".");
      out.println("Game over!");
      out.println(
          switch (verdict.outcome()) {
            case FIRST -> "Dark player wins!";
            case SECOND -> "Light player wins!";
            case TIE, UNKNOWN -> "It's a tie!";
          });
    }
  }

  private Player player(GobangGame game, String name) {
    return Players.parse(game, name).player(seed);
  }

  private static boolean isNumber(String word) {
    return word.strip().matches("[0-9]{1,9}");
  }

  /** Prints each move, and the board after it. */
  private record Commentary(GobangGame game, PrintWriter out) implements Spectator {
    @Override
    public void moved(int side, String move, Duration taken, GameState after) {
      out.printf(
          "%s player's move: %s (within %.2f seconds)%n",
          game.sides().get(side), move, taken.toMillis() / 1000.0);
      out.println(after.picture());
    }

    @Override
    public void warned(int side, String warning) {
      out.println("Warning: " + game.sides().get(side) + " " + warning);
    }
  }
}
