package dev.plywood.arena.games.schmess;

import dev.plywood.arena.game.Analysis;
import dev.plywood.arena.game.Evaluation;
import dev.plywood.arena.game.GameState;
import dev.plywood.arena.game.Level;
import dev.plywood.arena.game.Player;
import dev.plywood.arena.game.Reply;
import dev.plywood.schmess.engine.Engine;
import dev.plywood.schmess.engine.Weights;
import dev.plywood.schmess.rules.Board;
import dev.plywood.schmess.rules.Move;
import dev.plywood.search.Game;
import dev.plywood.search.Result;
import dev.plywood.search.Score;
import java.util.Locale;
import java.util.Random;

/** The tournament player's evaluation with some weights. */
record SchmessEvaluation(Weights weights) implements Evaluation {
  @Override
  public Game<Board> analysis(GameState state) {
    Engine engine = Engine.tournament(1, 1, weights);
    return new Analysis<>(
        SchmessGame.board(state).copy()::copy,
        (board, ply) -> {
          if (board.isOver()) {
            return board.winner() == board.side() ? Score.winAt(ply) : Score.lossAt(ply);
          }
          return engine.evaluate(board);
        });
  }

  @Override
  public Player engine(Level level, long seed, int megabytes) {
    Engine engine = Engine.tournament(new Random(seed), megabytes, weights);
    return turn ->
        reply(
            engine.search(
                SchmessGame.board(turn.state()),
                turn.limits(level),
                soFar -> turn.progress().accept(reply(soFar))));
  }

  private static Reply reply(Result result) {
    return Reply.of(
        result,
        result.line().stream().map(Move::text).toList(),
        score -> String.format(Locale.ROOT, "%+.2f pawns", score / 100.0));
  }
}
