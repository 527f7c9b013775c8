package dev.plywood.search;

import dev.plywood.search.tournament.TranspositionTable;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Random;
import java.util.function.IntFunction;

/** The sides take turns to move a token along a graph's edges, and one that cannot has lost. */
final class GraphGame implements Position {
  private static final int MAX_MOVES = 3;

  private final int[][] edges;
  private final Deque<Integer> path = new ArrayDeque<>();
  private int vertex;

  /** The token starts on the last vertex. */
  private GraphGame(int vertices, IntFunction<int[]> successors) {
    edges = new int[vertices][];
    for (int from = 0; from < vertices; from++) {
      edges[from] = successors.apply(from);
    }
    vertex = vertices - 1;
  }

  /** Take one or two counters, and win by taking the last. A multiple of three is lost. */
  static GraphGame nim(int counters) {
    return new GraphGame(
        counters + 1,
        left ->
            left == 0 ? new int[0] : left == 1 ? new int[] {0} : new int[] {left - 1, left - 2});
  }

  /** A game that can go round in circles. */
  static GraphGame withCycles(long seed) {
    Random random = new Random(TranspositionTable.hash(seed));
    return new GraphGame(
        12, from -> random.ints(from < 2 ? 0 : 1 + random.nextInt(MAX_MOVES), 0, 12).toArray());
  }

  int score(int ply) {
    return isOver() ? Score.lossAt(ply) : 0;
  }

  /** The true value by backward induction, which is 0 if best play never ends. */
  int value() {
    int[] values = new int[edges.length];
    for (int round = 0; round < 2 * edges.length; round++) {
      for (int from = 0; from < edges.length; from++) {
        int best = Score.lossAt(0);
        for (int to : edges[from]) {
          best = Math.max(best, Integer.signum(values[to]) - values[to]);
        }
        values[from] = best;
      }
    }
    return values[vertex];
  }

  @Override
  public int maxMoves() {
    return MAX_MOVES;
  }

  @Override
  public int moves(int[] buffer) {
    for (int i = 0; i < edges[vertex].length; i++) {
      buffer[i] = i;
    }
    return edges[vertex].length;
  }

  @Override
  public void make(int move) {
    path.push(vertex);
    vertex = edges[vertex][move];
  }

  @Override
  public void unmake(int move) {
    vertex = path.pop();
  }

  @Override
  public int side() {
    return path.size() % 2;
  }

  @Override
  public boolean isOver() {
    return edges[vertex].length == 0;
  }

  @Override
  public long key() {
    return vertex;
  }
}
