package dev.plywood.arena.web;

import com.google.common.cache.Cache;
import com.google.common.cache.CacheBuilder;
import dev.plywood.arena.game.ArenaGame;
import dev.plywood.arena.game.Level;
import dev.plywood.arena.game.Player;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Consumer;

/**
 * The latest games' engines, as many and as large as the heap allows. A game whose engine drops out
 * loses only its transposition table, since the page holds the moves.
 */
final class Engines {
  private record Key(String tab, String game, String setup, Level level) {}

  private final int tableMegabytes;
  private final Cache<Key, Player> idle;

  Engines(HeapPlan plan) {
    tableMegabytes = plan.tableMegabytes();
    idle = CacheBuilder.newBuilder().concurrencyLevel(1).maximumSize(plan.idleEngines()).build();
  }

  /** Lends out the engine that last played this game in this tab, or else a new one. */
  void use(String tab, ArenaGame game, Level level, Consumer<Player> search) {
    Key key = new Key(tab, game.name(), game.setup(), level);
    // An engine that is in use is out of the cache, so no two requests ever share one.
    Player engine = idle.asMap().remove(key);
    if (engine == null) {
      long seed = ThreadLocalRandom.current().nextLong();
      engine = game.engine(level, seed, tableMegabytes);
    }
    search.accept(engine);
    idle.put(key, engine);
  }
}
