package dev.plywood.arena.games.gobang.train;

import com.google.common.primitives.Ints;
import dev.plywood.gobang.engine.Candidates;
import dev.plywood.gobang.engine.Engine;
import dev.plywood.gobang.engine.MoveModel;
import dev.plywood.gobang.engine.Network;
import dev.plywood.gobang.engine.SearchBoard;
import dev.plywood.gobang.engine.Window;
import dev.plywood.gobang.engine.WindowKind;
import dev.plywood.gobang.rules.Board;
import dev.plywood.search.Score;
import dev.plywood.search.weights.Kernels;
import java.util.Arrays;
import java.util.Optional;

/** Turns the positions of a game into what the network and the move model see there. */
final class Sampler {
  private final Engine engine = Engine.builder().tableMegabytes(1).unvaried().build();
  private final Candidates candidates = new Candidates();
  private final int[] points = new int[Board.POINTS];
  private final boolean[] listed = new boolean[Board.POINTS];
  private final char[] rows = new char[Board.POINTS * Kernels.GROUP];

  /** Positions come in the order of play, so this is usually the next one already. */
  private SearchBoard position = engine.position(new Board(Board.MIN_SIZE));

  /** What is seen in one position, from the mover's viewpoint. */
  static final class Sight {
    /**
     * The rows of four windows and a tally for each candidate move, and each other point that is
     * pooled.
     */
    final char[] rows;

    /** The move model's other features of each candidate. The chosen one is the first. */
    final char[] features;

    /** Whether the score is worth learning, since threats alone decide nothing. */
    final boolean calm;

    final int situation;

    private Sight(char[] rows, char[] features, boolean calm, int situation) {
      this.rows = rows;
      this.situation = situation;
      this.features = features;
      this.calm = calm;
    }

    /** How many points have rows. */
    int points() {
      return rows.length / Kernels.GROUP;
    }

    /** How many moves there were to choose from: 0 if the choice teaches nothing. */
    int candidates() {
      return features.length / MoveModel.FEATURES;
    }
  }

  Optional<Sight> sample(Board board, int move, int score) {
    if (position.key() != board.key() || position.maxMoves() != board.maxMoves()) {
      position = engine.position(board);
    }
    boolean calm = engine.isCalm(position);
    // Where every move loses, the choice among them teaches nothing.
    int count = Score.isLoss(score) ? 0 : listCandidates(move);
    char[] features = features(count);
    Optional<Sight> sight =
        calm || count > 0
            ? Optional.of(new Sight(rows(count), features, calm, position.situation()))
            : Optional.empty();
    position.make(move);
    return sight;
  }

  private int listCandidates(int move) {
    int count = candidates.generate(position, points);
    int chosen = Ints.indexOf(points, move);
    if (count < 2 || chosen < 0 || chosen >= count) {
      return 0;
    }
    points[chosen] = points[0];
    points[0] = move;
    return count;
  }

  private char[] features(int count) {
    char[] features = new char[count * MoveModel.FEATURES];
    int situation = position.situation();
    for (int i = 0; i < features.length; i++) {
      int point = points[i / MoveModel.FEATURES];
      features[i] = (char) MoveModel.feature(position, situation, point, i % MoveModel.FEATURES);
    }
    return features;
  }

  private char[] rows(int count) {
    Arrays.fill(listed, false);
    int length = 0;
    for (int i = 0; i < count; i++) {
      listed[points[i]] = true;
      length = addRows(points[i], length);
    }
    for (int i = 0, empty = position.moves(points); i < empty; i++) {
      if (!listed[points[i]] && Window.hasStones(position.windows(points[i]))) {
        length = addRows(points[i], length);
      }
    }
    return Arrays.copyOf(rows, length);
  }

  private int addRows(int point, int length) {
    long windows = Window.seenBy(position.side(), position.windows(point));
    rows[length] = (char) WindowKind.ofPooled(windows, 0);
    for (int direction = 1; direction < Board.DIRECTIONS; direction++) {
      rows[length + direction] = (char) WindowKind.of(windows, direction);
    }
    int tally = Network.FIRST_TALLY + position.tally(point);
    rows[length + Board.DIRECTIONS] =
        (char) (position.side() == Board.DARK ? tally : Network.swapColours(tally));
    return length + Kernels.GROUP;
  }
}
