package dev.plywood.gobang.engine;

import dev.plywood.gobang.rules.Board;
import dev.plywood.search.Position;
import dev.plywood.search.Score;

/** The position that the engine searches: a board that keeps its threats and its score current. */
public final class SearchBoard implements Position {
  /** How many {@linkplain #situation situations} there are. */
  public static final int SITUATIONS = 4;

  /** Rows of the points near a stone: two steps any way, or three along a line. */
  private static final int[] NEAR = {
    0b1001001, 0b0111110, 0b0111110, 0b1111111, 0b0111110, 0b0111110, 0b1001001
  };

  private static final int NEAR_REACH = NEAR.length / 2;

  /** The salt that stands for no random term. */
  static final long NO_SALT = 0;

  /** The moves that have a random term, from the start of a game. */
  static final int VARIED_PLIES = 8;

  /** Leaves five bits, so a move's random term is at most 16 points, which is 2% of a game. */
  private static final int NOISE_SHIFT = Long.SIZE - 5;

  private static final long GOLDEN_RATIO = 0x9E3779B97F4A7C15L;

  final ThreatMap map;

  final Surroundings surroundings = new Surroundings();
  private final int size;
  private final long salt;
  private final Weights weights;
  private final Accumulator accumulator;
  private final int[] history;

  /** A bit for each point near a stone, by row of the padded grid; and what each move overwrote. */
  private final int[] near = new int[Board.POINTS / Board.STRIDE];

  private final int[] nearBefore;
  private final int[] vacant = new int[near.length];
  private int stones;
  private long key;
  private boolean won;

  /** Dark's random term: what the salt makes of each opening move, summed. */
  private int noise;

  /**
   * Many nodes need no score, so the last move enters the accumulator only when that is called for.
   */
  private boolean accumulatorBehind;

  SearchBoard(int size, Weights weights, long salt) {
    this.size = size;
    this.weights = weights;
    this.salt = salt;
    map = new ThreatMap(size);
    accumulator = new Accumulator(weights.network, this, size * size);
    history = new int[size * size];
    nearBefore = new int[size * size * NEAR.length];
    for (int row = 0; row < size; row++) {
      int first = Board.point(0, row);
      vacant[first / Board.STRIDE] = ((1 << size) - 1) << first;
    }
  }

  SearchBoard copy() {
    SearchBoard copy = new SearchBoard(size, weights, salt);
    for (int i = 0; i < stones; i++) {
      copy.make(history[i]);
    }
    return copy;
  }

  /** The utility: exact for a finished game, and otherwise the network's estimate and the noise. */
  public int score(int ply) {
    if (isOver()) {
      return won ? Score.lossAt(ply) : 0;
    }
    catchUp();
    return accumulator.score() + (side() == Board.DARK ? noise : -noise);
  }

  /** The win or loss that the threats on the board prove, or else {@link Score#UNKNOWN}. */
  int verdict(int ply) {
    int mover = side();
    if (map.has(mover, Threat.FIVE)) {
      return Score.winAt(ply + 1);
    }
    if (map.has(1 - mover, Threat.FIVE)) {
      return map.count(1 - mover, Threat.FIVE) > 1 ? Score.lossAt(ply + 2) : Score.UNKNOWN;
    }
    int plies = map.pliesToPlainWin(mover);
    return plies > 0 ? Score.winAt(ply + plies) : Score.UNKNOWN;
  }

  /** Writes the logit of each point, which grows with its chance of being best; returns the top. */
  public int logits(int[] points, int count, int[] out) {
    catchUp();
    accumulator.logits(points, count, out);
    return weights.moveModel.addLogits(this, points, count, out);
  }

  private void catchUp() {
    if (accumulatorBehind) {
      accumulator.advance(history[stones - 1], 1 - side());
      accumulatorBehind = false;
    }
  }

  /** A point's four {@linkplain Window windows}. */
  public long windows(int point) {
    return map.windows(point);
  }

  /** A point's tally of {@link Surroundings}. */
  public int tally(int point) {
    return surroundings.tally(point);
  }

  /**
   * What the opponent threatens: 3 for an open four, 2 for a four-three, 1 for a double three, or
   * else 0.
   */
  public int situation() {
    int opponent = 1 - side();
    if (map.has(opponent, Threat.OPEN_FOUR)) {
      return 3;
    }
    if (map.has(opponent, Threat.FOUR_THREE)) {
      return 2;
    }
    return map.has(opponent, Threat.DOUBLE_THREE) ? 1 : 0;
  }

  /** The move played this many plies ago, or a point off the board if there was none. */
  int recentMove(int pliesAgo) {
    return stones >= pliesAgo ? history[stones - pliesAgo] : 0;
  }

  int stones() {
    return stones;
  }

  int size() {
    return size;
  }

  /** Writes the empty points that are near a stone into {@code out}, and counts them. */
  int nearbyPoints(int[] out) {
    return collect(out, 0);
  }

  private int collect(int[] out, int alsoFar) {
    int count = 0;
    int firstRow = Board.point(0, 0) / Board.STRIDE;
    for (int row = firstRow; row < firstRow + size; row++) {
      for (int bits = (near[row] | alsoFar) & vacant[row]; bits != 0; bits &= bits - 1) {
        out[count++] = row * Board.STRIDE + Integer.numberOfTrailingZeros(bits);
      }
    }
    return count;
  }

  @Override
  public int maxMoves() {
    return history.length;
  }

  @Override
  public int moves(int[] buffer) {
    return won ? 0 : collect(buffer, -1);
  }

  @Override
  public void make(int point) {
    catchUp();
    int colour = side();
    won = map.threat(point, colour) == Threat.FIVE;
    map.place(point, colour);
    surroundings.place(point, colour);
    toggle(point, colour);
    int top = point / Board.STRIDE - NEAR_REACH;
    for (int i = 0; i < NEAR.length; i++) {
      nearBefore[stones * NEAR.length + i] = near[top + i];
      near[top + i] |= NEAR[i] << (point - NEAR_REACH);
    }
    noise += noiseOf(point);
    history[stones++] = point;
    accumulatorBehind = true;
  }

  @Override
  public void unmake(int point) {
    stones--;
    int top = point / Board.STRIDE - NEAR_REACH;
    for (int i = 0; i < NEAR.length; i++) {
      near[top + i] = nearBefore[stones * NEAR.length + i];
    }
    map.remove(point, side());
    surroundings.remove(point, side());
    toggle(point, side());
    noise -= noiseOf(point);
    won = false;
    accumulatorBehind = false;
  }

  private int noiseOf(int point) {
    return stones < VARIED_PLIES ? (int) ((Board.keyOf(point, side()) * salt) >> NOISE_SHIFT) : 0;
  }

  private void toggle(int point, int colour) {
    key ^= Board.keyOf(point, colour);
    vacant[point / Board.STRIDE] ^= 1 << point;
  }

  @Override
  public int side() {
    return stones & 1;
  }

  @Override
  public boolean isOver() {
    return won || stones == history.length;
  }

  /** Covers the random term too, so that the table never holds a score with another. */
  @Override
  public long key() {
    return key ^ noise * GOLDEN_RATIO;
  }

  @Override
  public int maxPliesLeft() {
    return history.length - stones;
  }

  @Override
  public String notation(int point) {
    return Board.name(point);
  }
}
