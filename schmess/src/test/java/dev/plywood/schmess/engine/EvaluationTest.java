package dev.plywood.schmess.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.plywood.schmess.rules.Board;
import dev.plywood.schmess.rules.Fen;
import dev.plywood.schmess.rules.Piece;
import dev.plywood.search.Contract;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class EvaluationTest {
  private final Engine engine = Engine.tournament(1, 1);

  @Test
  void theRulesKeepTheContract() {
    Contract.of(Board::start, new Material()).games(5).depth(3).plies(80).check();
  }

  @Test
  void theEvaluatedBoardKeepsTheContract() {
    Contract.of(() -> new SearchBoard(Weights.standard(), Board.start(), 7), SearchBoard::score)
        .games(4)
        .check();
  }

  static List<Weights> networkAndTerms() {
    return List.of(Weights.standard(), Weights.standardTerms());
  }

  @ParameterizedTest
  @MethodSource("networkAndTerms")
  void neitherColourNorWingIsFavoured(Weights weights) {
    Engine engine = Engine.tournament(1, 1, weights);
    for (Board board : Positions.random(10)) {
      int score = engine.evaluate(board);
      assertThat(engine.evaluate(reflect(board, 7))).as("%s", board).isEqualTo(score);
      assertThat(engine.evaluate(reflect(board, 56))).as("%s", board).isEqualTo(score);
    }
  }

  @ParameterizedTest
  @MethodSource("networkAndTerms")
  void followingMovesGivesTheSameScoreAsStartingAfresh(Weights weights) {
    Random random = new Random(2);
    for (int game = 0; game < 30; game++) {
      SearchBoard line = new SearchBoard(weights, Board.start(), SearchBoard.NO_SALT);
      for (int ply = 0; ply < 200 && !line.isOver(); ply++) {
        SearchBoard fresh = new SearchBoard(weights, line.board(), SearchBoard.NO_SALT);
        assertThat(line.score(0)).isEqualTo(fresh.score(0));
        int[] moves = Positions.moves(line.board());
        line.make(moves[random.nextInt(moves.length)]);
      }
    }
  }

  @Test
  void theRandomTermIsSmallAndVariesWithTheSalt() {
    int plain = engine.evaluate(Board.start());
    int[] terms =
        LongStream.rangeClosed(1, 50)
            .mapToInt(salt -> new SearchBoard(Weights.standard(), Board.start(), salt).score(0))
            .map(score -> Math.abs(score - plain))
            .toArray();
    assertThat(Arrays.stream(terms).max().orElseThrow()).isBetween(1, 8);
  }

  @Test
  void twoKnightsWinButOneDoesNot() {
    assertThat(engine.evaluate(Fen.parse("4k3/8/8/8/8/8/8/1N2K1N1 w"))).isGreaterThan(1000);
    assertThat(engine.evaluate(Fen.parse("4k3/8/8/8/8/8/8/1N2K3 w"))).isBetween(-50, 50);
  }

  @Test
  void aLeadFadesWhileNothingHappens() {
    String ahead = "4k3/pp6/8/8/8/8/PP6/R3K3 w - - ";
    assertThat(engine.evaluate(Fen.parse(ahead + "64")))
        .isPositive()
        .isLessThan(engine.evaluate(Fen.parse(ahead + "0")));
  }

  @ParameterizedTest
  @MethodSource("networkAndTerms")
  void theLargestArmyDoesNotOverflowTheSums(Weights weights) {
    Engine engine = Engine.tournament(1, 1, weights);
    String queens = "k7/p7/8/8/1QQQQQQQ/8/1QQQQQQQ/1Q5K ";
    assertThat(engine.evaluate(Fen.parse(queens + "w"))).isGreaterThan(1500);
    assertThat(engine.evaluate(Fen.parse(queens + "b"))).isLessThan(-1500);
  }

  @Test
  void aWeightTooLargeForItsLaneIsRefused() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> new Weights(Map.of("tempo", new int[] {40_000, 0})))
        .withMessage("[tempo] has 40000, which is too large");
  }

  @Test
  void weightsOfTheWrongLengthAreRefused() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> new Weights(Map.of("material", new int[3])))
        .withMessage("[material] needs 10 numbers, not 3");
  }

  /** Mirrors the files (7), or else the ranks and with them the colours (56). */
  private static Board reflect(Board board, int axis) {
    int swap = axis == 56 ? 1 : 0;
    String side = (board.side() ^ swap) == Piece.LIGHT ? "w" : "b";
    Board image = Fen.parse("k7/8/8/8/8/8/8/8 " + side + " - - " + board.quietPlies());
    for (int square = 0; square < 64; square++) {
      int piece = board.pieceAt(square);
      image.put(square ^ axis, piece == Piece.NONE ? piece : piece ^ swap);
    }
    return image;
  }
}
