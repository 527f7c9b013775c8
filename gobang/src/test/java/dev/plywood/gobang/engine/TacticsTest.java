package dev.plywood.gobang.engine;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plywood.gobang.rules.Board;
import dev.plywood.gobang.rules.Boards;
import dev.plywood.search.Contract;
import dev.plywood.search.Position;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

/** The incremental tables against counting stones the slow way. */
class TacticsTest {
  private static final Engine ENGINE = Engine.builder().tableMegabytes(1).unvaried().build();

  @Test
  void searchBoardKeepsTheContract() {
    Contract.of(() -> ENGINE.position(new Board(6)), SearchBoard::score).games(4).check();
  }

  @Property(seed = "1", tries = 150)
  void foursAndFivesAreThoseOnTheBoard(
      @ForAll long seed, @ForAll @IntRange(min = 5, max = 26) int size) {
    Random random = new Random(seed);
    Board board = Boards.random(size, random.nextInt(size * size * 3 / 4), random);
    ThreatMap map = ENGINE.position(board).map;
    int[] cells = cells(board);
    for (int point : empties(cells)) {
      for (int colour = Board.DARK; colour <= Board.LIGHT; colour++) {
        int threat = map.threat(point, colour);
        assertThat(threat == Threat.FIVE).isEqualTo(makesFive(cells, point, colour));
        if (threat != Threat.FIVE) {
          int expected = threat == Threat.OPEN_FOUR ? 2 : threat >= Threat.LONE_FOUR ? 1 : 0;
          assertThat(Math.min(2, newFives(cells, point, colour))).isEqualTo(expected);
        }
      }
    }
  }

  @Test
  void candidatesAgainstAThreeAreExactlyTheFoursAndTheMovesThatStopIt() {
    Random random = new Random(2);
    for (int checked = 0; checked < 300; ) {
      SearchBoard board = ENGINE.position(Boards.random(9, 8 + random.nextInt(30), random));
      int mover = board.side();
      if (hasFive(board)
          || board.map.has(mover, Threat.OPEN_FOUR)
          || !board.map.has(1 - mover, Threat.OPEN_FOUR)) {
        continue;
      }
      checked++;
      int[] moves = new int[Board.POINTS];
      List<Integer> expected = new ArrayList<>();
      for (int move : Arrays.copyOf(moves, board.moves(moves))) {
        board.make(move);
        if (board.map.has(mover, Threat.FIVE) || !board.map.has(1 - mover, Threat.OPEN_FOUR)) {
          expected.add(move);
        }
        board.unmake(move);
      }
      int count = new Candidates().generate(board, moves);
      assertThat(Arrays.stream(moves, 0, count).boxed())
          .containsExactlyInAnyOrderElementsOf(expected);
    }
  }

  @Test
  void winsByFoursAndPlainWinsStandAgainstEveryDefence() {
    Random random = new Random(3);
    FourSolver solver = new FourSolver();
    for (int checked = 0; checked < 150; ) {
      SearchBoard board = ENGINE.position(Boards.random(10, 15 + random.nextInt(35), random));
      if (!hasFive(board)
          && !board.map.has(board.side(), Threat.OPEN_FOUR)
          && !ENGINE.isCalm(board)) {
        checked++;
        assertThat(wins(board, solver)).isTrue();
      }
    }
  }

  @Property(seed = "4", tries = 60)
  void scoreDependsOnlyOnTheStonesWhicheverWayTheBoardIsTurned(
      @ForAll long seed, @ForAll @IntRange(min = 5, max = 26) int size) {
    Random random = new Random(seed);
    Board board = Boards.random(size, random.nextInt(size * size), random);
    int[] moves = board.history();
    for (int i = 2; i < moves.length; i++) {
      // Swapping two moves of one colour leaves the same position.
      int other = i - 2 * random.nextInt(i / 2 + 1);
      int move = moves[i];
      moves[i] = moves[other];
      moves[other] = move;
    }
    Board turned = new Board(size);
    for (int move : moves) {
      turned.make(Board.point(size - 1 - Board.row(move), Board.column(move)));
    }

    assertThat(ENGINE.position(turned).score(0)).isEqualTo(ENGINE.position(board).score(0));
  }

  /** Follows what the solver and the threat counts claim, trying every reply. */
  private static boolean wins(SearchBoard board, FourSolver solver) {
    ThreatMap map = board.map;
    int mover = board.side();
    if (map.has(mover, Threat.FIVE)) {
      return true;
    }
    int move;
    if (map.has(1 - mover, Threat.FIVE)) {
      move = map.first(1 - mover, Threat.FIVE);
    } else if (map.has(mover, Threat.OPEN_FOUR)) {
      move = map.first(mover, Threat.OPEN_FOUR);
    } else if (map.pliesToPlainWin(mover) > 0 && map.has(mover, Threat.DOUBLE_THREE)) {
      move = map.first(mover, Threat.DOUBLE_THREE);
    } else {
      move = solver.solve(map, mover);
    }
    if (move == Position.NO_MOVE) {
      return false;
    }
    board.make(move);
    int[] replies = new int[board.maxMoves()];
    boolean won = true;
    for (int reply : Arrays.copyOf(replies, board.moves(replies))) {
      board.make(reply);
      won = won && !board.isOver() && wins(board, solver);
      board.unmake(reply);
    }
    board.unmake(move);
    return won;
  }

  private static boolean hasFive(SearchBoard board) {
    return board.map.has(Board.DARK, Threat.FIVE) || board.map.has(Board.LIGHT, Threat.FIVE);
  }

  private static int[] cells(Board board) {
    int[] cells = new int[Board.POINTS];
    Arrays.setAll(cells, board::stoneAt);
    return cells;
  }

  private static int[] empties(int[] cells) {
    return IntStream.range(0, cells.length).filter(i -> cells[i] == Board.EMPTY).toArray();
  }

  private static boolean makesFive(int[] cells, int point, int colour) {
    for (int direction = 0; direction < Board.DIRECTIONS; direction++) {
      for (int start = -4; start <= 0; start++) {
        if (gaps(cells, point, colour, Board.step(direction), start).isEmpty()) {
          return true;
        }
      }
    }
    return false;
  }

  /** How many points would complete a five through this one, if the colour took it. */
  private static int newFives(int[] cells, int point, int colour) {
    List<Integer> completions = new ArrayList<>();
    for (int direction = 0; direction < Board.DIRECTIONS; direction++) {
      for (int start = -4; start <= 0; start++) {
        List<Integer> gaps = gaps(cells, point, colour, Board.step(direction), start);
        if (gaps.size() == 1 && cells[gaps.get(0)] == Board.EMPTY) {
          completions.add(gaps.get(0));
        }
      }
    }
    return (int) completions.stream().distinct().count();
  }

  private static List<Integer> gaps(int[] cells, int point, int colour, int step, int start) {
    List<Integer> gaps = new ArrayList<>();
    for (int i = start; i < start + 5; i++) {
      if (i != 0 && cells[point + i * step] != colour) {
        gaps.add(point + i * step);
      }
    }
    return gaps;
  }
}
