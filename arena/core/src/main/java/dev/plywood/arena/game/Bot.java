package dev.plywood.arena.game;

import dev.plywood.search.Limits;
import java.time.Duration;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;

/** A game's own engine, inside the arena. It remembers from move to move, on one thread. */
@FunctionalInterface
public interface Bot {
  /**
   * What a bot is made with.
   *
   * @param seed decides among moves that are about equally good
   * @param megabytes the size of its transposition table
   */
  record Settings(Level level, long seed, int megabytes) {
    /** The limits of one search at this level. */
    public Limits limits(Duration time, BooleanSupplier stop) {
      return Limits.builder().depth(level.depth()).hardTime(time).stopWhen(stop).build();
    }
  }

  /**
   * Chooses for the side to move, where the game goes on and the move is not chance's. The state is
   * left as it was, and need not follow from the last one.
   *
   * @param stop ends the search before its time is up, still with a legal move
   * @param progress hears what the search thinks so far
   */
  Thought think(GameState state, Duration time, BooleanSupplier stop, Consumer<Thought> progress);
}
