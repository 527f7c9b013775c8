package dev.plywood.arena.games.gobang;

import com.google.common.primitives.Ints;
import dev.plywood.arena.game.GameState;
import dev.plywood.arena.game.Player;
import dev.plywood.arena.game.Reply;
import dev.plywood.arena.players.BuiltInPlayers;
import dev.plywood.gobang.rules.Board;
import dev.plywood.search.AlphaBeta;
import dev.plywood.search.Position;
import dev.plywood.search.Score;
import dev.plywood.search.Utility;
import java.util.Collections;
import java.util.Random;

/**
 * Gobang as the baseline sees it: every stretch of five points that only one colour has entered is
 * worth more the fuller it is. It shares nothing with our engine, so it is a fixed yardstick.
 */
final class BaselineBoard implements Position {
  private static final int DEPTH = 2;
  private static final int FIVE = 5;
  private static final int[] WORTH = {0, 1, 8, 64, 512, 0};

  private final Board board;
  private final int[] points;

  /** What dark has gained on light since the search began. */
  private int darkLead;

  /** The shuffle decides among equally good moves. */
  private BaselineBoard(Board board, Random random) {
    this.board = board;
    points = GameState.legalMoves(board);
    Collections.shuffle(Ints.asList(points), random);
  }

  /** The baseline, which is alpha-beta to depth 2. */
  static Player player(long seed) {
    return player(seed, 0);
  }

  /** The baseline, weakened to about the strength of the course's own. */
  static Player easyPlayer(long seed) {
    return player(seed, 0.2);
  }

  /** On a share of its moves it is blind: it sees only fives, and so still blocks a four. */
  private static Player player(long seed, double blindShare) {
    return turn -> {
      GameState state = turn.state();
      Random random = BuiltInPlayers.random(seed, state);
      BaselineBoard board = new BaselineBoard(GobangGame.board(state).copy(), random);
      Utility<BaselineBoard> utility =
          random.nextDouble() < blindShare
              ? (end, ply) -> end.isOver() ? end.score(ply) : 0
              : BaselineBoard::score;
      return Reply.of(Board.name(new AlphaBeta<>(utility).search(board, DEPTH).move()));
    };
  }

  private int score(int ply) {
    if (board.isOver()) {
      return board.winner() == Board.EMPTY ? 0 : Score.lossAt(ply);
    }
    return side() == Board.DARK ? darkLead : -darkLead;
  }

  @Override
  public int maxMoves() {
    return points.length;
  }

  @Override
  public int moves(int[] buffer) {
    int count = 0;
    for (int point : points) {
      if (board.stoneAt(point) == Board.EMPTY) {
        buffer[count++] = point;
      }
    }
    return board.isOver() ? 0 : count;
  }

  @Override
  public void make(int point) {
    darkLead += gainForDark(point);
    board.make(point);
  }

  @Override
  public void unmake(int point) {
    board.unmake(point);
    darkLead -= gainForDark(point);
  }

  @Override
  public int side() {
    return board.side();
  }

  @Override
  public boolean isOver() {
    return board.isOver();
  }

  @Override
  public long key() {
    return board.key();
  }

  /** What the mover's stone on this free point would change. */
  private int gainForDark(int point) {
    int gain = 0;
    for (int direction = 0; direction < Board.DIRECTIONS; direction++) {
      int step = Board.step(direction);
      for (int back = 0; back < FIVE; back++) {
        gain += gainInStretch(point - back * step, step);
      }
    }
    return side() == Board.DARK ? gain : -gain;
  }

  private int gainInStretch(int start, int step) {
    int own = 0;
    int other = 0;
    for (int i = 0; i < FIVE; i++) {
      int stone = board.stoneAt(start + i * step);
      if (stone == Board.WALL) {
        return 0;
      }
      own += stone == side() ? 1 : 0;
      other += stone == (side() ^ 1) ? 1 : 0;
    }
    if (other == 0) {
      return WORTH[own + 1] - WORTH[own];
    }
    return own == 0 ? WORTH[other] : 0;
  }
}
