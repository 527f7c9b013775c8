package dev.plywood.search;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import dev.plywood.search.support.DefaultPicture;
import dev.plywood.search.tournament.RootMove;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;

/** The adapter for immutable states, and the defaults of a game. */
class StateGameTest {
  private final Pig pig = new Pig();

  @Test
  void movesAreNumberedByTheirPlaceAndWrittenAsThemselves() {
    var position = pig.start();

    assertThat(RootMove.legalMoves(position)).containsExactly(0, 1);
    assertThat(position.move(1)).isEqualTo("hold");
    assertThat(position.notation(0)).isEqualTo("roll");
    assertThat(position.parseMove(" HOLD")).isEqualTo(1);
  }

  @Test
  void aNumberThatIsNoMoveIsRefused() {
    for (int number : new int[] {Position.NO_MOVE, 2}) {
      assertThatIllegalArgumentException()
          .isThrownBy(() -> pig.start().make(number))
          .withMessage("there is no move number " + number + " among the 2 legal moves");
    }
  }

  @Test
  void takingBackAMoveReturnsToTheOldStateHoweverLongTheGame() {
    var position = pig.start();
    var start = position.state();

    for (int i = 0; i < 301; i++) {
      position.make(1);
    }
    assertThat(position.side()).isEqualTo(1);
    for (int i = 0; i < 301; i++) {
      position.unmake(1);
    }

    assertThat(position.state()).isSameAs(start);
  }

  @Test
  void chanceMovesAreEquallyLikelyUnlessTheGameIsOver() {
    var position = pig.start();
    assertThat(position.isChance()).isFalse();

    position.make(0);

    assertThat(position.isChance()).isTrue();
    assertThat(position.probability(2)).isEqualTo(1.0 / 3);
    assertThat(pig.at(new Pig.Table(0, 8, 0, 0, true)).isChance()).isFalse();
  }

  @Test
  void aStateWithNoMovesOrTooManyIsRefusedWithTheRemedy() {
    assertThat(RootMove.legalMoves(new OnePly(new int[1000]).start())).hasSize(1000);
    assertThatIllegalStateException()
        .isThrownBy(() -> RootMove.legalMoves(new OnePly().start()))
        .withMessageContaining("offer a pass");
    assertThatIllegalStateException()
        .isThrownBy(() -> RootMove.legalMoves(new OnePly(new int[1001]).start()))
        .withMessageContaining("1001 moves: override maxMoves()");
  }

  @Test
  void theTournamentSearchAgreesWithMinimaxOnSeveralThreads() {
    Kalah kalah = new Kalah();
    var search =
        TournamentSearch.builder(kalah)
            .threads(2, kalah.copier().orElseThrow())
            .tableMegabytes(1)
            .build();

    assertThat(search.search(kalah.start(), 7).score())
        .isEqualTo(new Minimax<>(kalah).search(kalah.start(), 7).score());
  }

  @Test
  void aMoveKeepsItsHistoryWhenItsNumberChanges() {
    Kalah kalah = new Kalah();
    var policy = kalah.policy();
    var full = kalah.start();
    var firstPitEmpty = kalah.at(new Kalah.Board(new int[] {0, 1, 1, 1, 0, 1, 1, 1, 1, 0}, 0));
    var otherSide = kalah.at(new Kalah.Board(full.state().seeds(), 1));

    assertThat(policy.historyKey(full, 1))
        .isBetween(0, 65_535)
        .isEqualTo(policy.historyKey(firstPitEmpty, 0))
        .isNotIn(policy.historyKey(full, 0), policy.historyKey(otherSide, 1));
  }

  @Test
  void aPictureIsTheStatesOwnTextOrNothing() {
    Game<Matches> plain = matches();
    StateGame<Object, Object> faceless = new Faceless();

    assertThat(pig.picture(pig.start())).startsWith("Table[own=0");
    assertThat(faceless.picture(faceless.start())).isEmpty();
    assertThat(plain.picture(plain.start())).isEmpty();
  }

  @Test
  void aGameNeedsOnlyAStartAndAScore() {
    Game<Matches> game = matches();

    assertThat(List.of(game.name(), pig.name())).containsExactly("Game", "Pig");
    assertThat(List.of(game.sideName(0), game.sideName(1))).containsExactly("first", "second");
    assertThat(game.policy().isSelective()).isFalse();
    assertThat(game.copier()).isEmpty();
  }

  @Test
  void everySearchRefusesAScoreOutOfRange() {
    OnePly game = new OnePly(0, Integer.MIN_VALUE);
    Limits none = Limits.builder().build();

    assertThat(
            Stream.<ThrowingCallable>of(
                () -> new Minimax<>(game).search(game.start(), 1),
                () -> new AlphaBeta<>(game).search(game.start(), 1),
                () -> new AlphaBeta<>(game).search(game.at(1), 1),
                () -> new Expectimax<>(game).search(game.start(), 1),
                () -> new Expectimax<>(game).search(game.start(), none),
                () -> new MonteCarloTreeSearch<>(game, 1).search(game.start(), none)))
        .allSatisfy(
            search ->
                assertThatIllegalArgumentException()
                    .isThrownBy(search)
                    .withMessageContainingAll("-2147483648", "-1000000 to 1000000"));
  }

  private static Game<Matches> matches() {
    return new Matches.Rules() {};
  }

  /** A finished game whose state has no toString(). */
  private static final class Faceless implements StateGame<Object, Object> {
    @Override
    public Object initialState() {
      return new Object();
    }

    @Override
    public int side(Object state) {
      return 0;
    }

    @Override
    public boolean isOver(Object state) {
      return true;
    }

    @Override
    public List<Object> moves(Object state) {
      return List.of();
    }

    @Override
    public Object next(Object state, Object move) {
      return state;
    }

    @Override
    public int utility(Object state, int ply) {
      return 0;
    }
  }

  @Test
  void theDefaultPictureSpellsOutArrays() {
    record Board(int[][] cells, List<char[]> hands, int side) {}
    Board board = new Board(new int[][] {{1, 2}, {3}}, List.of(new char[] {'a'}), 1);

    assertThat(DefaultPicture.of(board))
        .isEqualTo("Board[cells=[[1, 2], [3]], hands=[[a]], side=1]");
    assertThat(DefaultPicture.of(new int[] {4})).isEqualTo("[4]");
    assertThat(DefaultPicture.of(new Object())).isEmpty();
  }

  @Test
  void aGameWithScratchSpaceIsSearchedOnOneThread() {
    Set<Thread> callers = ConcurrentHashMap.newKeySet();
    StateGame<Integer, Integer> game =
        new StateGame<>() {
          @Override
          public Integer initialState() {
            return 0;
          }

          @Override
          public int side(Integer state) {
            return state % 2;
          }

          @Override
          public boolean isOver(Integer state) {
            return false;
          }

          @Override
          public List<Integer> moves(Integer state) {
            return List.of(1, 3, 5);
          }

          @Override
          public Integer next(Integer state, Integer move) {
            return 3 * state + move;
          }

          @Override
          public int utility(Integer state, int ply) {
            callers.add(Thread.currentThread());
            return state % 7;
          }
        };

    TournamentSearch.builder(game)
        .threads(4, game.copier().orElseThrow())
        .build()
        .search(game.start(), 12);

    assertThat(callers).containsExactly(Thread.currentThread());
  }
}
