package dev.plywood.arena.bench;

import com.google.common.math.Quantiles;
import com.sun.management.ThreadMXBean;
import dev.plywood.search.Limits;
import dev.plywood.search.Result;
import java.lang.management.ManagementFactory;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.IntFunction;
import java.util.stream.Stream;

/**
 * How fast a game's tournament search runs once it is warm. Rounds on one thread and on two take
 * turns, so that a drift in the machine's speed affects both alike.
 *
 * @param nodesPerSecond on one thread
 * @param speedUp two threads' nodes a second over one's
 * @param shortBytes what a short search allocates, to set up and to report each depth
 * @param bytesPerNode what each further node of a long search allocates
 */
record SearchSpeed(double nodesPerSecond, double speedUp, long shortBytes, double bytesPerNode) {
  private static final Duration ROUND = Duration.ofSeconds(2);
  private static final int ROUNDS = 3;
  private static final int SHORT_SEARCH_NODES = 100_000;
  private static final int LONG_SEARCH_NODES = 1_100_000;

  /** The smallest object takes 16 bytes, so this is less than one in every 160 nodes. */
  private static final double NO_ALLOCATION = 0.1;

  private static final double SPEED_UP_TARGET = 1.7;

  /** An engine: how to make it forget, and how to make it search. */
  public record Searcher<P>(Runnable forget, BiFunction<P, Limits, Result> search) {}

  private record Round(long nodes, long nanos, long bytes) {
    double speed() {
      return 1e9 * nodes / nanos;
    }
  }

  /** Measures an engine, which is made with a number of threads, on these positions. */
  public static <P> SearchSpeed of(List<P> positions, IntFunction<Searcher<P>> withThreads) {
    Searcher<P> one = withThreads.apply(1);
    Searcher<P> two = withThreads.apply(2);
    Limits timed = Limits.builder().hardTime(ROUND.dividedBy(positions.size())).build();
    for (Searcher<P> warming : List.of(one, two, one)) {
      round(positions, warming, timed);
    }
    List<Double> speeds = new ArrayList<>();
    List<Double> speedUps = new ArrayList<>();
    for (int i = 0; i < ROUNDS; i++) {
      Round alone = round(positions, one, timed);
      speeds.add(alone.speed());
      speedUps.add(round(positions, two, timed).speed() / alone.speed());
    }
    List<P> first = positions.subList(0, 1);
    Round lengthy = leanest(first, one, LONG_SEARCH_NODES);
    Round brief = leanest(first, one, SHORT_SEARCH_NODES);
    return new SearchSpeed(
        Quantiles.median().compute(speeds),
        Quantiles.median().compute(speedUps),
        brief.bytes(),
        (lengthy.bytes() - brief.bytes()) / (double) (lengthy.nodes() - brief.nodes()));
  }

  /** The row for its speed. */
  public Figure speed(String game) {
    return Figure.of(game + " search, one warm thread", "%.2f M nodes/s", nodesPerSecond / 1e6);
  }

  /** The row for what it allocates. */
  public Figure allocation(String game) {
    return Figure.of(
            game + " search, allocation",
            "%.3f bytes a node, after the first %d KB",
            bytesPerNode,
            shortBytes / 1024)
        .against("under " + NO_ALLOCATION, bytesPerNode < NO_ALLOCATION);
  }

  /** The row for what a second thread adds. */
  public Figure scaling(String game) {
    return Figure.of(game + " search, two threads against one", "%.2f times the nodes", speedUp)
        .against("at least " + SPEED_UP_TARGET, speedUp >= SPEED_UP_TARGET);
  }

  /**
   * The round that allocates least. Vector code allocates whenever the JIT has to compile it anew,
   * which says nothing of the search.
   */
  private static <P> Round leanest(List<P> positions, Searcher<P> engine, int nodes) {
    Limits limits = Limits.builder().nodes(nodes).build();
    return Stream.generate(() -> round(positions, engine, limits))
        .limit(ROUNDS)
        .min(Comparator.comparingLong(Round::bytes))
        .orElseThrow();
  }

  private static <P> Round round(List<P> positions, Searcher<P> engine, Limits limits) {
    ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    long nodes = 0;
    long nanos = 0;
    long bytes = 0;
    for (P position : positions) {
      engine.forget().run();
      bytes -= threads.getCurrentThreadAllocatedBytes();
      nanos -= System.nanoTime();
      nodes += engine.search().apply(position, limits).nodes();
      nanos += System.nanoTime();
      bytes += threads.getCurrentThreadAllocatedBytes();
    }
    return new Round(nodes, nanos, bytes);
  }
}
