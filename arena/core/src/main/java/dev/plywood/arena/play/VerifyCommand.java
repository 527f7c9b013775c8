package dev.plywood.arena.play;

import dev.plywood.arena.common.Usage;
import dev.plywood.arena.game.ArenaGame;
import dev.plywood.arena.game.GameCodeException;
import dev.plywood.arena.game.GameOptions;
import dev.plywood.arena.game.GameState;
import dev.plywood.search.Perft;
import dev.plywood.search.Position;
import dev.plywood.search.Search;
import java.io.PrintWriter;
import java.util.Optional;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code arena verify}: does a game's code keep the promises that the searches rely on? */
@Command(
    name = "verify",
    description = "Checks a game's code on random games, and counts its lines of play (perft).",
    footer = "Exits with 1 at the first fault, and shows the moves that lead to it.")
public final class VerifyCommand implements Callable<Integer> {
  /** Unless it is asked for more, perft stops before a depth that is likely to have this many. */
  private static final double MANY_LINES = 5e6;

  private static final int USUAL_PERFT_DEPTH = 12;

  @Spec private CommandSpec spec;

  @Parameters(index = "0", paramLabel = "GAME", description = GameOptions.GAME_HELP)
  private String gameName;

  @Mixin private GameOptions options;

  @Option(names = "--games", paramLabel = "N", description = "Random games to check (default 10).")
  private int games = 10;

  @Option(
      names = "--depth",
      paramLabel = "N",
      description = "How deep to compare the searches (default 2).")
  private int depth = 2;

  @Option(
      names = "--perft",
      paramLabel = "N",
      description = "Count to this depth (default: while that is quick).")
  private Optional<Integer> perft = Optional.empty();

  @Option(names = "--seed", paramLabel = "N", description = "Chooses the games (default 1).")
  private long seed = 1;

  @Override
  public Integer call() {
    Usage.atLeast("--games", games, 1);
    Usage.between("--depth", depth, 1, Search.MAX_DEPTH);
    Usage.between("--perft", perft.orElse(0), 0, Search.MAX_DEPTH);
    ArenaGame game = options.game(gameName);
    PrintWriter out = spec.commandLine().getOut();
    try {
      game.contract().games(games).depth(depth).seed(seed).check();
    } catch (AssertionError fault) {
      out.println(
          game.name()
              + " breaks the contract: "
              + fault.getMessage()
              + GameCodeException.usersFrames(fault));
      return 1;
    }
    out.println(game.name() + " keeps the contract in " + games + " random games.");
    printPerft(game.analysis(new GameState(game)).start(), out);
    return 0;
  }

  private void printPerft(Position start, PrintWriter out) {
    long before = 1;
    for (int plies = 1; plies <= perft.orElse(USUAL_PERFT_DEPTH); plies++) {
      long lines = Perft.count(start, plies);
      out.println("perft " + plies + ": " + lines);
      if (perft.isEmpty() && (lines == 0 || lines / (double) before * lines > MANY_LINES)) {
        return;
      }
      before = lines;
    }
  }
}
