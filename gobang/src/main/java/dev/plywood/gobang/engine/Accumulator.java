package dev.plywood.gobang.engine;

import dev.plywood.gobang.rules.Board;
import dev.plywood.search.weights.Kernels;
import dev.plywood.search.weights.PackedRows;

/**
 * The {@link Network}'s state along one line of play: a pool and hidden units for each number of
 * stones on the board. Taking a move back therefore costs nothing.
 */
final class Accumulator {
  private final Network network;
  private final SearchBoard board;
  private final float[][] pools;
  private final float[][] activations;
  private final boolean[] activated;

  private final int[] rows;
  private final long[] change;
  private final float[] laneWeights = new float[Network.POLICY_LANES];
  private final short[] roundedWeights = new short[Network.POLICY_LANES];

  Accumulator(Network network, SearchBoard board, int points) {
    this.network = network;
    this.board = board;
    pools = new float[points + 1][network.lanes];
    activations = new float[points + 1][network.units];
    activated = new boolean[points + 1];
    rows = new int[Kernels.GROUP * Board.POINTS];
    change = new long[network.lanes / PackedRows.LANES];
  }

  /** Works out the pool after the board's last move, which put this stone on it. */
  void advance(int point, int colour) {
    int stones = board.stones();
    int count = listSurroundings(point, colour, listLines(point, colour));
    Kernels.fastest().poolChange(network.rows, rows, count, change);
    float[] from = pools[stones - 1];
    float[] to = pools[stones];
    for (int i = 0; i < change.length; i++) {
      long lanes = change[i];
      to[4 * i] = from[4 * i] + PackedRows.lane(lanes, 0);
      to[4 * i + 1] = from[4 * i + 1] + PackedRows.lane(lanes, 1);
      to[4 * i + 2] = from[4 * i + 2] + PackedRows.lane(lanes, 2);
      to[4 * i + 3] = from[4 * i + 3] + PackedRows.lane(lanes, 3);
    }
    activated[stones] = false;
  }

  /** Lists the changes to a new stone's point, and to those that see it in a window. */
  private int listLines(int point, int colour) {
    ThreatMap map = board.map;
    int count = replace(point, map.windows(point), 0, Network.OFF, 0);
    for (int i = 0; i < ThreatMap.NEIGHBOURS; i++) {
      int neighbour = point + ThreatMap.OFFSETS[i];
      if (map.isEmpty(neighbour)) {
        long now = map.windows(neighbour);
        long before = now ^ ThreatMap.MARKS[colour * ThreatMap.NEIGHBOURS + i];
        int direction = i / Window.SLOTS;
        count = replace(neighbour, before, direction, WindowKind.of(now, direction), count);
      }
    }
    return count;
  }

  /** Lists the rows of a point whose window in one direction becomes one of another kind. */
  private int replace(int point, long before, int direction, int kind, int count) {
    rows[count] = network.row(WindowKind.of(before, direction ^ 1));
    rows[count + 1] = network.row(WindowKind.of(before, direction ^ 2));
    rows[count + 2] = network.row(WindowKind.of(before, direction ^ 3));
    rows[count + 3] = network.tallyRow(board.tally(point));
    rows[count + 4] = network.row(kind);
    rows[count + 5] = network.row(WindowKind.ofPooled(before, direction));
    return count + (rows[count + 4] == rows[count + 5] ? 0 : Kernels.GROUP + 1);
  }

  /** Lists the changes to the points that surround a new stone. */
  private int listSurroundings(int point, int colour, int start) {
    int count = start;
    for (int i = 0; i < Surroundings.SIZE; i++) {
      int neighbour = point + Surroundings.OFFSETS[i];
      if (board.map.isEmpty(neighbour) && Window.hasStones(board.windows(neighbour))) {
        listGroup(neighbour, count);
        rows[count + Kernels.GROUP] =
            network.tallyRow(board.surroundings.tallyWithout(point, colour, i));
        count += Kernels.GROUP + 1;
      }
    }
    return count;
  }

  /** Lists the rows that a point has now. */
  private void listGroup(int point, int start) {
    long windows = board.windows(point);
    rows[start] = network.row(WindowKind.ofPooled(windows, 0));
    rows[start + 1] = network.row(WindowKind.of(windows, 1));
    rows[start + 2] = network.row(WindowKind.of(windows, 2));
    rows[start + 3] = network.row(WindowKind.of(windows, 3));
    rows[start + 4] = network.tallyRow(board.tally(point));
  }

  /** The mover's score. */
  int score() {
    return network.score(activations());
  }

  /** Writes what the policy head adds to the logit of each point. */
  void logits(int[] points, int count, int[] out) {
    network.weighLanes(activations(), board.side(), laneWeights);
    float largest = Float.MIN_NORMAL * Kernels.MAX_FACTOR;
    for (float weight : laneWeights) {
      largest = Math.abs(weight) > largest ? Math.abs(weight) : largest;
    }
    float step = largest / Kernels.MAX_FACTOR;
    for (int lane = 0; lane < laneWeights.length; lane++) {
      roundedWeights[lane] = (short) Math.rint(laneWeights[lane] / step);
    }
    for (int i = 0; i < count; i++) {
      listGroup(points[i], Kernels.GROUP * i);
    }
    Kernels.fastest().dots(network.rows, rows, count, roundedWeights, out);
    for (int i = 0; i < count; i++) {
      out[i] = (int) (out[i] * step);
    }
  }

  private float[] activations() {
    int stones = board.stones();
    if (!activated[stones]) {
      network.activate(pools[stones], board.situation(), board.side(), activations[stones]);
      activated[stones] = true;
    }
    return activations[stones];
  }
}
