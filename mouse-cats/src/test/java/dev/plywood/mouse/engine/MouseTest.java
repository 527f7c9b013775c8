package dev.plywood.mouse.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.plywood.mouse.rules.Chase;
import dev.plywood.mouse.rules.Grid;
import dev.plywood.mouse.rules.Outcome;
import dev.plywood.mouse.rules.Scene;
import dev.plywood.mouse.rules.World;
import dev.plywood.search.Expectimax;
import dev.plywood.search.Score;
import java.util.concurrent.CancellationException;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class MouseTest {
  @ParameterizedTest
  @CsvSource({
    "1, 1, 0.9, PATHS",
    "2, 2, 0.9, PATHS",
    "3, 5, 0.9, PATHS",
    "6, 3, 1, PATHS",
    "4, 1, 0.9, REFERENCE",
    "5, 3, 0.9, REFERENCE"
  })
  void alphaBetaMakesMinimaxsMovesFromFewerNodes(
      long seed, int cats, double smartness, UtilityKind utilityKind) {
    World world = new World(seed, cats, 4, smartness);
    Mouse minimax = Mouse.of(Mode.MINIMAX, 8, utilityKind, world.scene());
    Mouse alphaBeta = Mouse.of(Mode.ALPHA_BETA, 8, utilityKind, world.scene());
    long all = 0;
    long pruned = 0;
    while (!world.scene().isOver() && world.round() < 100) {
      Decision expected = minimax.decide(world.scene());
      Decision actual = alphaBeta.decide(world.scene());
      assertThat(actual.direction()).isEqualTo(expected.direction());
      assertThat(actual.score()).isEqualTo(expected.score());
      all += expected.nodes();
      pruned += actual.nodes();
      world.play(actual.direction());
    }
    assertThat(pruned).isLessThan(all * 2 / 3);
  }

  @Test
  void alphaBetaFearsOnlyTheRealStepsOfCatsThatNeverErr() {
    World world = new World(1, 3, 5, 1);
    Mouse alphaBeta = Mouse.of(Mode.ALPHA_BETA, 10, UtilityKind.PATHS, world.scene());
    Mouse expectimax = Mouse.of(Mode.EXPECTIMAX, 10, UtilityKind.PATHS, world.scene());
    while (!world.scene().isOver()) {
      Decision decision = alphaBeta.decide(world.scene());
      assertThat(decision.score()).isEqualTo(expectimax.decide(world.scene()).score());
      world.play(decision.direction());
    }
    assertThat(world.scene().outcome()).isEqualTo(Outcome.FED);
  }

  @ParameterizedTest
  @EnumSource(names = {"ALPHA_BETA", "EXPECTIMAX", "PLANNER"})
  void winsMostGamesAgainstTwoCats(Mode mode) {
    long wins =
        IntStream.rangeClosed(1, 8)
            .filter(seed -> finish(new World(seed, 2, 5, 0.8), mode, 6) == Outcome.FED)
            .count();
    assertThat(wins).isGreaterThanOrEqualTo(7);
  }

  @ParameterizedTest
  @EnumSource(names = {"ALPHA_BETA", "EXPECTIMAX", "PLANNER"})
  void neverPacesForEverBeforeACheeseThatItCannotSafelyHave(Mode mode) {
    assertThat(finish(new World(10029, 3, 5, 1), mode, 4)).isNotEqualTo(Outcome.UNDECIDED);
  }

  @Test
  void thePlannerSolvesTheGameOnceWhenCatsNeverErr() {
    World world = new World(1, 3, 5, 1);
    Mouse mouse = Mouse.of(Mode.PLANNER, 1, UtilityKind.PATHS, world.scene());
    world.play(mouse.decide(world.scene()).direction());
    while (!world.scene().isOver()) {
      Decision decision = mouse.decide(world.scene());
      assertThat(decision.nodes()).isZero();
      world.play(decision.direction());
    }
    assertThat(world.scene().outcome()).isEqualTo(Outcome.FED);
  }

  @Test
  void thePlannerTakesUpAGameThatSomeoneElseHasSteered() {
    World world = new World(1, 3, 5, 1);
    Mouse mouse = Mouse.of(Mode.PLANNER, 1, UtilityKind.PATHS, world.scene());
    int advice = mouse.decide(world.scene()).direction();
    int others = world.scene().maze().doors(world.scene().mouse()) & ~(1 << advice);
    world.play(Integer.numberOfTrailingZeros(others));
    assertThat(mouse.decide(world.scene()).nodes()).isPositive();
  }

  @ParameterizedTest
  @EnumSource(names = {"MINIMAX", "ALPHA_BETA", "EXPECTIMAX", "PLANNER"})
  void watchingChangesNoMoveAndLightsTheCellThatIsChosen(Mode mode) {
    World world = new World(2, 2, 3, 0.9);
    Mouse watched = Mouse.of(mode, 6, UtilityKind.PATHS, world.scene());
    Mouse alone = Mouse.of(mode, 6, UtilityKind.PATHS, world.scene());
    while (!world.scene().isOver() && world.round() < 40) {
      HeatMap heat = new HeatMap();
      Decision decision = watched.decide(world.scene(), heat, () -> false);
      assertThat(decision).isEqualTo(alone.decide(world.scene()));
      world.play(decision.direction());
      assertThat(heat.isReached(world.scene().mouse())).isTrue();
      assertThat(IntStream.range(0, Grid.CELLS).mapToDouble(heat::warmth))
          .allMatch(warmth -> Math.abs(warmth) <= 1);
    }
  }

  @Test
  void theHeatMapLeavesOutLinesThatTheCatsWouldNeverPlay() {
    Scene scene = new World(1, 3, 5, 1).scene();
    HeatMap all = new HeatMap();
    HeatMap real = new HeatMap();
    Mouse.of(Mode.MINIMAX, 6, UtilityKind.PATHS, scene).decide(scene, all, () -> false);
    Mouse.of(Mode.EXPECTIMAX, 6, UtilityKind.PATHS, scene).decide(scene, real, () -> false);
    assertThat(IntStream.range(0, Grid.CELLS))
        .allMatch(cell -> all.warmth(cell) == real.warmth(cell));
  }

  @ParameterizedTest
  @EnumSource(Mode.class)
  void stopsWhenAsked(Mode mode) {
    Scene scene = new World(1, 2, 5, 0.8).scene();
    Mouse mouse = Mouse.of(mode, 100, UtilityKind.PATHS, scene);
    assertThatThrownBy(() -> mouse.decide(scene, new HeatMap(), () -> true))
        .isInstanceOf(CancellationException.class);
  }

  /** The report's example: the mouse's only step is onto a cat. */
  @ParameterizedTest
  @EnumSource(names = {"MINIMAX", "ALPHA_BETA", "EXPECTIMAX", "PLANNER"})
  void stepsEvenInAStartThatNoMouseCouldWin(Mode mode) {
    World world = new World(2013, 5, 10, 0.9);
    Scene start = world.scene();
    int value =
        new Expectimax<>(UtilityKind.PATHS.utility(start)).search(Chase.of(start), 1).score();
    assertThat(value).isEqualTo(Score.lossAt(1));
    assertThat(finish(world, mode, 10)).isEqualTo(Outcome.CAUGHT);
    assertThat(Loss.of(start, start, 1000)).isEqualTo(Loss.DEAD_END);
  }

  @Test
  void aStartIsCalledLostOnlyWithAProof() {
    Scene lost = new World(10010, 3, 5, 1).scene();
    Scene winnable = new World(1, 3, 5, 1).scene();
    Scene byChance = new World(10010, 3, 5, 0.9).scene();
    assertThat(Loss.of(lost, lost, 0)).isEqualTo(Loss.LOST_START);
    assertThat(Loss.of(winnable, winnable, 0)).isEqualTo(Loss.STARVED);
    assertThat(Loss.of(byChance, byChance, 0)).isEqualTo(Loss.STARVED);
  }

  private static Outcome finish(World world, Mode mode, int depth) {
    Mouse mouse = Mouse.of(mode, depth, UtilityKind.PATHS, world.scene());
    while (!world.scene().isOver() && world.round() < 1000) {
      world.play(mouse.decide(world.scene()).direction());
    }
    return world.scene().outcome();
  }
}
