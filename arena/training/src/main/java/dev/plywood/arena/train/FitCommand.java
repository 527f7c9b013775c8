package dev.plywood.arena.train;

import dev.plywood.arena.common.Usage;
import dev.plywood.arena.run.Output;
import dev.plywood.arena.stats.Progress;
import dev.plywood.arena.train.Trainer.Loss;
import dev.plywood.search.Position;
import dev.plywood.search.console.UsageException;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Help.Visibility;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code arena train fit}: learns weights from saved games. */
@Command(
    name = "fit",
    description = "Learn weights from saved games. Run it again to resume.",
    showDefaultValues = true)
final class FitCommand implements Callable<Integer> {
  /** The widest network, in multiples of the narrowest. */
  private static final int MAX_STEPS = 8;

  @Spec CommandSpec spec;

  @Mixin TrainedGame game;

  @Parameters(index = "1..*", arity = "1..*", paramLabel = "FILE", description = "Saved games.")
  List<Path> files;

  @Option(names = "--out", required = true, paramLabel = "FILE", description = "The new weights.")
  Output output;

  @Option(names = "--weights", paramLabel = "FILE", description = "Start from these, or 'none'.")
  String weights = WeightSources.STANDARD;

  @Option(
      names = "--width",
      paramLabel = "N",
      description = "Widen the network in --weights to this, or else start a new one.",
      showDefaultValue = Visibility.NEVER)
  int width;

  @Option(names = "--epochs", paramLabel = "N", description = "Passes over the games.")
  int epochs = 10;

  @Option(
      names = "--hindsight",
      paramLabel = "SHARE",
      description =
          "From 0, learning each move's own score, to 1, learning how the game went on."
              + " The default depends on the game.",
      showDefaultValue = Visibility.NEVER)
  Optional<Float> chosenHindsight = Optional.empty();

  @Option(
      names = "--rate",
      paramLabel = "PERCENT",
      description = "Of the usual learning rate. Less keeps more of what the weights know.")
  int rate = 100;

  @Override
  public Integer call() throws IOException {
    checkOptions();
    fit(game.trainee());
    return 0;
  }

  private <P extends Position> void fit(Trainee<P> trainee) throws IOException {
    Map<String, int[]> start = WeightSources.read(trainee, weights);
    List<Block> blocks = new ArrayList<>();
    for (Path file : files) {
      blocks.addAll(Block.of(file, game.name()));
    }
    int games = blocks.stream().map(Block::checksum).toList().hashCode();
    String settings =
        List.of(games, WeightSources.fingerprint(start), epochs, hindsight(), rate).toString();
    Learner<P, ?> learner =
        width == 0
            ? trainee.learner(Fitting.extended(trainee, start, blocks))
            : trainee.newNetwork(start, width);
    fit(trainee, learner, blocks, settings);
  }

  private <P extends Position, S> void fit(
      Trainee<P> trainee, Learner<P, S> learner, List<Block> blocks, String settings)
      throws IOException {
    Trainer<S> trainer =
        new Trainer<>(
            new LambdaReturns<>(trainee, learner, hindsight()), blocks, epochs, rate / 100f);
    Path checkpoint = Path.of(output.path() + ".checkpoint");
    if (Files.exists(checkpoint)) {
      trainer.restore(Files.readAllBytes(checkpoint), settings);
    }
    PrintWriter out = spec.commandLine().getOut();
    Loss heldOut = requireSome(trainer.heldOutLoss());
    out.printf(
        "epoch %d: held-out loss %.6f on %d positions%n",
        trainer.epoch(), heldOut.mean(), heldOut.samples);
    while (trainer.epoch() < epochs) {
      Loss loss;
      try (Progress progress = Progress.start("blocks of games", blocks.size())) {
        loss = requireSome(trainer.train(progress::step));
      }
      Output.write(checkpoint, stream -> stream.write(trainer.checkpoint(settings)));
      out.printf(
          "epoch %d: held-out loss %.6f, training loss %.6f on %d positions%n",
          trainer.epoch(), trainer.heldOutLoss().mean(), loss.mean(), loss.samples);
    }
    output.write(Fitting.text(game.name(), learner.weights()));
    Files.deleteIfExists(checkpoint);
  }

  private float hindsight() {
    return chosenHindsight.orElse(game.trainee().schedule().hindsight());
  }

  private static Loss requireSome(Loss loss) throws IOException {
    if (loss.samples == 0) {
      throw new IOException("too few positions to learn from; play more games first");
    }
    return loss;
  }

  private void checkOptions() {
    Usage.atLeast("--epochs", epochs, 1);
    Usage.atLeast("--rate", rate, 1);
    int step = game.trainee().widthStep();
    if (width < 0 || width % step != 0 || width > MAX_STEPS * step) {
      throw new UsageException(
          String.format(
              "--width must be a multiple of %d up to %d, not %d", step, MAX_STEPS * step, width));
    }
    if (!(hindsight() >= 0 && hindsight() <= 1)) {
      throw new UsageException("--hindsight must be from 0 to 1, not " + hindsight());
    }
  }
}
