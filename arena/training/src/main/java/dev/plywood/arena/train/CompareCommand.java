package dev.plywood.arena.train;

import dev.plywood.arena.common.Usage;
import dev.plywood.arena.stats.Pairs;
import dev.plywood.arena.stats.Progress;
import dev.plywood.arena.stats.Sprt;
import dev.plywood.arena.stats.Tally;
import dev.plywood.arena.train.SelfPlay.Contender;
import dev.plywood.search.Position;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code arena train compare}: finds out whether new weights win games. */
@Command(
    name = "compare",
    description = "Play new weights against old until an SPRT decides. Run it again to resume.",
    showDefaultValues = true)
final class CompareCommand implements Callable<Integer> {
  @Spec CommandSpec spec;

  @Mixin TrainedGame game;

  @Parameters(index = "1", paramLabel = "NEW", description = "A file of weights, or 'standard'.")
  String challenger;

  @Parameters(index = "2", paramLabel = "OLD", description = "The weights to beat.")
  String champion;

  @Parameters(index = "3", paramLabel = "FILE", description = "Where the games go.")
  Path file;

  @Option(names = "--games", paramLabel = "N", description = "Stop after this many at the latest.")
  int games = 2000;

  @Option(names = "--nodes", paramLabel = "N", description = "Nodes to search for each move.")
  int nodes = 5000;

  @Option(
      names = "--speed",
      paramLabel = "PERCENT",
      description = "NEW's share of those nodes, to charge a slower evaluation for its time.")
  int speed = 100;

  @Option(names = "--gain", paramLabel = "ELO", description = "The gain to tell from none.")
  int gain = 20;

  @Option(names = "--seed", paramLabel = "N", description = "Chooses the random openings.")
  long seed = 0;

  private Tally tally = Tally.EMPTY;
  private Pairs pairs = Pairs.EMPTY;
  private int lastSign;

  @Override
  public Integer call() throws IOException {
    Usage.atLeast("--games", games, 1);
    Usage.atLeast("--nodes", nodes, 1);
    Usage.atLeast("--speed", speed, 1);
    Usage.atLeast("--gain", gain, 1);
    Sprt sprt = new Sprt(0, gain);
    compare(game.trainee(), sprt);
    PrintWriter out = spec.commandLine().getOut();
    out.println("Games: " + tally + ", Elo " + pairs.elo().asSigned());
    out.println(
        switch (sprt.decide(pairs)) {
          case H1 -> "SPRT: the new weights are stronger";
          case H0 -> "SPRT: the new weights do not gain " + gain + " Elo";
          case UNDECIDED -> "SPRT: undecided";
        });
    return 0;
  }

  /** Each opening is played twice, with the new weights on side 0 and then on side 1. */
  private <P extends Position> void compare(Trainee<P> trainee, Sprt sprt) throws IOException {
    Map<String, int[]> fresh = WeightSources.read(trainee, challenger);
    Map<String, int[]> old = WeightSources.read(trainee, champion);
    int share = (int) Math.max(1, nodes * (speed / 100.0));
    String settings =
        String.format(
            "seed %d nodes %d %s against nodes %d %s",
            seed, share, WeightSources.fingerprint(fresh), nodes, WeightSources.fingerprint(old));
    List<Contender<P>> sides =
        List.of(
            new Contender<>(trainee.player(fresh), share),
            new Contender<>(trainee.player(old), nodes));
    SelfPlay<P> selfPlay = new SelfPlay<>(trainee, seed, sides.get(1).player());
    try (GameFile saved = new GameFile(file, game.name(), settings, this::count);
        Progress progress = Progress.resume("games", Math.min(tally.games(), games), games)) {
      for (int count = tally.games(); count < games; count++) {
        if (count % 2 == 0 && sprt.decide(pairs) != Sprt.Decision.UNDECIDED) {
          break;
        }
        ScoredGame record =
            selfPlay.play(count / 2, sides.get(count % 2), sides.get(1 - count % 2));
        saved.append(record);
        count(record);
        progress.note(tally.toString());
        progress.step();
      }
    }
  }

  private void count(ScoredGame record) {
    boolean endsPair = tally.games() % 2 == 1;
    int sign = endsPair ? -record.outcome() : record.outcome();
    tally = tally.plus(sign);
    pairs = endsPair ? pairs.plus(lastSign, sign) : pairs;
    lastSign = sign;
  }
}
