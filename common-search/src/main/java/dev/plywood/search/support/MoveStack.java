package dev.plywood.search.support;

import dev.plywood.search.Limits;
import dev.plywood.search.MoveOrder;
import dev.plywood.search.Position;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;

/**
 * A move buffer for each ply of the textbook searches, so that they allocate nothing per node. It
 * also holds the order of the root's moves, which breaks ties: the earliest of equal moves wins.
 */
public final class MoveStack {
  /** The order that needs no sorting. */
  public static final MoveOrder<Position> AS_GENERATED = (position, move) -> 0;

  private int[][] moves = {};
  private int[] priorities = {};
  private int[] rootMoves = {};
  private int rootCount;

  /** Makes room for a search of this depth, with the root's moves in the order generated. */
  public void prepare(Position root, int depth) {
    Limits.checkDepth(depth);
    if (moves.length < depth || rootMoves.length < root.maxMoves()) {
      moves = new int[depth][root.maxMoves()];
      priorities = new int[root.maxMoves()];
      rootMoves = new int[root.maxMoves()];
    }
    rootCount = root.moves(rootMoves);
  }

  /** The same, with the root's moves shuffled. */
  public void prepare(Position root, int depth, RandomGenerator random) {
    prepare(root, depth);
    // The first numbers of a java.util.Random are alike for seeds 1, 2, 3; these are not.
    SplittableRandom shuffler = new SplittableRandom(random.nextLong());
    for (int i = 1; i < rootCount; i++) {
      int other = shuffler.nextInt(i + 1);
      int move = rootMoves[i];
      rootMoves[i] = rootMoves[other];
      rootMoves[other] = move;
    }
  }

  public int[] moves(int ply) {
    return moves[ply];
  }

  /** Fills a ply's buffer with the legal moves, and counts them. */
  public int generate(Position position, int ply) {
    if (ply > 0) {
      return position.moves(moves[ply]);
    }
    System.arraycopy(rootMoves, 0, moves[0], 0, rootCount);
    return rootCount;
  }

  /** The same, with the highest priority first. */
  public <P extends Position> int generate(P position, int ply, MoveOrder<? super P> order) {
    int count = generate(position, ply);
    if (order == AS_GENERATED) {
      return count;
    }
    // Insertion sort keeps equal moves in their order, and is the fastest on short lists.
    int[] sorted = moves[ply];
    for (int i = 0; i < count; i++) {
      int move = sorted[i];
      int priority = order.priority(position, move);
      int place = i;
      for (; place > 0 && priorities[place - 1] < priority; place--) {
        sorted[place] = sorted[place - 1];
        priorities[place] = priorities[place - 1];
      }
      sorted[place] = move;
      priorities[place] = priority;
    }
    return count;
  }

  /** Where one of the root's moves stands in the order that breaks ties. */
  public int placeAtRoot(int move) {
    int place = 0;
    while (rootMoves[place] != move) {
      place++;
    }
    return place;
  }
}
