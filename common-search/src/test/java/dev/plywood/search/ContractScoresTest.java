package dev.plywood.search;

import static dev.plywood.search.example.Examples.CONNECT_FOUR;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.plywood.search.Kalah.Board;
import java.util.List;
import java.util.function.Supplier;
import java.util.function.ToIntBiFunction;
import org.junit.jupiter.api.Test;

/** Utilities with the wrong range or viewpoint, and odd ones that are right. */
class ContractScoresTest {
  private static final Kalah KALAH = new Kalah();

  @Test
  void catchesALossThatIsTheSmallestInt() {
    Utility<Matches> utility = (pile, ply) -> pile.isOver() ? Integer.MIN_VALUE : 0;

    assertThatThrownBy(Contract.of(Matches::new, utility)::check)
        .isInstanceOf(AssertionError.class)
        .hasMessageContainingAll("-2147483648", "-1000000 to 1000000", "after the moves [");
  }

  @Test
  void catchesRewardsThatAreHugeOrMixedWithWins() {
    assertThatThrownBy(rewarding(-990_001)::check)
        .hasMessageStartingWith("reward() gives -990001 for 1");
    assertThatThrownBy(rewarding(990_000)::check)
        .hasMessageStartingWith("the game has both rewards and");
  }

  @Test
  void catchesAHomeMadeWinDistanceInAWholeGame() {
    assertThatThrownBy(
            kalah((board, ply) -> KALAH.utility(board, 0) + (KALAH.isOver(board) ? ply : 0))::check)
        .hasMessageMatching("the score is -?\\d+ at ply 0 and -?\\d+ at ply 7, .*Score.winAt.*");
  }

  @Test
  void inAGameOfChanceOnlyAFinalScoreMayUseThePly() {
    Contract.of(pigUsingPly(true)).games(1).check();
    assertThatThrownBy(Contract.of(pigUsingPly(false))::check).hasMessageContaining("at ply 7");
  }

  @Test
  void theTournamentSearchShowsUpAHomeMadeWinDistance() {
    Utility<Matches> utility = (pile, ply) -> pile.isOver() ? ply - 100 : 0;
    Supplier<Matches> seven =
        () -> {
          Matches pile = new Matches();
          pile.matches = 7;
          return pile;
        };

    assertThatThrownBy(Contract.of(seven, utility)::check)
        .hasMessageStartingWith("TournamentSearch found [");
  }

  @Test
  void catchesAUtilityThatKeepsState() {
    int[] deepCalls = {0};
    Utility<Matches> utility = (pile, ply) -> ply == 2 ? deepCalls[0]++ : pile.score(ply);

    assertThatThrownBy(Contract.of(Matches::new, utility)::check)
        .hasMessageStartingWith("AlphaBeta found [");
  }

  @Test
  void catchesAWinThatIsAlwaysFromTheFirstSidesViewpoint() {
    Utility<Matches> utility = (pile, ply) -> pile.side == 0 ? pile.score(ply) : -pile.score(ply);

    assertThatThrownBy(Contract.of(Matches::new, utility)::check)
        .hasMessageStartingWith("by the utility, side 1 won all 200 random games")
        .hasMessageContaining("it must be for the side to move");
  }

  @Test
  void catchesAnEstimateThatIsAlwaysFromTheFirstSidesViewpoint() {
    Utility<Position> utility =
        (game, ply) ->
            game.side() == 0 || game.isOver()
                ? CONNECT_FOUR.score(game, ply)
                : -CONNECT_FOUR.score(game, ply);

    assertThatThrownBy(kalah((board, ply) -> KALAH.lead(board))::check)
        .hasMessageMatching(
            "estimates keep their sign .* from (-?)\\d+ for side . to \\1\\d+ for side .*");
    assertThatThrownBy(Contract.of(CONNECT_FOUR::start, utility)::check)
        .hasMessageStartingWith("estimates keep their sign");
  }

  @Test
  void catchesAFinalScoreWhoseViewpointIsNotTheEstimates() {
    for (int wrongSide : new int[] {0, 1}) {
      Contract<?> contract =
          kalah(
              (board, ply) ->
                  KALAH.utility(board, ply)
                      * (KALAH.isOver(board) && board.side() == wrongSide ? -1 : 1));

      assertThatThrownBy(contract::check)
          .hasMessageStartingWith("the side that is ahead by the last estimate mostly loses")
          .hasMessageContaining("for side " + wrongSide + ", after the moves [");
    }
  }

  @Test
  void aMisereGameIsNoFault() {
    Contract.of(Matches::new, (pile, ply) -> -pile.score(ply)).check();
  }

  @Test
  void aLopsidedGameIsNoFault() {
    kalah((board, ply) -> KALAH.utility(board, ply) + (board.side() == 0 ? 30 : -30))
        .games(1)
        .check();
  }

  @Test
  void poorEstimatesAreNoFault() {
    ToIntBiFunction<Board, Integer> noise = (board, ply) -> (int) (KALAH.key(board) % 10);
    ToIntBiFunction<Board, Integer> storedByBoth =
        (board, ply) -> board.seeds()[4] + board.seeds()[9];

    for (ToIntBiFunction<Board, Integer> estimate : List.of(noise, storedByBoth)) {
      kalah(
              (board, ply) ->
                  KALAH.isOver(board) ? KALAH.utility(board, ply) : estimate.applyAsInt(board, ply))
          .games(1)
          .check();
    }
  }

  private static Contract<?> kalah(ToIntBiFunction<Board, Integer> utility) {
    return Contract.of(
        new Kalah() {
          @Override
          public int utility(Board board, int ply) {
            return utility.applyAsInt(board, ply);
          }
        });
  }

  private static Pig pigUsingPly(boolean whenOver) {
    return new Pig() {
      @Override
      public int utility(Table table, int ply) {
        return super.utility(table, ply) + (isOver(table) == whenOver ? ply : 0);
      }
    };
  }

  private static Contract<Matches> rewarding(int reward) {
    return Contract.of(
        () ->
            new Matches() {
              @Override
              public int reward(int move) {
                return reward;
              }
            },
        Matches::score);
  }
}
