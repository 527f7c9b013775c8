package dev.plywood.arena.referee;

import dev.plywood.arena.game.TimeControl;
import java.time.Duration;
import java.util.Optional;
import picocli.CommandLine.Option;

/** The options that change the course's clock for both players. */
public final class ClockOptions {
  @Option(
      names = "--move-time",
      paramLabel = "MS",
      description = "Limit a move (default 30000, or 50 in your own game).")
  private Optional<Integer> move = Optional.empty();

  @Option(
      names = "--game-time",
      paramLabel = "MS",
      description = "Limit all of a player's moves (default 120000). Both have 1 s of grace.")
  private Optional<Integer> game = Optional.empty();

  /** The usual clock, with the changes that were asked for. */
  public TimeControl control(TimeControl usual) {
    return new TimeControl(
        move.map(Duration::ofMillis).or(usual::move),
        game.map(Duration::ofMillis).or(usual::game),
        usual.grace());
  }
}
