package dev.plywood.arena.bench;

import dev.plywood.mouse.engine.Decision;
import dev.plywood.mouse.engine.Mode;
import dev.plywood.mouse.engine.Mouse;
import dev.plywood.mouse.engine.UtilityKind;
import dev.plywood.mouse.rules.World;
import java.util.List;
import java.util.LongSummaryStatistics;

/** The mouse's alpha-beta against the clock, from a cold start, and against its minimax. */
final class MouseSpeed implements Benchmark {
  private static final int DEPTH = 15;
  private static final int GAMES = 10;
  private static final int CHEESES = 3;
  private static final double SMARTNESS = 0.9;
  private static final int TIMED_ROUNDS = 300;
  private static final int COMPARED_ROUNDS = 1;
  private static final int TARGET_MILLIS = 20;

  private record Effort(LongSummaryStatistics nanos, long nodes) {}

  @Override
  public List<Figure> inOwnJvm() {
    LongSummaryStatistics nanos = play(Mode.ALPHA_BETA, TIMED_ROUNDS).nanos();
    double mean = nanos.getAverage() / 1e6;
    // Minimax is slow at this depth, so only the first move of each game is compared.
    long pruned = play(Mode.ALPHA_BETA, COMPARED_ROUNDS).nodes();
    long full = play(Mode.MINIMAX, COMPARED_ROUNDS).nodes();
    return List.of(
        Figure.of(
                "Mouse mode 1, depth 15, one cat",
                "%.2f ms a move (slowest of %d: %.0f ms)",
                mean,
                nanos.getCount(),
                nanos.getMax() / 1e6)
            .against("under " + TARGET_MILLIS + " ms", mean < TARGET_MILLIS),
        Figure.of("Mouse mode 0 against mode 1", "%.0f times the nodes", full / (double) pruned));
  }

  private static Effort play(Mode mode, int rounds) {
    LongSummaryStatistics nanos = new LongSummaryStatistics();
    long nodes = 0;
    for (int seed = 1; seed <= GAMES; seed++) {
      World world = new World(seed, 1, CHEESES, SMARTNESS);
      Mouse mouse = Mouse.of(mode, DEPTH, UtilityKind.PATHS, world.scene());
      for (int round = 0; round < rounds && !world.scene().isOver(); round++) {
        long start = System.nanoTime();
        Decision decision = mouse.decide(world.scene());
        nanos.accept(System.nanoTime() - start);
        nodes += decision.nodes();
        world.play(decision.direction());
      }
    }
    return new Effort(nanos, nodes);
  }
}
