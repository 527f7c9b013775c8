package dev.plywood.arena.bench;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plywood.gobang.engine.Engine;
import dev.plywood.gobang.engine.SearchBoard;
import dev.plywood.gobang.engine.ThreatSolver;
import dev.plywood.gobang.rules.Board;
import dev.plywood.search.Limits;
import dev.plywood.search.Result;
import dev.plywood.search.Score;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * Checks the suite's wins against the rules alone. The solver only proposes the attacker's moves:
 * every reply on the board is tried, and fives are found by playing them. {@code -Dthreats=200}
 * checks the whole suite.
 */
class ThreatSuiteTest {
  private static final int NONE = -1;

  private final List<Board> suite = ThreatSuite.THREES_AND_FOURS.positions();
  private final Engine engine = Engine.builder().tableMegabytes(1).unvaried().build();
  private ThreatSolver solver = ThreatSolver.ofThreesAndFours();
  private final Map<Long, Boolean> checked = new HashMap<>();

  @ParameterizedTest
  @CsvSource({"THREES_AND_FOURS, 200", "QUIET_MOVES, 14"})
  void theWinsStandAgainstEveryDefence(ThreatSuite wins, int solverFinds) {
    solver = wins == ThreatSuite.QUIET_MOVES ? ThreatSolver.withQuietThreats() : solver;
    int count = Math.min(solverFinds, Integer.getInteger("threats", 3));
    for (Board board : wins.positions().subList(0, count)) {
      solver.clear();
      checked.clear();
      assertThat(wins(board)).as(Arrays.toString(board.history())).isTrue();
    }
  }

  @Test
  void theEngineCarriesAWinThroughAgainstItself() {
    Board board = suite.get(0);
    int attacker = board.side();
    Limits limits = Limits.builder().nodes(20_000).build();
    assertThat(engine.think(board, limits).score()).matches(Score::isWin);
    while (!board.isOver()) {
      board.make(engine.think(board, limits).move());
    }
    assertThat(board.winner()).isEqualTo(attacker);
  }

  @Test
  void theEngineFindsAWinThatThreesAndFoursDoNotGive() {
    Board board = ThreatSuite.QUIET_MOVES.positions().get(0);

    assertThat(solver.solve(engine.position(board), 100_000)).isZero();
    assertThat(engine.think(board, Limits.builder().nodes(300_000).build()).score())
        .matches(Score::isWin);
  }

  @Test
  void twoOpenTwosAreNoWinWhenTheOpponentHasAnOpenThree() {
    Board calm = ThreatSuite.board("f8 a1 g8 a15 h6 o1 h7 o15");
    Board threatened = ThreatSuite.board("f8 c2 g8 d2 h6 e2 h7 o15");
    assertThat(solver.solve(engine.position(calm), 1000)).isEqualTo(5);
    assertThat(solver.solve(engine.position(threatened), 1000)).isZero();
  }

  private boolean wins(Board board) {
    Boolean known = checked.get(board.key());
    if (known == null) {
      int move = proposal(board);
      known = move != NONE && winsBy(board, move);
      checked.put(board.key(), known);
    }
    return known;
  }

  /** The solver's move, or where it has none to offer, the engine's. */
  private int proposal(Board board) {
    SearchBoard position = engine.position(board);
    int plies = solver.solve(position, 1_000_000);
    for (int move : moves(board)) {
      position.make(move);
      int loss = solver.knownLoss(position);
      position.unmake(move);
      if (loss > 0 && loss < plies) {
        return move;
      }
    }
    Result result = engine.think(board, Limits.builder().nodes(200_000).build());
    return Score.isWin(result.score()) ? result.move() : NONE;
  }

  private boolean winsBy(Board board, int move) {
    board.make(move);
    boolean won = true;
    int finish = NONE;
    for (int reply : moves(board)) {
      board.make(reply);
      // What finished the game after the last reply nearly always does after this one.
      if (!board.isOver() && !finishes(board, finish)) {
        finish =
            Arrays.stream(moves(board))
                .filter(each -> finishes(board, each))
                .findFirst()
                .orElse(NONE);
        won = finish != NONE || wins(board);
      }
      won &= !board.isOver();
      board.unmake(reply);
      if (!won) {
        break;
      }
    }
    board.unmake(move);
    return won;
  }

  /** Whether a move makes five, or leaves two points that would while the opponent has none. */
  private static boolean finishes(Board board, int move) {
    if (move == NONE || board.stoneAt(move) != Board.EMPTY) {
      return false;
    }
    int mover = board.side();
    board.make(move);
    boolean finishes =
        board.winner() == mover
            || (fives(board, move, mover) > 1
                && Arrays.stream(moves(board)).noneMatch(reply -> makesFive(board, reply)));
    board.unmake(move);
    return finishes;
  }

  private static boolean makesFive(Board board, int move) {
    board.make(move);
    boolean five = board.winner() != Board.EMPTY;
    board.unmake(move);
    return five;
  }

  /** How many points in line with this one would give the colour five. */
  private static int fives(Board board, int centre, int colour) {
    int count = 0;
    for (int direction = 0; direction < Board.DIRECTIONS; direction++) {
      int step = Board.step(direction);
      for (int point = centre - 4 * step; point <= centre + 4 * step; point += step) {
        boolean empty = board.stoneAt(point) == Board.EMPTY;
        count +=
            empty && run(board, point, step, colour) + run(board, point, -step, colour) >= 4
                ? 1
                : 0;
      }
    }
    return count;
  }

  private static int run(Board board, int point, int step, int colour) {
    return board.stoneAt(point + step) == colour ? 1 + run(board, point + step, step, colour) : 0;
  }

  private static int[] moves(Board board) {
    int[] moves = new int[board.maxMoves()];
    return Arrays.copyOf(moves, board.moves(moves));
  }
}
