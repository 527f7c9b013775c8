package dev.plywood.search;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.entry;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Expectimax within limits, against the plain search. */
class TimedExpectimaxTest {
  private final Pig pig = new Pig();
  private final Expectimax<StatePosition.WithChance<Pig.Table, String>> search =
      new Expectimax<>(pig);

  @Test
  void everyDepthHasThePlainSearchsScoreAndMove() {
    for (int seed = 0; seed < 100; seed++) {
      RandomDiceGame game = new RandomDiceGame(seed);
      game.make(0);
      Expectimax<RandomDiceGame> random = new Expectimax<>(RandomDiceGame::score);
      List<Result> depths = new ArrayList<>();

      Result last = random.search(game, Limits.builder().build(), depths::add);

      for (int i = 0; i < depths.size(); i++) {
        Result plain = random.search(game, i + 1);
        assertThat(depths.get(i))
            .extracting(Result::depth, Result::score, Result::move, Result::isSolved)
            .containsExactly(i + 1, plain.score(), plain.move(), i + 1 == depths.size());
      }
      assertThat(last.isSolved()).isTrue();
      assertThat(last.score()).isEqualTo(random.search(game, 70).score());
    }
  }

  @Test
  void theTableTurnsATreeIntoAGraph() {
    Result plain = search.search(pig.start(), 12);

    Result timed = search.search(pig.start(), Limits.builder().depth(12).build());
    Result deep = search.search(pig.start(), Limits.builder().depth(40).nodes(200_000).build());

    assertThat(timed.score()).isEqualTo(plain.score());
    assertThat(timed.nodes()).isLessThan(plain.nodes() / 3);
    assertThat(deep.depth()).isEqualTo(40);
  }

  @Test
  void aFinalScoreMayDependOnThePly() {
    Utility<StatePosition<Pig.Table, String>> hasty =
        (at, ply) -> at.isOver() ? 50 * ply - 1000 : 0;
    var late = pig.at(new Pig.Table(6, 5, 0, 0, false));
    var hastySearch = new Expectimax<StatePosition.WithChance<Pig.Table, String>>(hasty);

    assertThat(hastySearch.search(late, Limits.builder().depth(11).build()).score())
        .isEqualTo(hastySearch.search(late, 11).score());
  }

  @Test
  void aGameThatCanGoOnForEverIsNeverSolved() {
    List<Integer> depths = new ArrayList<>();
    var late = pig.at(new Pig.Table(7, 7, 0, 0, false));

    Result result =
        search.search(
            late, Limits.builder().depth(2).toEnd().build(), each -> depths.add(each.depth()));

    assertThat(depths).containsExactly(1, 3, 7, 15, 31, 63, 127, 200);
    assertThat(result.isSolved()).isFalse();
    // The mover wins with p = 2/3 + (1 - p)/3, which is 3/4.
    assertThat(result.score()).isEqualTo(500);
  }

  @Test
  void aNodeLimitGivesTheLastWholeDepthAndRestoresThePosition() {
    var position = pig.start();

    Result result = search.search(position, Limits.builder().nodes(1000).build());

    assertThat(result.nodes()).isEqualTo(1000);
    assertThat(result.score()).isEqualTo(search.search(position, result.depth()).score());
    assertThat(position.state()).isEqualTo(pig.initialState());
  }

  @Test
  void withNoTimeItStillHasALegalMove() {
    Result hard = search.search(pig.start(), Limits.builder().hardTime(Duration.ZERO).build());
    Result soft = search.search(pig.start(), Limits.builder().softTime(Duration.ZERO).build());

    assertThat(hard)
        .extracting(Result::move, Result::depth, Result::isSolved)
        .containsExactly(0, 0, false);
    assertThat(soft.depth()).isEqualTo(1);
  }

  @Test
  void onAClockAForcedMoveIsPlayedAtOnce() {
    Limits.Builder forced = Limits.builder().depth(4).rootMoves(List.of(1));
    Limits choice = Limits.builder().depth(4).softTime(Duration.ofDays(1)).build();

    assertThat(search.search(pig.start(), forced.build()))
        .extracting(Result::move, Result::depth)
        .containsExactly(1, 4);
    assertThat(search.search(pig.start(), forced.softTime(Duration.ofDays(1)).build()).depth())
        .isEqualTo(1);
    assertThat(search.search(pig.start(), choice).depth()).isEqualTo(4);
  }

  @Test
  void scoresEveryMoveOnlyIfAsked() {
    OnePly game = new OnePly(3, -4);
    var onePly = new Expectimax<>(game);

    assertThat(onePly.search(game.start(), Limits.builder().everyMove().build()).moveScores())
        .containsExactly(entry(0, 3), entry(1, -4));
    assertThat(onePly.search(game.start(), Limits.builder().build()).moveScores()).isEmpty();
  }
}
