package dev.plywood.search;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashMap;
import java.util.Map;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The seeded choice among equally good moves. */
class TiesTest {
  /** The second move is worse than the other three. */
  private static final OnePly GAME = new OnePly(5, 4, 5, 5);

  static Stream<Function<Random, Integer>> choosers() {
    Limits everyMove = Limits.builder().depth(1).everyMove().build();
    Result scored = new Expectimax<>(GAME).search(GAME.start(), everyMove);
    return Stream.of(
        random -> new Minimax<>(GAME).search(GAME.start(), 1, random).move(),
        random -> new AlphaBeta<>(GAME).search(GAME.start(), 1, random).move(),
        random -> new Expectimax<>(GAME).search(GAME.start(), 1, random).move(),
        scored::anyBestMove);
  }

  @Test
  void everyBestMoveIsChosenAboutEquallyOftenOverSmallSeeds() {
    assertThat(choosers())
        .allSatisfy(
            chooser -> {
              Map<Integer, Integer> counts = new HashMap<>();
              for (int seed = 1; seed <= 300; seed++) {
                counts.merge(chooser.apply(new Random(seed)), 1, Integer::sum);
              }
              assertThat(counts).containsOnlyKeys(0, 2, 3);
              assertThat(counts.values()).allMatch(count -> count > 70);
            });
  }

  @Test
  void withOneSeedMinimaxAndAlphaBetaPlayTheSameGameInAnyMoveOrder() {
    for (int seed = 0; seed < 100; seed++) {
      RandomGame game = new RandomGame(seed);
      Minimax<RandomGame> minimax = new Minimax<>(RandomGame::score);
      AlphaBeta<RandomGame> alphaBeta = new AlphaBeta<>(RandomGame::score, (at, move) -> move % 3);
      Random first = new Random(seed);
      Random second = new Random(seed);
      while (!game.isOver()) {
        Result expected = minimax.search(game, 3, first);
        Result actual = alphaBeta.search(game, 3, second);

        assertThat(actual.move()).isEqualTo(expected.move());
        assertThat(actual.score()).isEqualTo(minimax.search(game, 3).score());
        game.make(actual.move());
      }
    }
  }

  @Test
  void aResultWithoutMoveScoresOffersItsOneBestMove() {
    assertThat(new Result(7, 0, 1, 1).anyBestMove(new Random(1))).isEqualTo(7);
  }
}
