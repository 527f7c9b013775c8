package dev.plywood.arena.train;

import com.google.common.math.IntMath;
import dev.plywood.arena.process.Deadline;
import dev.plywood.arena.run.Run;
import dev.plywood.arena.stats.Pairs;
import dev.plywood.arena.train.SelfPlay.Contender;
import dev.plywood.search.Position;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.math.RoundingMode;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;

/**
 * Rounds of learning: play with the latest weights, fit them to the latest games, and test them
 * against the best so far. All of it is kept in a folder, so that another run can go on.
 */
final class Rounds<P extends Position> {
  /** How many rounds' games each fit sees. */
  private static final int WINDOW = 8;

  private static final int MAX_TEST_PAIRS = 300;

  /** A round's test may take 1 / this of the time that its self-play has. */
  private static final int TEST_SHARE = 8;

  private final Trainee<P> trainee;
  private final String game;
  private final Path folder;
  private final int jobs;
  private final int nodes;

  Rounds(Trainee<P> trainee, String game, Path folder, int jobs, int nodes) {
    this.trainee = trainee;
    this.game = game;
    this.folder = folder;
    this.jobs = jobs;
    this.nodes = nodes;
  }

  /**
   * Plays a round's games, and returns the weights that are fitted to them. While one thread fits,
   * the others play more, unless the games are to be counted.
   *
   * @param games how many to play, or nothing to play for as long as is given
   */
  Map<String, int[]> learn(
      int round, Map<String, int[]> latest, Optional<Integer> games, Duration time, float rate)
      throws IOException {
    Deadline deadline = Deadline.after(time);
    int most = games.orElse(trainee.schedule().games());
    play(
        round,
        0,
        latest,
        IntMath.divide(most, jobs, RoundingMode.CEILING),
        () -> games.isEmpty() && deadline.hasPassed());
    List<Block> blocks = new ArrayList<>();
    for (int earlier = Math.max(1, round - WINDOW + 1); earlier <= round; earlier++) {
      for (int job = 0; Files.exists(file(earlier, job)); job++) {
        blocks.addAll(Block.of(file(earlier, job), game));
      }
    }
    AtomicBoolean isFitted = new AtomicBoolean(games.isPresent());
    CompletableFuture<Void> meanwhile =
        CompletableFuture.runAsync(
            () -> play(round, 1, latest, Integer.MAX_VALUE, isFitted::get),
            task -> new Thread(task).start());
    try {
      return Fitting.fit(trainee, latest, blocks, rate);
    } finally {
      isFitted.set(true);
      meanwhile.join();
    }
  }

  /** The new weights' results against the old, on openings that no round learns from. */
  Pairs test(int round, Map<String, int[]> fresh, Map<String, int[]> old, Duration roundTime) {
    return Duels.play(
        jobs,
        MAX_TEST_PAIRS,
        Deadline.after(roundTime.dividedBy(TEST_SHARE)),
        () -> {
          Contender<P> challenger = new Contender<>(trainee.player(fresh), nodes);
          Contender<P> champion = new Contender<>(trainee.player(old), nodes);
          SelfPlay<P> selfPlay = new SelfPlay<>(trainee, -round, champion.player());
          return pair -> selfPlay.duel(pair, challenger, champion);
        });
  }

  /** Deletes the games that no later round will see. */
  void forget(int round) throws IOException {
    for (int job = 0; job < jobs; job++) {
      Files.deleteIfExists(file(round - WINDOW + 1, job));
    }
  }

  private void play(
      int round, int firstJob, Map<String, int[]> weights, int gamesEach, BooleanSupplier stop) {
    Run.inParallel(
        jobs,
        IntStream.range(firstJob, jobs).boxed().toList(),
        () ->
            job -> {
              try {
                new SelfPlayFile<>(trainee, game, weights, 1000L * round + job, nodes)
                    .fill(file(round, job), gamesEach, stop, played -> {});
              } catch (IOException e) {
                throw new UncheckedIOException(e);
              }
            });
  }

  private Path file(int round, int job) {
    return folder.resolve(round + "-" + job + ".games");
  }
}
