package dev.plywood.search;

import static dev.plywood.search.example.Examples.CONNECT_FOUR;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.plywood.search.tournament.RootMove;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

/** Searching only some of the root's moves, and finding several best lines. */
class RootMovesTest {
  private static final int WHOLE_GAME = 80;

  @Property(seed = "1", tries = 150)
  void theBestLinesHaveTheBestMovesExactValuesInOrder(
      @ForAll long seed,
      @ForAll @IntRange(min = 1, max = 7) int depth,
      @ForAll @IntRange(min = 1, max = 5) int count,
      @ForAll boolean toEnd) {
    RandomGame game = new RandomGame(seed);
    int plies = toEnd ? WHOLE_GAME : depth;
    List<Integer> values =
        Arrays.stream(RootMove.legalMoves(game))
            .mapToObj(move -> game.valueOf(move, plies))
            .sorted(Comparator.reverseOrder())
            .limit(count)
            .toList();

    Result result = search(game, limits(depth, toEnd).multiPv(count));

    assertThat(result.variations()).extracting(Variation::score).isEqualTo(values);
    assertThat(result.variations()).extracting(line -> line.moves().get(0)).doesNotHaveDuplicates();
    assertThat(result.variations().get(0).moves()).isEqualTo(result.line());
    assertThat(result.moveScores()).isEmpty();
    for (Variation line : result.variations()) {
      assertThat(game.valueOf(line.moves().get(0), plies)).isEqualTo(line.score());
      assertThat(toEnd || new RandomGame(seed).playOut(line.moves()) == line.score()).isTrue();
    }
  }

  @Property(seed = "2", tries = 100)
  void aSearchOfSomeMovesFindsTheBestOfThose(@ForAll long seed, @ForAll boolean toEnd) {
    RandomGame game = new RandomGame(seed);
    int plies = toEnd ? WHOLE_GAME : 5;
    List<Integer> some = List.of(0, RootMove.legalMoves(game).length / 2);
    int best = Math.max(game.valueOf(0, plies), game.valueOf(some.get(1), plies));

    Result result = search(game, limits(5, toEnd).rootMoves(some));
    Result scored = search(game, limits(5, toEnd).rootMoves(some).everyMove());

    assertThat(result.move()).isIn(some);
    assertThat(result.score()).isEqualTo(best);
    assertThat(scored.moveScores().keySet()).hasSameElementsAs(some);
    scored
        .moveScores()
        .forEach((move, score) -> assertThat(score).isEqualTo(game.valueOf(move, plies)));
  }

  @Example
  void aMoveThatThePolicyLeavesOutCanStillBeAskedFor() {
    Policy<Position> centreOnly =
        new Policy<>() {
          @Override
          public void generate(Position position, Node node, int stage, MoveList moves) {
            moves.add(3, 0);
          }
        };
    TournamentSearch<Position> search =
        TournamentSearch.builder(CONNECT_FOUR).policy(() -> centreOnly).build();

    Limits edge = Limits.builder().depth(2).rootMoves(List.of(6)).build();
    assertThat(search.search(CONNECT_FOUR.start(), edge).line()).containsExactly(6, 3);
    Limits three = Limits.builder().depth(2).multiPv(3).build();
    assertThat(search.search(CONNECT_FOUR.start(), three).variations()).hasSize(3);
  }

  @Example
  void impossibleRequestsAreRefused() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> search(new RandomGame(1), Limits.builder().rootMoves(List.of(0, 9))))
        .withMessage("the root move 9 is not legal here");
    assertThatIllegalArgumentException().isThrownBy(() -> Limits.builder().rootMoves(List.of()));
    assertThatIllegalArgumentException().isThrownBy(() -> Limits.builder().multiPv(0));
  }

  private static Limits.Builder limits(int depth, boolean toEnd) {
    return toEnd ? Limits.builder().toEnd() : Limits.builder().depth(depth);
  }

  private static Result search(RandomGame game, Limits.Builder limits) {
    return TournamentSearch.builder(RandomGame::score)
        .tableMegabytes(1)
        .build()
        .search(game, limits.build());
  }
}
