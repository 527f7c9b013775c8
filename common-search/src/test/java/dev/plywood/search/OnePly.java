package dev.plywood.search;

import java.util.List;
import java.util.stream.IntStream;

/** A game of one move, which picks one of the scores. A state is that move, or -1 before it. */
final class OnePly implements StateGame.WithChance<Integer, Integer> {
  private final int[] scores;

  OnePly(int... scores) {
    this.scores = scores;
  }

  @Override
  public Integer initialState() {
    return -1;
  }

  @Override
  public int side(Integer state) {
    return 0;
  }

  @Override
  public boolean isOver(Integer state) {
    return state >= 0;
  }

  @Override
  public boolean isChance(Integer state) {
    return false;
  }

  @Override
  public List<Integer> moves(Integer state) {
    return IntStream.range(0, scores.length).boxed().toList();
  }

  @Override
  public Integer next(Integer state, Integer move) {
    return move;
  }

  @Override
  public int utility(Integer state, int ply) {
    return state < 0 ? 0 : scores[state];
  }
}
