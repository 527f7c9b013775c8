package dev.plywood.search.tournament;

import static dev.plywood.search.example.Examples.CONNECT_FOUR;
import static org.assertj.core.api.Assertions.assertThat;

import dev.plywood.search.MoveList;
import dev.plywood.search.Node;
import dev.plywood.search.Policy;
import dev.plywood.search.Position;
import dev.plywood.search.RandomGame;
import dev.plywood.search.Refinement;
import dev.plywood.search.Result;
import dev.plywood.search.TournamentSearch;
import dev.plywood.search.Utility;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class RefinementTest {
  private final Position game = CONNECT_FOUR.start();
  private int estimates;

  @ParameterizedTest
  @EnumSource(Refinement.class)
  void eachChangesASelectiveSearchAndNoOther(Refinement refinement) {
    assertThat(work(() -> new Aggressive<>(true, refinement)))
        .isNotEqualTo(work(() -> new Aggressive<>(true)));
    assertThat(work(() -> new Aggressive<>(false, refinement)))
        .isEqualTo(work(() -> new Aggressive<>(false)));
  }

  @Test
  void keptEstimatesSaveAskingTheUtility() {
    int asked = work(() -> new Aggressive<>(true)).get(1);

    assertThat(work(() -> new Aggressive<>(true, Refinement.KEPT_ESTIMATES)).get(1))
        .isLessThan(asked);
  }

  @Test
  void allTogetherGiveALegalLineInGamesWithExtraTurnsAndRewards() {
    for (long seed = 0; seed < 200; seed++) {
      RandomGame random = new RandomGame(seed);
      Result result =
          TournamentSearch.builder(RandomGame::score)
              .policy(() -> new Aggressive<>(true, Refinement.values()))
              .tableMegabytes(1)
              .build()
              .search(random, 8);

      assertThat(random.key()).isZero();
      assertThat(result.line()).isNotEmpty();
      for (int move : result.line()) {
        assertThat(RootMove.legalMoves(random)).contains(move);
        random.make(move);
      }
    }
  }

  @Test
  void aRoughScoreTakesThePlaceOfTheUtility() {
    List<Integer> previousScores = new ArrayList<>();
    Policy<Position> guesser =
        new Policy<>() {
          @Override
          public boolean isSelective() {
            return true;
          }

          @Override
          public int roughScore(Position position, Node node) {
            previousScores.add(node.previousStaticScore());
            return node.previousMove() == 5 ? -77 : 0;
          }
        };

    Result result =
        TournamentSearch.<Position>builder((position, ply) -> 12)
            .policy(() -> guesser)
            .build()
            .search(game, 1);

    assertThat(result.move()).isEqualTo(5);
    assertThat(result.score()).isEqualTo(77);
    assertThat(previousScores).containsOnly(12);
  }

  /** The nodes that a search visits, and how often it asks the utility. */
  private List<Integer> work(Supplier<Policy<Position>> policy) {
    estimates = 0;
    Utility<Position> counted =
        (position, ply) -> {
          estimates++;
          return (int) (TranspositionTable.hash(position.key()) % 100);
        };
    Result result = TournamentSearch.builder(counted).policy(policy).build().search(game, 7);
    return List.of((int) result.nodes(), estimates);
  }

  /** Prunes, reduces, extends and plays on past the horizon, knowing nothing of the game. */
  private static final class Aggressive<P extends Position> implements Policy<P> {
    private final boolean selective;
    private final Set<Refinement> refinements;

    Aggressive(boolean selective, Refinement... refinements) {
      this.selective = selective;
      this.refinements = Set.of(refinements);
    }

    @Override
    public boolean isSelective() {
      return selective;
    }

    @Override
    public boolean uses(Refinement refinement) {
      return refinements.contains(refinement);
    }

    @Override
    public void generateForcing(P position, Node node, MoveList moves) {
      if (node.depth() == 0) {
        moves.addAll(position);
      }
    }

    @Override
    public int futilityMargin(P position, Node node) {
      return 20 * node.depth();
    }

    @Override
    public int singularMargin(P position, Node node) {
      return node.depth() >= 4 ? 10 : 0;
    }

    @Override
    public int reduction(P position, Node node, int move) {
      return 2;
    }
  }
}
