package dev.plywood.arena.games.gobang;

import dev.plywood.arena.game.Level;
import dev.plywood.arena.game.Player;
import dev.plywood.arena.game.Reply;
import dev.plywood.arena.game.Turn;
import dev.plywood.gobang.engine.Engine;
import dev.plywood.gobang.rules.Board;
import dev.plywood.search.Result;
import java.util.function.Consumer;

/** The gobang engine. */
final class GobangEngine implements Player {
  private final Level level;
  private final Engine engine;
  private Consumer<Reply> listener = reply -> {};

  GobangEngine(Engine.Builder builder, Level level) {
    this.level = level;
    engine = builder.onIteration(result -> listener.accept(reply(result))).build();
  }

  @Override
  public Reply move(Turn turn) {
    listener = turn.progress();
    return reply(engine.think(GobangGame.boardForEngine(turn.state()), turn.limits(level)));
  }

  private static Reply reply(Result result) {
    return Reply.of(result, result.line().stream().map(Board::name).toList(), Reply::signed);
  }
}
