package dev.plywood.arena.games.gobang;

import dev.plywood.arena.game.Bot;
import dev.plywood.arena.game.GameState;
import dev.plywood.arena.game.Thought;
import dev.plywood.gobang.engine.Engine;
import dev.plywood.gobang.rules.Board;
import dev.plywood.search.Result;
import java.time.Duration;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;

/** The gobang engine. */
final class GobangBot implements Bot {
  private final Settings settings;
  private final Engine engine;
  private Consumer<Thought> listener = thought -> {};

  GobangBot(Settings settings) {
    this.settings = settings;
    engine =
        Engine.builder()
            .seed(settings.seed())
            .tableMegabytes(settings.megabytes())
            .onIteration(result -> listener.accept(thought(result)))
            .build();
  }

  @Override
  public Thought think(
      GameState state, Duration time, BooleanSupplier stop, Consumer<Thought> progress) {
    listener = progress;
    return thought(engine.think(GobangGame.boardForEngine(state), settings.limits(time, stop)));
  }

  private static Thought thought(Result result) {
    return Thought.of(result, result.line().stream().map(Board::name).toList(), Thought::signed);
  }
}
