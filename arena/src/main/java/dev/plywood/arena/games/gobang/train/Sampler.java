package dev.plywood.arena.games.gobang.train;

import static dev.plywood.gobang.engine.MoveModel.FEATURES;

import com.google.common.primitives.Ints;
import dev.plywood.gobang.engine.Candidates;
import dev.plywood.gobang.engine.Engine;
import dev.plywood.gobang.engine.MoveModel;
import dev.plywood.gobang.engine.SearchBoard;
import dev.plywood.gobang.engine.Window;
import dev.plywood.gobang.engine.WindowKind;
import dev.plywood.gobang.rules.Board;
import dev.plywood.search.Score;
import java.util.Arrays;
import java.util.Optional;

/** Turns the positions of a game into what the two models see there. */
final class Sampler {
  private static final char[] NOTHING = {};

  private final Engine engine = Engine.builder().tableMegabytes(1).build();
  private final Candidates candidates = new Candidates();
  private final int[] points = new int[Board.POINTS];
  private final int[] features = new int[FEATURES];
  private final char[] buffer = new char[Board.POINTS * FEATURES];

  /** Positions come in the order of play, so this is usually the next one already. */
  private SearchBoard position = engine.position(new Board(Board.MIN_SIZE));

  /** One position's lessons. Either may be empty. */
  static final class Sample {
    /** The kinds of the four windows of each point that sees a stone, in the mover's view. */
    final char[] windows;

    /** The features of each candidate move, the chosen one first. */
    final char[] choice;

    Sample(char[] windows, char[] choice) {
      this.windows = windows;
      this.choice = choice;
    }
  }

  Optional<Sample> sample(Board board, int move, int score) {
    if (position.key() != board.key() || position.maxMoves() != board.maxMoves()) {
      position = engine.position(board);
    }
    char[] windows = engine.isCalm(position) ? windows() : NOTHING;
    // Where every move loses, the choice among them teaches nothing.
    char[] choice = Score.isLoss(score) ? NOTHING : choice(move);
    position.make(move);
    return Optional.of(new Sample(windows, choice))
        .filter(each -> windows.length + choice.length > 0);
  }

  private char[] windows() {
    int length = 0;
    for (int i = 0, count = position.moves(points); i < count; i++) {
      long windows = Window.seenBy(position.side(), position.windows(points[i]));
      if (Window.hasStones(windows)) {
        for (int direction = 0; direction < Board.DIRECTIONS; direction++) {
          buffer[length++] = (char) WindowKind.of(Window.of(windows, direction));
        }
      }
    }
    return Arrays.copyOf(buffer, length);
  }

  private char[] choice(int move) {
    int count = candidates.generate(position, points);
    int chosen = Ints.indexOf(points, move);
    if (count < 2 || chosen < 0 || chosen >= count) {
      return NOTHING;
    }
    points[chosen] = points[0];
    points[0] = move;
    int situation = MoveModel.situation(position);
    for (int i = 0; i < count; i++) {
      MoveModel.features(position, situation, points[i], features);
      for (int feature = 0; feature < FEATURES; feature++) {
        buffer[i * FEATURES + feature] = (char) features[feature];
      }
    }
    return Arrays.copyOf(buffer, count * FEATURES);
  }
}
