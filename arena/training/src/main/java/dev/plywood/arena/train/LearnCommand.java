package dev.plywood.arena.train;

import dev.plywood.arena.common.Usage;
import dev.plywood.arena.custom.CustomGame;
import dev.plywood.arena.game.ArenaGame;
import dev.plywood.arena.game.TimeControl;
import dev.plywood.arena.match.Openings;
import dev.plywood.arena.match.RandomOpenings;
import dev.plywood.arena.players.BuiltInPlayers;
import dev.plywood.arena.players.PlayerSpec;
import dev.plywood.arena.players.Players;
import dev.plywood.arena.process.Deadline;
import dev.plywood.arena.referee.Referee;
import dev.plywood.arena.referee.Seat;
import dev.plywood.arena.run.Output;
import dev.plywood.arena.stats.Pairs;
import dev.plywood.search.Position;
import dev.plywood.search.console.UsageException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** {@code arena learn}: from a game's rules to a strong evaluation. */
@Command(
    name = "learn",
    description = "Learns an evaluation for any game by self-play. Run it again to go on.",
    footer = "The work so far is kept in the folder FILE.work, and a plot in FILE.png.")
public final class LearnCommand implements Callable<Integer> {
  private static final int USUAL_ROUNDS = 24;

  /** The share of the time that is kept for the closing matches. */
  private static final double CLOSING_SHARE = 0.08;

  /** The learning rate falls to this share of itself as the time runs out. */
  private static final float LAST_RATE = 0.15f;

  private static final TimeControl CLOSING_CLOCK = TimeControl.casual(Duration.ofMillis(10));
  private static final int MAX_CLOSING_PAIRS = 200;

  @Spec CommandSpec spec;

  @Mixin TrainedGame game;

  @Option(
      names = "--out",
      required = true,
      paramLabel = "FILE",
      description = "The best weights so far.")
  Output out;

  @Option(names = "--minutes", paramLabel = "N", description = "How long to learn (default 10).")
  double minutes = 10;

  @Option(
      names = {"-j", "--jobs"},
      paramLabel = "N",
      description = "Threads (default: one for each core).")
  int jobs = Runtime.getRuntime().availableProcessors();

  @Option(
      names = "--weights",
      paramLabel = "FILE",
      description = "Start from these, and not from the game's own.")
  String weights = WeightSources.STANDARD;

  @Option(
      names = "--rounds",
      paramLabel = "N",
      description = "Stop after round N, whatever the time.")
  Optional<Integer> rounds = Optional.empty();

  @Option(
      names = "--games",
      paramLabel = "N",
      description =
          "Play N games a round, whatever the time. With --rounds, a run is reproducible.")
  Optional<Integer> games = Optional.empty();

  @Option(names = "--nodes", paramLabel = "N", description = "Nodes to search for each move.")
  Optional<Integer> nodes = Optional.empty();

  @Override
  public Integer call() throws IOException {
    if (!(minutes > 0)) {
      throw new UsageException("--minutes must be above 0");
    }
    Usage.atLeast("--jobs", jobs, 1);
    Usage.atLeast("--games", games.orElse(1), 1);
    Usage.atLeast("--nodes", nodes.orElse(1), 1);
    Duration time = Duration.ofMillis(Math.round(minutes * Duration.ofMinutes(1).toMillis()));
    Duration closing = Duration.ofMillis(Math.round(time.toMillis() * CLOSING_SHARE));
    LearningLog log = new LearningLog(out.path(), game.name());
    learn(game.trainee(), log, time.minus(closing));
    if (!Files.exists(out.path())) {
      say(
          "Nothing better was learned, so "
              + out.path()
              + " was not written: no round's weights clearly beat those that it started from."
              + " Give it more minutes. If the search alone plays this game perfectly, there is nothing to learn.");
      return 1;
    }
    for (String opponent : List.of(BuiltInPlayers.TOURNAMENT, "mcts")) {
      say(
          "Against "
              + (opponent.equals("mcts") ? opponent : "the game's own estimate")
              + " at 10 ms a move: "
              + Duels.describe(match(opponent, closing.dividedBy(2))));
    }
    log.plot(Path.of(out.path() + ".png"));
    say("Play it as tournament@%s. %1$s.png plots its progress.".formatted(out.path()));
    return 0;
  }

  private <P extends Position> void learn(Trainee<P> trainee, LearningLog log, Duration time)
      throws IOException {
    Deadline deadline = Deadline.after(time);
    Map<String, int[]> best =
        WeightSources.read(trainee, Files.exists(out.path()) ? out.path().toString() : weights);
    Map<String, int[]> latest =
        log.rounds() > 0 ? WeightSources.read(trainee, log.weights(log.rounds()).toString()) : best;
    Rounds<P> work =
        new Rounds<>(
            trainee, game.name(), log.folder(), jobs, nodes.orElse(trainee.schedule().nodes()));
    // An engine that is strong already gains only from many games, so it makes one long round.
    Duration share = time.dividedBy(game.game() instanceof CustomGame ? 2 * USUAL_ROUNDS : 2);
    Duration lastRound = Duration.ZERO;
    for (int round = log.rounds() + 1;
        rounds.isPresent() ? round <= rounds.get() : deadline.left().compareTo(lastRound) > 0;
        round++) {
      Duration start = deadline.elapsed();
      float done =
          rounds.isPresent()
              ? (round - 1f) / rounds.get()
              : start.toMillis() / (float) time.toMillis();
      latest = work.learn(round, latest, games, share, 1 - (1 - LAST_RATE) * done);
      Pairs test = work.test(round, latest, best, games.isPresent() ? Duration.ofDays(1) : share);
      // A lucky test may pick among learned weights, but must not replace those that we began with.
      boolean isBetter =
          (Files.exists(out.path()) ? test.score().estimate() : test.score().low()) > 0.5;
      if (isBetter) {
        best = latest;
        out.write(Fitting.text(game.name(), best));
      }
      log.add(latest, test, isBetter);
      work.forget(round);
      say(
          "Round %d against the best so far: %s%s"
              .formatted(round, Duels.describe(test), isBetter ? "; kept" : ""));
      lastRound = deadline.elapsed().minus(start);
    }
  }

  private Pairs match(String opponent, Duration time) {
    ArenaGame rules = game.game();
    List<PlayerSpec> players =
        List.of(
            Players.parse(rules, BuiltInPlayers.TOURNAMENT + "@" + out.path()),
            Players.parse(rules, opponent));
    Openings openings = RandomOpenings.usual(rules);
    return Duels.play(
        jobs,
        MAX_CLOSING_PAIRS,
        Deadline.after(time),
        () ->
            pair ->
                IntStream.range(0, 2)
                    .map(
                        side -> {
                          List<Seat> seats =
                              Stream.of(side, 1 - side)
                                  .map(
                                      which ->
                                          new Seat(
                                              "", players.get(which).player(pair), CLOSING_CLOCK))
                                  .toList();
                          long dice = rules.sides().size() == 2 ? pair : 2L * pair + side;
                          return Referee.play("", openings.forPair(pair).start(), seats, dice)
                              .verdict()
                              .outcome()
                              .signFor(side);
                        })
                    .toArray());
  }

  private void say(String line) {
    spec.commandLine().getOut().println(line);
    spec.commandLine().getOut().flush();
  }
}
