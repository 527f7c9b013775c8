package dev.plywood.arena.referee;

import dev.plywood.arena.game.Outcome;
import dev.plywood.arena.game.Verdict;
import dev.plywood.arena.results.Game;
import dev.plywood.gobang.rules.Board;
import java.util.Optional;

/** Freestyle gobang. */
record GobangRules(Board board) implements Rules {
  @Override
  public int side() {
    return board.side();
  }

  @Override
  public String play(String move) {
    int point = board.parseMove(move);
    board.make(point);
    return Board.name(point);
  }

  @Override
  public Optional<Verdict> verdict() {
    if (!board.isOver()) {
      return Optional.empty();
    } else if (board.winner() == Board.EMPTY) {
      return Optional.of(Verdict.byRules(Outcome.TIE, "The board is full"));
    }
    String reason = Game.GOBANG.sideName(board.winner()) + " has five in a line";
    return Optional.of(Verdict.byRules(Outcome.winFor(board.winner()), reason));
  }
}
