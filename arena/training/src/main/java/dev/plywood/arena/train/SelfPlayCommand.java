package dev.plywood.arena.train;

import dev.plywood.arena.common.Usage;
import dev.plywood.arena.stats.Progress;
import dev.plywood.search.Position;
import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code arena train play}: makes games to learn from. */
@Command(
    name = "play",
    description = "Play an engine against itself and save the games. Run it again to resume.",
    showDefaultValues = true)
final class SelfPlayCommand implements Callable<Integer> {
  @Spec CommandSpec spec;

  @Mixin TrainedGame game;

  @Parameters(index = "1", paramLabel = "FILE", description = "Where the games go.")
  Path file;

  @Option(names = "--games", paramLabel = "N", description = "How many the file should hold.")
  int games = 1000;

  @Option(names = "--nodes", paramLabel = "N", description = "Nodes to search for each move.")
  int nodes = 2000;

  @Option(names = "--weights", paramLabel = "FILE", description = "The weights to play with.")
  String weights = WeightSources.STANDARD;

  @Option(names = "--seed", paramLabel = "N", description = "Chooses the random openings.")
  long seed = 1;

  private int played;
  private long positions;

  @Override
  public Integer call() throws IOException {
    Usage.atLeast("--games", games, 1);
    Usage.atLeast("--nodes", nodes, 1);
    play(game.trainee());
    return 0;
  }

  private <P extends Position> void play(Trainee<P> trainee) throws IOException {
    try (Progress progress = Progress.start("games", games)) {
      new SelfPlayFile<>(trainee, game.name(), WeightSources.read(trainee, weights), seed, nodes)
          .fill(
              file,
              games,
              () -> false,
              record -> {
                played++;
                positions += record.moves().length();
                progress.note(positions + " positions");
                progress.step();
              });
    }
    spec.commandLine().getOut().printf("%s: %d games, %d positions%n", file, played, positions);
  }
}
