package dev.plywood.search;

import dev.plywood.search.tournament.TranspositionTable;
import java.util.List;
import java.util.Random;

/**
 * A game on a random graph, with everything that trips up a search: extra turns, many ties, and
 * positions that are reached at different plies. It has either rewards or wins and losses.
 */
public final class RandomGame implements Position {
  private static final int STATES = 70;
  private static final int MAX_MOVES = 4;
  private static final int LONGEST_JUMP = 14;

  private final long seed;
  private final int[][] targets = new int[STATES][];
  private final int[][] rewards = new int[STATES][];
  private final int[] sides = new int[STATES];
  private final int[] values = new int[STATES];
  private final boolean hasRewards;
  private final boolean knowsItsLength;
  private final int[] path = new int[STATES];
  private int ply;

  public RandomGame(long seed) {
    this.seed = seed;
    Random random = new Random(TranspositionTable.hash(seed));
    hasRewards = random.nextBoolean();
    knowsItsLength = random.nextBoolean();
    int spread = random.nextBoolean() ? 2 : 100;
    for (int state = 0; state < STATES; state++) {
      int room = Math.min(LONGEST_JUMP, STATES - 1 - state);
      boolean ends = room == 0 || (state > 0 && random.nextInt(9) == 0);
      int count = ends ? 0 : 1 + random.nextInt(MAX_MOVES);
      targets[state] =
          ends ? new int[0] : random.ints(count, state + 1, state + 1 + room).toArray();
      rewards[state] =
          random.ints(count, hasRewards ? -spread : 0, hasRewards ? spread : 1).toArray();
      sides[state] = random.nextInt(2);
      values[state] = random.nextInt(2 * spread + 1) - spread;
    }
  }

  RandomGame copy() {
    RandomGame copy = new RandomGame(seed);
    System.arraycopy(path, 0, copy.path, 0, STATES);
    copy.ply = ply;
    return copy;
  }

  public int score(int atPly) {
    int value = values[path[ply]];
    if (hasRewards || !isOver() || value % 3 == 0) {
      return value;
    }
    return value > 0 ? Score.winAt(atPly) : Score.lossAt(atPly);
  }

  /** What Minimax makes of one move. */
  int valueOf(int move, int depth) {
    int side = side();
    int reward = reward(move);
    make(move);
    Utility<RandomGame> onePlyDown = (game, below) -> game.score(below + 1);
    int future = depth == 1 ? score(1) : new Minimax<>(onePlyDown).search(this, depth - 1).score();
    int value = side() == side ? reward + future : reward - future;
    unmake(move);
    return value;
  }

  /** Plays a line, and returns what it is worth to the side that starts it. */
  int playOut(List<Integer> line) {
    int side = side();
    int total = 0;
    for (int move : line) {
      total += side() == side ? reward(move) : -reward(move);
      make(move);
    }
    int last = score(line.size());
    return total + (side() == side ? last : -last);
  }

  @Override
  public int maxMoves() {
    return MAX_MOVES;
  }

  @Override
  public int moves(int[] buffer) {
    int count = targets[path[ply]].length;
    for (int i = 0; i < count; i++) {
      buffer[i] = i;
    }
    return count;
  }

  @Override
  public void make(int move) {
    path[ply + 1] = targets[path[ply]][move];
    ply++;
  }

  @Override
  public void unmake(int move) {
    ply--;
  }

  @Override
  public int side() {
    return sides[path[ply]];
  }

  @Override
  public boolean isOver() {
    return targets[path[ply]].length == 0;
  }

  @Override
  public long key() {
    return path[ply];
  }

  @Override
  public int reward(int move) {
    return rewards[path[ply]][move];
  }

  @Override
  public int maxPliesLeft() {
    return knowsItsLength ? STATES - 1 - path[ply] : Integer.MAX_VALUE;
  }
}
