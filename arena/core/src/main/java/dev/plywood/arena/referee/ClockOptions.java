package dev.plywood.arena.referee;

import dev.plywood.arena.game.TimeControl;
import java.time.Duration;
import picocli.CommandLine.Option;

/** The options that change the course's clock for both players. */
public final class ClockOptions {
  @Option(names = "--move-time", paramLabel = "MS", description = "Limit a move (default 30000).")
  private int move = 30_000;

  @Option(
      names = "--game-time",
      paramLabel = "MS",
      description = "Limit all of a player's moves (default 120000). Both have 1 s of grace.")
  private int game = 120_000;

  /** The clock that was asked for. */
  public TimeControl control() {
    return TimeControl.of(
        Duration.ofMillis(move), Duration.ofMillis(game), TimeControl.COURSE.grace());
  }
}
