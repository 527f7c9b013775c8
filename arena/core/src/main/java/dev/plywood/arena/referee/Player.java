package dev.plywood.arena.referee;

import dev.plywood.arena.game.Bot;
import dev.plywood.arena.game.GameState;
import dev.plywood.arena.game.Thought;
import dev.plywood.arena.process.Misconduct;
import dev.plywood.arena.process.Misconduct.Kind;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BooleanSupplier;

/**
 * Something that plays games, one at a time: a program behind some protocol, or a {@link Bot}. No
 * process starts before the first game. Close a player when its last game is over.
 */
@FunctionalInterface
public interface Player extends AutoCloseable {
  /** A player inside the arena. It forfeits if it has to be stopped at the deadline. */
  static Player of(Bot bot) {
    return turn -> {
      AtomicBoolean stopped = new AtomicBoolean();
      BooleanSupplier stop =
          () -> {
            stopped.set(turn.deadline().hasPassed());
            return stopped.get();
          };
      Thought thought = bot.think(turn.state(), turn.clock().budget(), stop, soFar -> {});
      if (stopped.get()) {
        throw new Misconduct(Kind.TIMEOUT, "was still searching after " + turn.deadline());
      }
      return String.join(" ", thought.moves());
    };
  }

  /** Gets ready for a game, off the clock. */
  default void begin(GameState start, int side, TimeControl control) throws Misconduct {}

  /** The player's move, which the referee has yet to check; or a turn's, with spaces between. */
  String move(Turn turn) throws Misconduct;

  /** Ends a game that was played out. */
  default void finish(GameState end) throws Misconduct {}

  /** Ends whatever is running. Another game would start it afresh. */
  @Override
  default void close() {}
}
