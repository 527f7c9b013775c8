package dev.plywood.arena.games.mouse.trials;

import dev.plywood.arena.stats.Interval;
import dev.plywood.mouse.engine.Loss;
import dev.plywood.mouse.rules.Outcome;
import java.util.List;
import java.util.Optional;
import java.util.function.ToLongFunction;

/** A trial's games, and the figures that come from them. */
record Batch(Trial trial, List<Trial.Episode> games) {
  long count(Outcome outcome) {
    return games.stream().filter(game -> game.outcome() == outcome).count();
  }

  long count(Loss loss) {
    return games.stream().filter(game -> game.loss().equals(Optional.of(loss))).count();
  }

  /** A game that was stopped counts as not won. */
  Interval winRate() {
    return Interval.wilson((double) count(Outcome.FED), games.size());
  }

  double roundsPerGame() {
    return total(Trial.Episode::rounds) / games.size();
  }

  double nodesPerMove() {
    return total(Trial.Episode::nodes) / total(Trial.Episode::rounds);
  }

  double millisPerMove() {
    return total(Trial.Episode::nanos) / 1e6 / total(Trial.Episode::rounds);
  }

  private double total(ToLongFunction<Trial.Episode> figure) {
    return (double) games.stream().mapToLong(figure).sum();
  }
}
