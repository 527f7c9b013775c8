package dev.plywood.arena.web;

import static java.util.Objects.requireNonNull;

import com.google.common.cache.Cache;
import com.google.common.cache.CacheBuilder;
import com.google.common.cache.RemovalNotification;
import dev.plywood.arena.game.Player;
import dev.plywood.arena.game.Reply;
import dev.plywood.arena.game.Turn;
import dev.plywood.arena.process.Misconduct;
import java.util.function.Supplier;

/**
 * The latest games' engines, as many and as large as the heap allows. A game whose engine drops out
 * loses only its transposition table, since the page holds the moves.
 */
final class Engines implements AutoCloseable {
  /** Whose engine it is: a tab's, in one game, at one place in the page's list of players. */
  record Key(String tab, String game, String setup, int player) {}

  final int tableMegabytes;
  private final Cache<Key, Player> idle;

  Engines(HeapPlan plan) {
    tableMegabytes = plan.tableMegabytes();
    idle =
        CacheBuilder.newBuilder()
            .concurrencyLevel(1)
            .maximumSize(plan.idleEngines())
            .removalListener(
                (RemovalNotification<Key, Player> old) -> {
                  if (old.wasEvicted()) {
                    requireNonNull(old.getValue()).close();
                  }
                })
            .build();
  }

  /** Asks the engine that last played for this key, or else a new one. */
  Reply ask(Key key, Supplier<Player> engines, Turn turn) throws Misconduct {
    // An engine is taken out of the cache while it is in use, so no two requests ever share one.
    Player kept = idle.asMap().remove(key);
    Player engine = kept == null ? engines.get() : kept;
    try {
      if (kept == null) {
        engine.begin(turn.state(), turn.state().seat(), turn.clock().control());
      }
      Reply reply = engine.move(turn);
      idle.put(key, engine);
      return reply;
    } catch (Misconduct | RuntimeException e) {
      engine.close();
      throw e;
    }
  }

  @Override
  public void close() {
    idle.asMap().values().forEach(Player::close);
  }
}
