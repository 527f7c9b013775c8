package dev.plywood.gobang.engine;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plywood.gobang.rules.Board;
import dev.plywood.gobang.rules.Boards;
import dev.plywood.search.Limits;
import dev.plywood.search.Result;
import dev.plywood.search.Score;
import java.util.Arrays;
import java.util.HashSet;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EngineTest {
  private final Engine engine = Engine.builder().tableMegabytes(1).seed(1).build();

  @ParameterizedTest(name = "{0}")
  @CsvSource({
    "takes a five that it left on the board earlier, a1 a3 b1 b3 c1 k5 d1 k7 k11 i9, e1",
    "blocks a five that the opponent left, a1 a3 b1 b3 c1 k5 d1 k7 k11, e1",
    "takes its own five before blocking, a1 a3 b1 b3 c1 c3 d1 d3, e1",
    "counts six in a row as a win, a1 a3 b1 b3 c1 k5 e1 k7 f1 i9, d1",
    "blocks six in a row, a1 a3 b1 b3 c1 k5 e1 k7 f1, d1"
  })
  void evenWithNoTime(String behaviour, String moves, String expected) {
    for (int nodes : new int[] {1, 5000}) {
      assertThat(Board.name(think(Boards.after(11, moves), nodes).move())).isEqualTo(expected);
    }
  }

  @Test
  void playsAnEmptyPointHoweverCrowdedTheBoard() {
    Random random = new Random(1);
    for (int i = 0; i < 150; i++) {
      int size = 5 + i % 22;
      Board board = Boards.random(size, random.nextInt(3 * size * size), random);

      assertThat(board.stoneAt(think(board, 300).move())).isEqualTo(Board.EMPTY);
    }
  }

  @Test
  void beatsARandomMoverAsBothColoursOnManySizes() {
    Random random = new Random(2);
    for (int size = 9; size <= 26; size++) {
      Board board = new Board(size);
      while (!board.isOver()) {
        boolean ours = board.side() == size % 2;
        board.make(ours ? think(board, 1000).move() : Boards.randomMove(board, random));
      }

      assertThat(board.winner()).isEqualTo(size % 2);
    }
  }

  @Test
  void announcedWinsComeTrueAgainstAStrongerDefender() {
    Engine defender = Engine.builder().tableMegabytes(1).seed(2).threads(2).build();
    Random random = new Random(3);
    for (int game = 0; game < 6; game++) {
      Board board = Boards.random(13, 14, random);
      while (!board.isOver() && !Score.isWin(think(board, 500).score())) {
        board.make(think(board, 500).move());
      }
      int winner = board.isOver() ? board.winner() : board.side();
      while (!board.isOver()) {
        Engine mover = board.side() == winner ? engine : defender;
        board.make(mover.think(board, Limits.builder().nodes(5000).build()).move());
      }

      assertThat(board.winner()).isEqualTo(winner);
    }
  }

  @Test
  void blocksOneOfTwoThreesThatItCannotBothStop() {
    Board board = Boards.after(15, "f6 a13 g6 m14 e7 n2 e8 b2 e6");

    int move = engine.think(board, Limits.builder().depth(6).build()).move();

    assertThat(Board.name(move)).isIn("d6", "h6", "e5", "e9");
  }

  @Test
  void aScoreDoesNotDependOnWhereTheSearchBegan() {
    Engine varied = Engine.builder().tableMegabytes(1).seed(3).build();
    Board board = Boards.after(15, "h8 i9 k6 h10 g7");
    SearchBoard fromTheStart = varied.position(new Board(15));
    Arrays.stream(board.history()).forEach(fromTheStart::make);
    SearchBoard plain = Engine.builder().tableMegabytes(1).unvaried().build().position(board);

    assertThat(fromTheStart.score(5)).isEqualTo(varied.position(board).score(0));
    assertThat(fromTheStart.score(5)).isNotEqualTo(plain.score(0));
    assertThat(fromTheStart.key()).isNotEqualTo(plain.key());
  }

  @Test
  void movesAtOnceWhenNoFiveIsPossible() {
    // Each row, column and long diagonal of this 5x5 board holds both colours.
    Board board = Boards.after(5, "a1 b1 c2 d2 e3 a3 b4 c4 d5 e5 e1 a5");

    assertThat(engine.think(board, Limits.builder().build()).nodes()).isOne();
  }

  @Test
  void aReplayedLineMeetsDifferentAnswers() {
    Set<String> games = new HashSet<>();
    for (int seed = 0; seed < 12; seed++) {
      games.add(opening(seed));
    }

    assertThat(games).hasSizeGreaterThanOrEqualTo(7);
    assertThat(opening(0)).isIn(games);
  }

  /** The first moves of a game against an opponent that always answers the same way. */
  private String opening(long seed) {
    Engine varied = Engine.builder().tableMegabytes(1).seed(seed).build();
    Engine fixed = Engine.builder().tableMegabytes(1).seed(99).build();
    Board board = new Board(11);
    for (int ply = 0; ply < 12 && !board.isOver(); ply++) {
      Engine mover = board.side() == Board.DARK ? fixed : varied;
      board.make(mover.think(board, Limits.builder().nodes(1500).build()).move());
    }
    return Arrays.toString(board.history());
  }

  private Result think(Board board, int nodes) {
    return engine.think(board, Limits.builder().nodes(nodes).build());
  }
}
