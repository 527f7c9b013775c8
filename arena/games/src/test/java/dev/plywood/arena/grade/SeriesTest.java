package dev.plywood.arena.grade;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plywood.arena.check.Checklist;
import dev.plywood.arena.check.Series;
import dev.plywood.arena.games.dots.DotsGame;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** One lucky game decides nothing. */
class SeriesTest {
  /** The hand-in's own choices differ with the seed, as a student's do from run to run. */
  @ParameterizedTest
  @ValueSource(longs = {1, 2, 3, 4, 5, 6, 7, 8})
  void theVerdictIsTheSameWhateverTheHandInsLuck(long seed) {
    assertThat(beatsRandom("random", seed)).isFalse();
    assertThat(beatsRandom("alpha-beta:4", seed)).isTrue();
  }

  private static boolean beatsRandom(String player, long seed) {
    Random luck = new Random(seed);
    Series series =
        new Series(
            () -> Series.builtIn(player).get(DotsGame.USUAL, luck.nextLong()),
            "random",
            Series.builtIn("random"));
    Checklist checklist = new Checklist(finding -> {});
    return checklist.require(
        "random",
        "",
        () -> series.require(List.of(DotsGame.USUAL), Series.Standard.CLEARLY_BETTER, checklist));
  }
}
