package dev.plywood.arena.bench;

import aima.core.environment.connectfour.ConnectFourGame;
import aima.core.environment.connectfour.ConnectFourState;
import dev.plywood.arena.bench.ForAima.Choice;
import dev.plywood.search.Score;
import dev.plywood.search.StateGame;
import java.util.ArrayList;
import java.util.List;

/** {@link FourInARow}'s game, move order and evaluation, with a new state for every move. */
final class AimaGames {
  private AimaGames() {}

  /** What aima-core chooses with the Connect-4 that it ships. */
  static Choice onItsOwnRules(List<Integer> opening, int depth) {
    ConnectFourGame rules = new ConnectFourGame();
    ItsOwn game = new ItsOwn(rules, new Scored(rules.getInitialState(), 0));
    for (int column : opening) {
      game = new ItsOwn(rules, game.next(game.initialState(), column));
    }
    return ForAima.search(game, state -> state.board().getMoves(), depth);
  }

  /** The same with our bitboards, so that only the searches and their interfaces differ. */
  static Choice onOurRules(FourInARow board, int depth) {
    return ForAima.search(new Ours(board), state -> Long.bitCount(state.discs()), depth);
  }

  private record Ours(FourInARow initialState) implements StateGame<FourInARow, Integer> {
    @Override
    public int side(FourInARow board) {
      return board.side();
    }

    @Override
    public boolean isOver(FourInARow board) {
      return board.isOver();
    }

    @Override
    public List<Integer> moves(FourInARow board) {
      List<Integer> open = new ArrayList<>(FourInARow.COLUMNS);
      for (int column = 0; column < FourInARow.COLUMNS; column++) {
        if (board.isOpen(column)) {
          open.add(column);
        }
      }
      return open;
    }

    @Override
    public FourInARow next(FourInARow board, Integer column) {
      FourInARow next = board.copy();
      next.make(column);
      return next;
    }

    @Override
    public int utility(FourInARow board, int ply) {
      return board.score(ply);
    }
  }

  /** A board, with what the mover's discs are worth less the other side's. */
  private record Scored(ConnectFourState board, int lead) {}

  private record ItsOwn(ConnectFourGame rules, Scored initialState)
      implements StateGame<Scored, Integer> {
    @Override
    public int side(Scored state) {
      return state.board.getMoves() & 1;
    }

    @Override
    public boolean isOver(Scored state) {
      return rules.isTerminal(state.board);
    }

    @Override
    public List<Integer> moves(Scored state) {
      return rules.getActions(state.board);
    }

    @Override
    public Scored next(Scored state, Integer column) {
      int row = 0;
      while (state.board.getPlayerNum(FourInARow.ROWS - 1 - row, column) != 0) {
        row++;
      }
      int gained = state.lead + FourInARow.worth(column, row);
      return new Scored(rules.getResult(state.board, column), -gained);
    }

    @Override
    public int utility(Scored state, int ply) {
      if (!isOver(state)) {
        return state.lead;
      }
      return state.board.getUtility() == 0.5 ? 0 : Score.lossAt(ply);
    }
  }
}
