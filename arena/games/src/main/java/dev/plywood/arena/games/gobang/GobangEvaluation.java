package dev.plywood.arena.games.gobang;

import dev.plywood.arena.game.Analysis;
import dev.plywood.arena.game.Evaluation;
import dev.plywood.arena.game.GameState;
import dev.plywood.arena.game.Level;
import dev.plywood.arena.game.Player;
import dev.plywood.gobang.engine.Engine;
import dev.plywood.gobang.engine.SearchBoard;
import dev.plywood.gobang.engine.Weights;
import dev.plywood.gobang.rules.Board;
import dev.plywood.search.Game;

/** Gobang's network with some weights. */
record GobangEvaluation(Weights weights) implements Evaluation {
  @Override
  public Game<SearchBoard> analysis(GameState state) {
    Engine engine = Engine.builder().weights(weights).tableMegabytes(1).unvaried().build();
    Board board = GobangGame.boardForEngine(state).copy();
    return new Analysis<>(() -> engine.position(board), SearchBoard::score);
  }

  @Override
  public Player engine(Level level, long seed, int megabytes) {
    return new GobangEngine(
        Engine.builder().weights(weights).seed(seed).tableMegabytes(megabytes), level);
  }
}
