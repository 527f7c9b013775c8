package dev.plywood.arena.stats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.google.common.primitives.ImmutableIntArray;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StatisticsTest {
  private final SplittableRandom random = new SplittableRandom(1);

  @Test
  void wilsonsIntervalHasItsKnownValues() {
    assertThat(Interval.wilson(50, 100).asPercent()).isEqualTo("50.0% (40.4 to 59.6)");
    assertThat(Interval.wilson(0, 10).asPercent()).isEqualTo("0.0% (0.0 to 27.8)");
  }

  @Test
  void threeQuartersOfThePointsAre191Elo() {
    assertThat(pairs("0 0 10 30 10").elo().asSigned()).startsWith("+191 ");
    assertThat(pairs("10 30 10 0 0").elo().asSigned()).startsWith("-191 ");
  }

  @Test
  void aCleanSweepStillHasALowerBound() {
    assertThat(pairs("0 0 0 0 10").elo().asSigned()).isEqualTo("+inf (+140 to +inf)");
  }

  @Test
  void theIntervalHoldsTheTrueScoreNineteenTimesInTwenty() {
    int held = 0;
    for (int match = 0; match < 2000; match++) {
      Pairs tally = Pairs.EMPTY;
      while (tally.games() < 200) {
        tally = tally.plus(game(0.6), game(0.6));
      }
      held += tally.score().low() <= 0.6 && 0.6 <= tally.score().high() ? 1 : 0;
    }
    assertThat(held / 2000.0).isBetween(0.93, 0.97);
  }

  @Test
  void theSequentialTestIsWrongAboutOnceInTwenty() {
    Sprt sprt = new Sprt(0, 35);
    assertThat(shareAccepted(sprt, 0.5)).isBetween(0.02, 0.08);
    assertThat(shareAccepted(sprt, 0.55)).isBetween(0.92, 0.98);
  }

  /** The expected figures are those of fastchess's own tests. */
  @ParameterizedTest
  @CsvSource({
    "34 54 63 64 75, 55.58, 27.65",
    "332 433 498 333 334, -8.64, 10.33",
    "7895 8757 5685 568 9999, -21.04, 2.95"
  })
  void pairsGiveTheEloAndMarginThatFastchessGives(String counts, double elo, double margin) {
    Interval interval = pairs(counts).elo();
    assertThat(interval.estimate()).isCloseTo(elo, within(0.005));
    assertThat((interval.high() - interval.low()) / 2).isCloseTo(margin, within(0.005));
  }

  @ParameterizedTest
  @CsvSource({
    "223 9863 21279 10037 246, 0.5, 2.5, -3.07",
    "871 26175 55983 26678 821, 0, 2, -4.98"
  })
  void pairsGiveTheRatioThatFastchessGives(String counts, double elo0, double elo1, double ratio) {
    assertThat(new Sprt(elo0, elo1).logLikelihoodRatio(pairs(counts)))
        .isCloseTo(ratio, within(0.01));
  }

  @ParameterizedTest
  @CsvSource({"0 0 50 0 0, 0 0 49 1 0", "0 0 0 0 50, 0 0 0 1 49", "50 0 0 0 0, 49 0 1 0 0"})
  void nearlyEqualResultsHaveNearlyEqualIntervals(String counts, String neighbour) {
    Interval one = pairs(counts).score();
    assertThat(one.high() - one.low()).isGreaterThan(0.05);
    assertThat(pairs(neighbour).score().low()).isCloseTo(one.low(), within(0.01));
    assertThat(pairs(neighbour).score().high()).isCloseTo(one.high(), within(0.01));
  }

  @Test
  void aShortStreakDecidesNothing() {
    assertThat(new Sprt(0, 10).decide(pairs("0 0 0 0 3"))).isEqualTo(Sprt.Decision.UNDECIDED);
  }

  private static Pairs pairs(String counts) {
    return new Pairs(
        ImmutableIntArray.copyOf(Stream.of(counts.split(" ")).mapToInt(Integer::parseInt)));
  }

  private double shareAccepted(Sprt sprt, double score) {
    int accepted = 0;
    for (int test = 0; test < 500; test++) {
      Pairs tally = Pairs.EMPTY;
      while (sprt.decide(tally) == Sprt.Decision.UNDECIDED) {
        tally = tally.plus(game(score), game(score));
      }
      accepted += sprt.decide(tally) == Sprt.Decision.H1 ? 1 : 0;
    }
    return accepted / 500.0;
  }

  /** Four games in ten are drawn. */
  private int game(double score) {
    double luck = random.nextDouble();
    return luck < score - 0.2 ? 1 : luck < score + 0.2 ? 0 : -1;
  }
}
