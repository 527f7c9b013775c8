package dev.plywood.search.support;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class MonteCarloNodeTest {
  @Test
  void explorationIsInProportionToTheRangeOfOutcomes() {
    MonteCarloNode known = played(96, 0.5);
    MonteCarloNode neglected = played(4, 0);
    MonteCarloNode parent = played(100, 0);
    parent.children = List.of(known, neglected);

    // The bounds are equal where 0.7 range sqrt(ln 100) (1 / sqrt(4) - 1 / sqrt(96)) = 0.5.
    assertThat(parent.select(0.7 * 0.83)).isSameAs(known);
    assertThat(parent.select(0.7 * 0.84)).isSameAs(neglected);
  }

  @Test
  void theMoveToPlayIsTheMostVisitedAndThenTheBestOnAverage() {
    MonteCarloNode wanted = played(9, 2);
    MonteCarloNode parent = played(0, 0);
    parent.children = List.of(played(9, 1), played(8, 5), wanted, played(8, 6), played(9, 0));

    assertThat(parent.best()).isSameAs(wanted);
  }

  @Test
  void aProvenMoveIsPreferredToAnEquallyGoodGuess() {
    MonteCarloNode proven = played(0, 0);
    proven.record(2, true);
    MonteCarloNode parent = played(0, 0);
    parent.children = List.of(played(9, 2), proven);

    assertThat(parent.best()).isSameAs(proven);
    assertThat(parent.backUp(-7)).isEqualTo(2);
  }

  @Test
  void chanceSharesItsOddsAmongTheUnprovenMoves() {
    MonteCarloNode proven = new MonteCarloNode(0, 0.6);
    proven.record(10, true);
    MonteCarloNode parent = played(0, 0);
    parent.chance = true;
    parent.children = List.of(proven, new MonteCarloNode(1, 0.3), new MonteCarloNode(2, 0.1));

    assertThat(parent.sample(0).move).isEqualTo(1);
    assertThat(parent.sample(0.74).move).isEqualTo(1);
    assertThat(parent.sample(0.76).move).isEqualTo(2);
    assertThat(parent.backUp(5)).isEqualTo(0.6 * 10 + 0.4 * 5);
  }

  private static MonteCarloNode played(int times, double outcome) {
    MonteCarloNode node = new MonteCarloNode(0, 1);
    for (int i = 0; i < times; i++) {
      node.record(outcome, false);
    }
    return node;
  }
}
