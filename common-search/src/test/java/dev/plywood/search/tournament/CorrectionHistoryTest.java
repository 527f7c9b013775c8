package dev.plywood.search.tournament;

import static dev.plywood.search.example.Examples.CONNECT_FOUR;
import static org.assertj.core.api.Assertions.assertThat;

import dev.plywood.search.Policy;
import dev.plywood.search.Position;
import dev.plywood.search.Score;
import org.junit.jupiter.api.Test;

class CorrectionHistoryTest {
  private static final int STATIC_SCORE = 40;

  private final Position game = CONNECT_FOUR.start();
  private long trait;
  private int lastMoves = CorrectionHistory.NO_MOVES;

  private final CorrectionHistory<Position> corrections =
      new CorrectionHistory<>(
          new Policy<>() {
            @Override
            public boolean isSelective() {
              return true;
            }

            @Override
            public int traits() {
              return 1;
            }

            @Override
            public long trait(Position position, int index) {
              return trait;
            }
          });

  @Test
  void anErrorIsLearnedOnlyForItsTraitAndItsSide() {
    learn(80, Entry.EXACT);
    assertThat(corrections.of(game, lastMoves)).isBetween(1, 80);

    game.make(3);
    assertThat(corrections.of(game, lastMoves)).isZero();
    game.unmake(3);
    trait++;
    assertThat(corrections.of(game, lastMoves)).isZero();
  }

  @Test
  void anErrorIsLearnedForTheLastTwoMovesToo() {
    lastMoves = 7;
    learn(STATIC_SCORE + 120, Entry.EXACT);
    trait++;

    assertThat(corrections.of(game, 7)).isEqualTo(10);
    assertThat(corrections.of(game, 8)).isZero();
  }

  @Test
  void aWinOrABoundThatAllowsTheStaticScoreTeachesNothing() {
    learn(Score.winAt(5), Entry.EXACT);
    learn(80, Entry.UPPER);
    learn(-40, Entry.LOWER);

    assertThat(corrections.of(game, lastMoves)).isZero();
  }

  @Test
  void aBoundBeyondTheStaticScoreTeachesInItsOwnDirectionUntilItIsCleared() {
    learn(STATIC_SCORE + 32, Entry.LOWER);
    assertThat(corrections.of(game, lastMoves)).isEqualTo(2);
    corrections.clear();

    learn(STATIC_SCORE - 32, Entry.UPPER);
    assertThat(corrections.of(game, lastMoves)).isEqualTo(-2);
  }

  @Test
  void aCorrectionNeverMakesOrBreaksAWin() {
    assertThat(CorrectionHistory.apply(50, 10)).isEqualTo(60);
    assertThat(CorrectionHistory.apply(50, Score.MAX_ESTIMATE)).isEqualTo(Score.MAX_ESTIMATE);
    assertThat(CorrectionHistory.apply(50, Score.winAt(3))).isEqualTo(Score.winAt(3));
  }

  private void learn(int score, int bound) {
    Frame node = new Frame(1);
    node.open(8, -Score.INFINITY, Score.INFINITY, false);
    node.staticScore = STATIC_SCORE;
    corrections.learn(game, lastMoves, node, score, bound);
  }
}
