package dev.plywood.search.tournament;

import dev.plywood.search.MoveList;
import dev.plywood.search.Position;

/** A node's moves with their ranks, from which the search takes the best first. */
public final class RankedMoves extends MoveList {
  /** The rank of a move that goes before all others. */
  static final int FIRST = Integer.MAX_VALUE;

  public final int[] moves;
  final int[] priorities;

  /** What the moves are sorted by: the priority plus whatever the search adds. */
  final int[] ranks;

  public int size;

  RankedMoves(int capacity) {
    moves = new int[capacity];
    priorities = new int[capacity];
    ranks = new int[capacity];
  }

  @Override
  public void add(int move, int priority) {
    moves[size] = move;
    priorities[size] = priority;
    ranks[size++] = priority;
  }

  @Override
  public void addAll(Position position) {
    size = position.moves(moves);
    for (int i = 0; i < size; i++) {
      priorities[i] = 0;
      ranks[i] = 0;
    }
  }

  @Override
  public int size() {
    return size;
  }

  /**
   * Swaps the best of the remaining moves into {@code index} and returns it. Most nodes are cut off
   * after a move or two, so this beats sorting.
   */
  int select(int index) {
    // Two passes, because a single one would have a branch that the processor cannot predict.
    int bestRank = ranks[index];
    for (int i = index + 1; i < size; i++) {
      bestRank = Math.max(bestRank, ranks[i]);
    }
    int best = index;
    while (ranks[best] != bestRank) {
      best++;
    }
    return moveTo(index, best);
  }

  /** The same, but going by priority alone. The ranks only break ties, or put one move first. */
  int selectByPriority(int index) {
    int best = index;
    for (int i = index + 1; i < size && ranks[best] != FIRST; i++) {
      int gain = ranks[i] == FIRST ? 1 : Integer.compare(priorities[i], priorities[best]);
      if (gain > 0 || (gain == 0 && ranks[i] > ranks[best])) {
        best = i;
      }
    }
    return moveTo(index, best);
  }

  private int moveTo(int index, int best) {
    swap(moves, index, best);
    swap(priorities, index, best);
    swap(ranks, index, best);
    return moves[index];
  }

  private static void swap(int[] values, int i, int j) {
    int value = values[i];
    values[i] = values[j];
    values[j] = value;
  }
}
