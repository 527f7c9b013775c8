package dev.plywood.arena.bench;

import aima.core.search.adversarial.AlphaBetaSearch;
import dev.plywood.search.StateGame;
import java.util.List;
import java.util.function.ToIntFunction;

/**
 * A game in aima-core's terms. Its {@code AlphaBetaSearch} has no depth limit, so the game ends at
 * the limit.
 *
 * @param discs counts a state's discs, which tells how far the search has come
 */
record ForAima<S>(StateGame<S, Integer> game, ToIntFunction<S> discs, int firstDiscs, int depth)
    implements aima.core.search.adversarial.Game<S, Integer, Integer> {
  /** The column that a search chooses, and the nodes that it visits. */
  record Choice(int move, long nodes) {}

  /** What aima-core chooses in the game's initial state. */
  static <S> Choice search(StateGame<S, Integer> game, ToIntFunction<S> discs, int depth) {
    S root = game.initialState();
    var search =
        AlphaBetaSearch.createFor(new ForAima<>(game, discs, discs.applyAsInt(root), depth));
    int move = search.makeDecision(root);
    return new Choice(move, search.getMetrics().getInt(AlphaBetaSearch.METRICS_NODES_EXPANDED));
  }

  @Override
  public S getInitialState() {
    return game.initialState();
  }

  @Override
  public Integer[] getPlayers() {
    return new Integer[] {0, 1};
  }

  @Override
  public Integer getPlayer(S state) {
    return game.side(state);
  }

  @Override
  public List<Integer> getActions(S state) {
    return game.moves(state);
  }

  @Override
  public S getResult(S state, Integer column) {
    return game.next(state, column);
  }

  @Override
  public boolean isTerminal(S state) {
    return ply(state) == depth || game.isOver(state);
  }

  @Override
  public double getUtility(S state, Integer player) {
    int score = game.utility(state, ply(state));
    return player == game.side(state) ? score : -score;
  }

  private int ply(S state) {
    return discs.applyAsInt(state) - firstDiscs;
  }
}
