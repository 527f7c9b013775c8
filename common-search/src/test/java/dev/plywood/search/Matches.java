package dev.plywood.search;

/** Nim with one pile: take one or two matches, and whoever takes the last wins. */
class Matches implements Position {
  int matches = 9;
  int side;

  /** The whole game. */
  static class Rules implements Game<Matches> {
    @Override
    public Matches start() {
      return new Matches();
    }

    @Override
    public int score(Matches pile, int ply) {
      return pile.score(ply);
    }
  }

  int score(int ply) {
    return matches == 0 ? Score.lossAt(ply) : 0;
  }

  @Override
  public int maxMoves() {
    return 2;
  }

  @Override
  public int moves(int[] buffer) {
    buffer[0] = 1;
    buffer[1] = 2;
    return Math.min(2, matches);
  }

  @Override
  public void make(int move) {
    matches -= move;
    side ^= 1;
  }

  @Override
  public void unmake(int move) {
    matches += move;
    side ^= 1;
  }

  @Override
  public int side() {
    return side;
  }

  @Override
  public boolean isOver() {
    return matches == 0;
  }

  @Override
  public long key() {
    return 2L * matches + side;
  }
}
