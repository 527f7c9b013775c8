package dev.plywood.search;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plywood.search.tournament.RootMove;
import dev.plywood.search.tournament.TranspositionTable;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

/** Every search against Minimax, on random games. */
class ExactnessTest {
  private static final Utility<RandomGame> UTILITY = RandomGame::score;

  @Property(seed = "1", tries = 2000)
  void alphaBetaReturnsMinimaxsValueAndMoveInAnyOrder(
      @ForAll long seed, @ForAll @IntRange(min = 1, max = 8) int depth, @ForAll long shuffle) {
    RandomGame game = new RandomGame(seed);
    MoveOrder<RandomGame> order =
        (at, move) -> (int) (TranspositionTable.hash(shuffle * (at.key() + 1) * (move + 1)) % 3);
    Result expected = new Minimax<>(UTILITY).search(game, depth);

    Result actual = new AlphaBeta<>(UTILITY, order).search(game, depth);

    assertThat(actual.score()).isEqualTo(expected.score());
    assertThat(actual.move()).isEqualTo(expected.move());
    assertThat(actual.nodes()).isLessThanOrEqualTo(expected.nodes());
    assertThat(game.key()).isZero();
  }

  @Property(seed = "2", tries = 400)
  void tournamentSearchReturnsMinimaxsValueThroughoutAGame(
      @ForAll long seed,
      @ForAll @IntRange(min = 1, max = 9) int depth,
      @ForAll @IntRange(min = 1, max = 2) int threads) {
    RandomGame game = new RandomGame(seed);
    TournamentSearch<RandomGame> search = search(threads);
    while (!game.isOver()) {
      Result result = search.search(game, depth);

      assertThat(result.score()).isEqualTo(new Minimax<>(UTILITY).search(game, depth).score());
      assertThat(game.valueOf(result.move(), depth)).isEqualTo(result.score());
      game.make(result.move());
    }
  }

  @Property(seed = "3", tries = 200)
  void principalVariationLeadsToTheScore(
      @ForAll long seed, @ForAll @IntRange(min = 1, max = 8) int depth) {
    RandomGame game = new RandomGame(seed);
    Result result = search(1).search(game, depth);

    assertThat(game.playOut(result.line())).isEqualTo(result.score());
  }

  @Property(seed = "4", tries = 200)
  void everyMoveGetsItsExactValue(
      @ForAll long seed, @ForAll @IntRange(min = 1, max = 7) int depth) {
    RandomGame game = new RandomGame(seed);

    Result result = search(1).search(game, Limits.builder().depth(depth).everyMove().build());

    assertThat(result.moveScores()).hasSize(RootMove.legalMoves(game).length);
    result
        .moveScores()
        .forEach((move, score) -> assertThat(score).isEqualTo(game.valueOf(move, depth)));
    assertThat(result.moveScores().get(result.move())).isEqualTo(result.score());
  }

  @Property(seed = "5", tries = 200)
  void searchToTheEndSolvesEveryMove(
      @ForAll long seed, @ForAll @IntRange(min = 1, max = 3) int threads) {
    RandomGame game = new RandomGame(seed);
    TournamentSearch<RandomGame> search = search(threads);
    // What a shallow search leaves in the table must not pass for the truth.
    search.search(game, 5);

    Result result = search.search(game, Limits.builder().toEnd().everyMove().build());

    assertThat(result.isSolved()).isTrue();
    assertThat(result.score()).isEqualTo(new AlphaBeta<>(UTILITY).search(game, 80).score());
    assertThat(result.moveScores().get(result.move())).isEqualTo(result.score());
    result
        .moveScores()
        .forEach((move, score) -> assertThat(score).isEqualTo(game.valueOf(move, 80)));
  }

  @Property(seed = "6", tries = 200)
  void tableMovesAreCheckedWhenKeysCollide(@ForAll long seed, @ForAll long otherSeed) {
    TournamentSearch<RandomGame> search = search(1);
    search.search(new RandomGame(otherSeed), 6);
    // A different game with the same keys: the table's moves are now often illegal.
    RandomGame game = new RandomGame(seed);

    assertThat(RootMove.legalMoves(game)).contains(search.search(game, 6).move());
  }

  private static TournamentSearch<RandomGame> search(int threads) {
    return TournamentSearch.builder(UTILITY)
        .tableMegabytes(1)
        .threads(threads, RandomGame::copy)
        .build();
  }
}
