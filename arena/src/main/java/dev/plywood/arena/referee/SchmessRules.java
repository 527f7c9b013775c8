package dev.plywood.arena.referee;

import dev.plywood.arena.game.Outcome;
import dev.plywood.arena.game.Verdict;
import dev.plywood.arena.results.Game;
import dev.plywood.schmess.rules.Board;
import java.util.Optional;

/**
 * Schmess, ended as soon as a king's capture is certain. An engine that plays it as chess with an
 * ordinary king has no move to offer from then on, and may crash if it is asked for one.
 */
record SchmessRules(Board board) implements Rules {
  @Override
  public int side() {
    return board.side();
  }

  @Override
  public String play(String text) {
    int move = board.parseMove(text);
    String notation = board.notation(move);
    board.make(move);
    return notation;
  }

  @Override
  public Optional<Verdict> verdict() {
    int mover = board.side();
    if (board.isOver()) {
      return loss(board.winner() ^ 1, board.isKingCaptured() ? "lost its king" : "has no move");
    } else if (board.isKingAttacked(mover ^ 1)) {
      return loss(mover ^ 1, "left its king to be captured");
    } else if (board.quietPlies() >= Board.DRAW_PLIES) {
      String reason = Board.DRAW_PLIES + " plies passed with no capture or pawn move";
      return Optional.of(Verdict.byRules(Outcome.TIE, reason));
    }
    return canSaveKing() ? Optional.empty() : loss(mover, "cannot save its king");
  }

  private boolean canSaveKing() {
    int mover = board.side();
    int[] moves = new int[board.maxMoves()];
    boolean safe = false;
    for (int i = board.moves(moves) - 1; i >= 0 && !safe; i--) {
      board.make(moves[i]);
      safe = !board.isKingAttacked(mover);
      board.unmake(moves[i]);
    }
    return safe;
  }

  private static Optional<Verdict> loss(int loser, String why) {
    String reason = Game.SCHMESS.sideName(loser) + " " + why;
    return Optional.of(Verdict.byRules(Outcome.winFor(loser ^ 1), reason));
  }
}
