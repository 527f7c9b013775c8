package dev.plywood.arena.play;

import dev.plywood.arena.common.Termination;
import dev.plywood.arena.common.Usage;
import dev.plywood.arena.game.ArenaGame;
import dev.plywood.arena.game.GameOptions;
import dev.plywood.arena.game.GameState;
import dev.plywood.arena.game.Player;
import dev.plywood.arena.game.TimeControl;
import dev.plywood.arena.game.Verdict;
import dev.plywood.arena.players.BuiltInPlayers;
import dev.plywood.arena.players.Players;
import dev.plywood.arena.referee.Referee;
import dev.plywood.arena.referee.Seat;
import dev.plywood.arena.referee.Spectator;
import dev.plywood.search.console.LineReader;
import dev.plywood.search.console.UsageException;
import java.io.PrintWriter;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code arena play}: one game at the terminal. */
@Command(
    name = "play",
    description =
        "Plays any game at the terminal. Type a move, ? for the legal moves, or q to quit.")
public final class PlayCommand implements Runnable {
  private static final String HUMAN = "human";

  @Spec private CommandSpec spec;

  @Parameters(index = "0", paramLabel = "GAME", description = GameOptions.GAME_HELP)
  private String gameName;

  @Parameters(
      index = "1",
      arity = "0..1",
      paramLabel = "FIRST",
      description = "Who has the first side: " + HUMAN + " (the default), " + Players.HELP + ".")
  private String first = HUMAN;

  @Parameters(
      index = "2",
      arity = "0..1",
      paramLabel = "SECOND",
      description = "Who has the other (default tournament).")
  private Optional<String> second = Optional.empty();

  @Mixin private GameOptions options;

  @Option(
      names = "--move-time",
      paramLabel = "MS",
      description = "How long tournament thinks (default 1000).")
  private int moveTime = 1000;

  @Option(
      names = "--seed",
      paramLabel = "N",
      description = "Fix the dice and the players' choices.")
  private long seed = new Random().nextLong();

  @Override
  public void run() {
    Usage.atLeast("--move-time", moveTime, 1);
    ArenaGame game = options.game(gameName);
    if (second.isPresent() && game.sides().size() == 1) {
      throw new UsageException(game.name() + " has only one player");
    }
    PrintWriter out = spec.commandLine().getOut();
    Person person = new Person(new LineReader(System.in, out::println), out);
    List<Seat> seats =
        Stream.of(first, second.orElse(BuiltInPlayers.TOURNAMENT))
            .limit(game.sides().size())
            .map(name -> seat(game, name, person))
            .toList();
    // Only a game that nobody could quit is ended early for going round in circles.
    boolean hasPerson = seats.stream().anyMatch(seat -> seat.player().equals(person));
    Commentary commentary = new Commentary(out);
    Referee referee =
        new Referee(new GameState(game), seats)
            .watchedBy(commentary)
            .withDice(~seed)
            .adjudicatedBy(
                state -> {
                  if (out.checkError()) {
                    return Optional.of(Verdict.tie("Nobody is watching"));
                  }
                  return hasPerson ? Optional.empty() : game.adjudication(state);
                });
    Verdict verdict = referee.play("1").verdict();
    seats.forEach(seat -> seat.player().close());
    if (verdict.ending() == Termination.FORFEIT) {
      out.println();
    } else {
      commentary.asking(referee.state());
      out.println(verdict.reason());
    }
  }

  private Seat seat(ArenaGame game, String name, Person person) {
    Player player =
        name.strip().equalsIgnoreCase(HUMAN) ? person : Players.parse(game, name).player(seed);
    return new Seat(name, player, TimeControl.casual(Duration.ofMillis(moveTime)));
  }

  /** Prints the board before each turn, and each move. */
  private record Commentary(PrintWriter out) implements Spectator {
    @Override
    public void asking(GameState state) {
      String picture = state.picture();
      if (!picture.isEmpty()) {
        out.printf("%n%s%n", picture);
      }
      if (state.history().stream().anyMatch(ply -> ply.reward() != 0)) {
        List<String> sides = state.game().sides();
        out.printf(
            "Points: %s %d, %s %d%n", sides.get(0), state.points(0), sides.get(1), state.points(1));
      }
    }

    @Override
    public void moved(int side, String move, Duration taken, GameState after) {
      out.println(after.game().sides().get(side) + " plays " + move);
    }

    @Override
    public void rolled(String move) {
      out.println("Chance: " + move);
    }
  }
}
