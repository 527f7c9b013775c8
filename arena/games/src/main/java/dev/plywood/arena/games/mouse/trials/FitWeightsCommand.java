package dev.plywood.arena.games.mouse.trials;

import dev.plywood.arena.common.Usage;
import dev.plywood.arena.game.GameState;
import dev.plywood.arena.games.mouse.MouseGame;
import dev.plywood.arena.games.mouse.MousePlayer;
import dev.plywood.arena.stats.Progress;
import dev.plywood.arena.train.Spsa;
import dev.plywood.mouse.engine.Mouse;
import dev.plywood.mouse.engine.Weight;
import dev.plywood.mouse.rules.Outcome;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** {@code arena mice fit}: finds the {@link Weight}s of the mouse's utility by self-play. */
@Command(
    name = "fit",
    description = "Fits the weights of the mouse's utility by self-play, on seeds from 10001 up.",
    footer = "With no option it prints the weights that the mouse comes with.")
final class FitWeightsCommand implements Runnable {
  /** Strength is measured on the seeds below this one. */
  private static final int FIRST_SEED = 10_001;

  /** The seeds take turns at these. Easier settings lose too seldom to tell weights apart. */
  private static final List<Setting> SETTINGS =
      List.of(new Setting(3, 5, 1), new Setting(5, 10, 0.9));

  /** A whole round with five cats, at a tenth of the cost of the contest's depth. */
  private static final int DEPTH = 6;

  private static final double RATE = 0.02;
  private static final int MAX_ROUNDS = 1000;

  /**
   * A win that takes every round allowed earns this much less, so that quicker wins count for more.
   */
  private static final double SLOWNESS = 0.3;

  private static final List<Weight> WEIGHTS = List.of(Weight.values());
  private static final MathContext TWO_DIGITS = new MathContext(2);

  @Spec CommandSpec spec;

  @Option(
      names = "--pairs",
      paramLabel = "N",
      description = "Pairs of games, each on a seed of its own (default: ${DEFAULT-VALUE}).")
  int pairs = 2000;

  @Override
  public void run() {
    Usage.between("--pairs", pairs, 1, MiceCommand.MOST_SEEDS);
    Spsa spsa = new Spsa(WEIGHTS.stream().mapToDouble(Weight::guess).toArray(), RATE);
    try (Progress progress = Progress.start("pairs", pairs)) {
      for (int pair = 0; pair < pairs; pair++) {
        Setting setting = SETTINGS.get(pair % SETTINGS.size());
        long seed = FIRST_SEED + (long) pair;
        MouseGame game = setting.game(seed, false);
        spsa.step((one, other) -> reward(game, one) - reward(game, other));
        progress.step();
      }
    }
    for (Weight weight : WEIGHTS) {
      BigDecimal fitted =
          BigDecimal.valueOf(spsa.weights()[WEIGHTS.indexOf(weight)]).round(TWO_DIGITS);
      spec.commandLine().getOut().println(weight + " " + fitted.toPlainString());
    }
  }

  private static double reward(MouseGame game, double[] weights) {
    Mouse mouse =
        Mouse.withWeights(weight -> weights[WEIGHTS.indexOf(weight)], DEPTH, game.world().scene());
    GameState end = new MousePlayer(mouse).play(game, MAX_ROUNDS);
    boolean isFed = MouseGame.scene(end).outcome() == Outcome.FED;
    return isFed ? 1 - SLOWNESS * end.history().size() / MAX_ROUNDS : 0;
  }
}
