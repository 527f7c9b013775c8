package dev.plywood.arena.games.dots;

import dev.plywood.arena.common.Usage;
import dev.plywood.arena.game.Player;
import dev.plywood.arena.game.Reply;
import dev.plywood.arena.referee.Referee;
import dev.plywood.arena.referee.Seat;
import dev.plywood.arena.results.GameRecord;
import dev.plywood.arena.stats.Interval;
import dev.plywood.arena.stats.Tally;
import dev.plywood.dots.engine.Engine;
import dev.plywood.dots.engine.Plan;
import dev.plywood.dots.engine.TurnBudget;
import dev.plywood.dots.rules.Grid;
import dev.plywood.dots.rules.Turns;
import dev.plywood.search.console.Arguments;
import java.io.PrintWriter;
import java.time.Duration;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.function.Function;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code arena dots}: the robot's win rate against simpler players. */
@Command(
    name = "dots",
    description = "Measures the dots-and-boxes robot, on one thread, against simpler players.",
    showDefaultValues = true)
public final class DotsCommand implements Runnable {
  private static final int TABLE_MEGABYTES = 64;
  private static final int MAX_SECONDS = 3600;

  @Spec private CommandSpec spec;

  @Parameters(
      paramLabel = "OPPONENT",
      arity = "1..*",
      description = "greedy, alpha-beta (with the robot's time), or alpha-beta-DEPTH (1 to 9).")
  private List<String> opponents;

  @Option(names = "--boxes", paramLabel = "ROWSxCOLS", description = "The board's size.")
  private String size = "3x3";

  @Option(names = "--games", paramLabel = "N", description = "Games against each opponent.")
  private int games = 1000;

  @Option(names = "--as", paramLabel = "SIDE", description = "The robot's side: x, o or both.")
  private String side = "both";

  @Option(names = "--move-time", paramLabel = "SECONDS", description = "The time for a turn.")
  private String moveTime = "1";

  @Option(names = "--no-traps", description = "Play the first perfect move that is found.")
  private boolean noTraps;

  @Option(
      names = "--seed",
      paramLabel = "N",
      description = "The first game's seed. Each game takes the next, so a run can be continued.")
  private long firstSeed = 1;

  @Override
  public void run() {
    Grid grid = Usage.read(() -> Grid.parse(size));
    side = new Arguments.Value("--as", side).asOneOf("x", "o", "both");
    Usage.atLeast("--games", games, 1);
    double seconds = new Arguments.Value("--move-time", moveTime).asDouble(0, MAX_SECONDS);
    Duration time = Duration.ofNanos(Math.round(seconds * 1e9));
    List<Function<Random, Player>> players =
        opponents.stream().map(name -> SimplePlayers.named(name, time)).toList();
    TurnBudget budget = Engine.solvesAtOnce(grid) ? TurnBudget.UNLIMITED : TurnBudget.of(time);
    for (int i = 0; i < players.size(); i++) {
      measure(opponents.get(i), players.get(i), grid, budget);
    }
  }

  private void measure(
      String name, Function<Random, Player> opponent, Grid grid, TurnBudget budget) {
    PrintWriter out = spec.commandLine().getOut();
    Engine engine = Engine.builder().tableMegabytes(TABLE_MEGABYTES).traps(!noTraps).build();
    Player robot =
        turn -> {
          Plan plan =
              engine.plan(DotsGame.board(turn.state()), DotsGame.mark(turn.state().side()), budget);
          return Reply.of(Turns.names(grid, plan.edges()));
        };
    Tally tally = Tally.EMPTY;
    for (long seed = firstSeed; tally.games() < games; seed++) {
      int robotSide = side.equals("both") ? Math.floorMod(seed, 2) : "xo".indexOf(side);
      // Random's first numbers are alike for neighbouring seeds.
      Random random = new Random(new SplittableRandom(seed).nextLong());
      GameRecord game =
          Referee.play(
              name,
              new DotsGame(grid),
              robotSide,
              Seat.untimed(robot),
              Seat.untimed(opponent.apply(random)));
      tally = tally.plus(game.verdict().outcome().signFor(robotSide));
      if (!Engine.solvesAtOnce(grid)) {
        out.printf(
            "seed %d as %s: %d-%d, so far %s%n",
            seed,
            DotsGame.mark(robotSide),
            game.sides().get(robotSide).points(),
            game.sides().get(robotSide ^ 1).points(),
            tally);
        out.flush();
      }
    }
    String rate = Interval.wilson(tally.wins(), tally.games()).asPercent();
    out.printf("%s as %s against %s: %s, wins %s%n", grid, side, name, tally, rate);
    out.flush();
  }
}
