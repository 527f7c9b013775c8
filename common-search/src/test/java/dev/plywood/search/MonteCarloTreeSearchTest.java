package dev.plywood.search;

import static dev.plywood.search.example.Examples.CONNECT_FOUR;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class MonteCarloTreeSearchTest {
  private static final Limits NO_LIMIT = Limits.builder().build();

  @Test
  void leftToFinishItProvesMinimaxsOutcomeThroughExtraTurnsAndRewards() {
    for (int seed = 0; seed < 25; seed++) {
      RandomGame game = new RandomGame(seed);
      int value = new AlphaBeta<>(RandomGame::score).search(game, 70).score();

      Result result = new MonteCarloTreeSearch<>(RandomGame::score, seed).search(game, NO_LIMIT);

      assertThat(result.isSolved()).isTrue();
      assertThat(outcome(result.score())).isEqualTo(outcome(value));
      assertThat(outcome(game.valueOf(result.move(), 70))).isEqualTo(outcome(value));
      assertThat(game.key()).isZero();
    }
  }

  @Test
  void leftToFinishItFindsExpectimaxsValue() {
    for (int seed = 0; seed < 25; seed++) {
      RandomDiceGame game = new RandomDiceGame(seed);
      game.make(0);
      Utility<RandomDiceGame> small = (at, ply) -> at.score(0) % 977;
      int value = new Expectimax<>(small).search(game, 70).score();

      Result result = new MonteCarloTreeSearch<>(small, seed).search(game, NO_LIMIT);

      assertThat(result.isSolved()).isTrue();
      assertThat(result.score()).isCloseTo(value, within(1));
    }
  }

  @Test
  void provesAWinAndGivesItsLine() {
    Position game = after(2, 2, 3, 3);

    Result result = connectFour(1).search(game, playouts(100_000));

    assertThat(result.move()).isIn(1, 4);
    assertThat(result.isSolved()).isTrue();
    assertThat(Score.isWin(result.score())).isTrue();
    assertThat(result.nodes()).isLessThan(2000);
    result.line().forEach(game::make);
    assertThat(game.isOver()).isTrue();
  }

  @Test
  void blocksAThreatWithoutClaimingAProof() {
    for (int seed = 0; seed < 10; seed++) {
      Result result = connectFour(seed).search(after(0, 6, 0, 6, 0), playouts(200));

      assertThat(result.move()).isZero();
      assertThat(result.nodes()).isEqualTo(200);
      assertThat(result.isSolved()).isFalse();
      assertThat(Score.isDecisive(result.score())).isFalse();
    }
  }

  @Test
  void beatsAShallowAlphaBetaAtKalahFromEitherSide() {
    Kalah kalah = new Kalah();
    int lead = 0;
    for (int seed = 0; seed < 10; seed++) {
      var position = kalah.start();
      var search = new MonteCarloTreeSearch<>(kalah, seed);
      Random random = new Random(seed);
      while (!position.isOver()) {
        position.make(
            position.side() == seed % 2
                ? search.search(position, playouts(200)).move()
                : new AlphaBeta<>(kalah).search(position, 1, random).move());
      }
      lead += (seed % 2 == 0 ? 1 : -1) * kalah.lead(position.state());
    }

    assertThat(lead).isGreaterThan(20);
  }

  @Test
  void explorationSuitsAnyScaleOfScores() {
    assertThat(armsChosen(100_000)).isEqualTo(armsChosen(1));
    assertThat(armsChosen(1)).filteredOn(arm -> arm == 0).hasSizeGreaterThanOrEqualTo(18);
  }

  @Test
  void averagesFollowTheOddsAndTheLineStopsAtChance() {
    // The second flip is in the tree, and the last one in the random playouts.
    Bandit game =
        new Bandit(
            0.8, moves -> (moves.charAt(2) == '0' ? 1000 : 0) + (moves.endsWith("0") ? 100 : 0));

    Result result = new MonteCarloTreeSearch<>(game, 1).search(game.start(), playouts(2000));
    Result afterChoice = new MonteCarloTreeSearch<>(game, 1).search(game.at("0"), playouts(2000));

    assertThat(result.score()).isCloseTo(880, within(25));
    assertThat(result.line()).hasSize(1);
    assertThat(afterChoice.score()).isCloseTo(880, within(25));
  }

  @Test
  void aVeryLikelyResultIsNoProvenOneButACertainOneIs() {
    for (int sign : new int[] {1, -1}) {
      Bandit likely = new Bandit(0.9999, moves -> moves.endsWith("0") ? sign * Score.winAt(0) : 0);
      Bandit certain = new Bandit(0.5, moves -> sign * Score.winAt(0));
      String lastFlip = "0".repeat(Bandit.LENGTH - 1);

      assertThat(
              new MonteCarloTreeSearch<>(likely, 1).search(likely.at(lastFlip), NO_LIMIT).score())
          .isEqualTo(sign * Score.MAX_ESTIMATE);
      assertThat(
              new MonteCarloTreeSearch<>(certain, 1).search(certain.at(lastFlip), NO_LIMIT).score())
          .isEqualTo(sign * Score.winAt(0));
    }
  }

  @Test
  void aDepthLimitTakesEstimatesAndSoProvesOnlyWins() {
    Limits shallow = Limits.builder().depth(3).build();

    Result quiet = connectFour(1).search(after(3), shallow);

    assertThat(quiet.score()).isEqualTo(new Minimax<>(CONNECT_FOUR).search(after(3), 3).score());
    assertThat(quiet.isSolved()).isFalse();
    assertThat(connectFour(1).search(after(2, 2, 3, 3), shallow).isSolved()).isTrue();
  }

  @Test
  void theSeedDecidesTheSearchAndNoMoveIsFavoured() {
    Set<Integer> moves = new HashSet<>();
    for (int seed = 0; seed < 50; seed++) {
      moves.add(connectFour(seed).search(after(), playouts(1)).move());
    }

    assertThat(moves).hasSize(7);
    assertThat(connectFour(1).search(after(), playouts(99)))
        .hasToString(connectFour(1).search(after(), playouts(99)).toString());
  }

  @Test
  void withNoTimeItStillHasALegalMove() {
    for (Limits.Builder limits :
        List.of(
            Limits.builder().hardTime(Duration.ZERO),
            Limits.builder().softTime(Duration.ZERO),
            Limits.builder().stopWhen(() -> true))) {
      Result result = connectFour(1).search(after(), limits.build());

      assertThat(result.nodes()).isZero();
      assertThat(result.move()).isBetween(0, 6);
    }
  }

  @Test
  void keepsToTheRootMovesThatItIsGiven() {
    Limits limits = Limits.builder().nodes(50).rootMoves(List.of(5)).build();

    assertThat(connectFour(1).search(after(0, 6, 0, 6, 0, 6), limits).move()).isEqualTo(5);
  }

  @Test
  void aFinishedGameHasItsScoreAndNoMove() {
    Result result = connectFour(1).search(after(0, 6, 0, 6, 0, 6, 0), NO_LIMIT);

    assertThat(result.move()).isEqualTo(Position.NO_MOVE);
    assertThat(result.score()).isEqualTo(Score.lossAt(0));
    assertThat(result.isSolved()).isTrue();
  }

  /** Arm 0 pays 2 units three times in four, and arm 1 always 1. A poor start must be forgiven. */
  private static List<Integer> armsChosen(int unit) {
    Bandit game =
        new Bandit(
            0.75, moves -> moves.charAt(0) == '1' ? unit : moves.endsWith("0") ? 2 * unit : 0);
    return IntStream.range(0, 20)
        .mapToObj(
            seed ->
                new MonteCarloTreeSearch<>(game, seed).search(game.start(), playouts(150)).move())
        .toList();
  }

  /** The score, apart from how far off a win or loss is. */
  private static int outcome(int score) {
    return Score.isDecisive(score) ? Integer.signum(score) * Score.INFINITY : score;
  }

  private static Limits playouts(int count) {
    return Limits.builder().nodes(count).build();
  }

  private static MonteCarloTreeSearch<Position> connectFour(long seed) {
    return new MonteCarloTreeSearch<>(CONNECT_FOUR, seed);
  }

  private static Position after(int... columns) {
    Position game = CONNECT_FOUR.start();
    for (int column : columns) {
      game.make(column);
    }
    return game;
  }

  /** A choice of two arms, then more coin flips than a tree can hold. A state is all the moves. */
  private record Bandit(double oddsOfZero, ToIntFunction<String> payout)
      implements StateGame.WithChance<String, Integer> {
    static final int LENGTH = 25;

    @Override
    public String initialState() {
      return "";
    }

    @Override
    public int side(String moves) {
      return 0;
    }

    @Override
    public boolean isOver(String moves) {
      return moves.length() == LENGTH;
    }

    @Override
    public boolean isChance(String moves) {
      return !moves.isEmpty();
    }

    @Override
    public double probability(String moves, Integer flip) {
      return flip == 0 ? oddsOfZero : 1 - oddsOfZero;
    }

    @Override
    public List<Integer> moves(String moves) {
      return List.of(0, 1);
    }

    @Override
    public String next(String moves, Integer move) {
      return moves + move;
    }

    @Override
    public int utility(String moves, int ply) {
      return payout.applyAsInt(moves);
    }
  }

  @Test
  void aKeptTreeProvesTheNextPositionInFewerPlayouts() {
    Game<Matches> game =
        new Game<>() {
          @Override
          public Matches start() {
            return new Matches();
          }

          @Override
          public int score(Matches position, int ply) {
            return position.isOver() ? Score.lossAt(ply) : 0;
          }
        };
    Matches position = game.start();
    MonteCarloTreeSearch<Matches> search = new MonteCarloTreeSearch<>(game, 1);
    int move = search.search(position, Limits.builder().nodes(40).build()).move();
    position.make(move);
    search.advance(move);
    Limits toProof = Limits.builder().build();

    assertThat(search.search(position, toProof).nodes())
        .isLessThan(new MonteCarloTreeSearch<>(game, 1).search(position, toProof).nodes());
  }
}
