package dev.plywood.arena.train;

import static java.util.Objects.requireNonNull;

import dev.plywood.arena.process.Deadline;
import dev.plywood.arena.run.Run;
import dev.plywood.arena.stats.Pairs;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** Pairs of games on every core, for as long as time and a limit allow. */
final class Duels {
  private Duels() {}

  /**
   * Plays at least one pair on each thread.
   *
   * @param duels makes a thread's way to play a numbered pair, which gives one player's two results
   */
  static Pairs play(int jobs, int most, Deadline deadline, Supplier<IntFunction<int[]>> duels) {
    AtomicReference<Pairs> pairs = new AtomicReference<>(Pairs.EMPTY);
    Run.inParallel(
        jobs,
        IntStream.range(0, jobs).boxed().toList(),
        () ->
            job -> {
              IntFunction<int[]> duel = duels.get();
              for (int pair = job;
                  pair < most && (pair == job || !deadline.hasPassed());
                  pair += jobs) {
                int[] signs = duel.apply(pair);
                pairs.updateAndGet(soFar -> soFar.plus(signs[0], signs[1]));
              }
            });
    return requireNonNull(pairs.get());
  }

  /** A result as a line of a report. */
  static String describe(Pairs pairs) {
    return "%s, Elo %s, in %d games"
        .formatted(pairs.score().asPercent(), pairs.elo().asSigned(), pairs.games());
  }
}
