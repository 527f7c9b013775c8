package dev.plywood.search;

/** A {@link RandomGame} in which chance moves at every third state, with uneven odds. */
final class RandomDiceGame implements ChancePosition {
  private final RandomGame game;

  RandomDiceGame(long seed) {
    game = new RandomGame(seed);
  }

  int score(int ply) {
    return game.score(ply);
  }

  @Override
  public boolean isChance() {
    return !isOver() && key() % 3 == 1;
  }

  /** The odds are 1 : 0 : 2 : 3, as far as the moves go. */
  @Override
  public double probability(int move) {
    int[] odds = {1, 0, 2, 3};
    int[] totals = {1, 1, 3, 6};
    return odds[move] / (double) totals[moves(new int[maxMoves()]) - 1];
  }

  @Override
  public int maxMoves() {
    return game.maxMoves();
  }

  @Override
  public int moves(int[] buffer) {
    return game.moves(buffer);
  }

  @Override
  public void make(int move) {
    game.make(move);
  }

  @Override
  public void unmake(int move) {
    game.unmake(move);
  }

  @Override
  public int side() {
    return game.side();
  }

  @Override
  public boolean isOver() {
    return game.isOver();
  }

  @Override
  public long key() {
    return game.key();
  }

  @Override
  public int reward(int move) {
    return game.reward(move);
  }
}
