package dev.plywood.arena.train;

import dev.plywood.arena.train.SelfPlay.Contender;
import dev.plywood.search.Position;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;

/** The games that some weights play against themselves from one seed, kept in a file. */
record SelfPlayFile<P extends Position>(
    Trainee<P> trainee, String game, Map<String, int[]> weights, long seed, int nodes) {
  /**
   * Plays until the file holds so many games, or until told to stop. The listener hears of all, old
   * and new.
   */
  void fill(Path file, int games, BooleanSupplier stop, Consumer<ScoredGame> listener)
      throws IOException {
    String settings = "seed " + seed + " nodes " + nodes + " " + WeightSources.fingerprint(weights);
    Contender<P> both = new Contender<>(trainee.player(weights), nodes);
    SelfPlay<P> selfPlay = new SelfPlay<>(trainee, seed, both.player());
    AtomicInteger played = new AtomicInteger();
    try (GameFile saved =
        new GameFile(file, game, settings, listener.andThen(old -> played.incrementAndGet()))) {
      while (played.get() < games && (played.get() == 0 || !stop.getAsBoolean())) {
        ScoredGame next = selfPlay.explore(played.getAndIncrement(), both);
        saved.append(next);
        listener.accept(next);
      }
    }
  }
}
